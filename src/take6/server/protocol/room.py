"""The room, as every device sees it, one that has not joined included."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

from take6.analysis import Accuracy
from take6.rooms import state
from take6.rooms.settings import Settings
from take6.rooms.state import Level, MemberId, Role
from take6.rules import Rules, Seat, traits_of
from take6.rules.ruleset import FEWEST_PLAYERS


class Member(TypedDict):
    id: MemberId
    role: Role
    name: str
    look: int
    face: int | None
    level: Level | None
    hosted: str | None


class RuleSet(TypedDict):
    """The rules for this many players, with the `Traits` that the page draws by."""

    variants: tuple[str, ...]
    deals: int | None
    target: int | None
    lowest: int
    highest: int
    hand_size: int
    cards_a_turn: int
    turns: int | None
    """In a deal, where that is fixed."""
    hand_limit: int | None
    pile_limit: int | None
    both_ends: bool
    lead_marker: bool


class Performance(TypedDict):
    accuracy: float | None
    luck: float
    """The bullheads that luck spared the player. Bad luck is negative."""


class SeatPerformance(Performance):
    seat: Seat


class Standing(TypedDict):
    member: Member
    matches: int
    wins: int
    bullheads: int
    performance: Performance | None
    """Of a person, over their matches that have had their reviews."""


class SeatRequest(TypedDict):
    id: int
    member: MemberId
    word: str
    ms: int
    """Until it is decided without any further answer."""
    host_agreed: bool
    holder_agreed: bool


class HostClaim(TypedDict):
    member: MemberId
    ms: int


class WantedSeat(TypedDict):
    """A member waits for a bot's seat, which is theirs at the next deal."""

    member: MemberId
    seat: Seat
    bot: str
    grantable: bool
    """Whether the host may let them have it at once."""
    put_off: bool


class SeatChange(TypedDict):
    """A person's seat `moved` to another device, or the seat of `previous` was `taken` from a bot or `left` to one."""

    id: int
    kind: Literal["moved", "taken", "left"]
    name: str
    previous: str


class Room(TypedDict):
    code: str
    members: list[Member]
    lineup: tuple[MemberId, ...]
    host: MemberId | None
    claim: HostClaim | None
    requests: list[SeatRequest]
    wanted: list[WantedSeat]
    changes: list[SeatChange]
    settings: Settings
    rules: RuleSet
    """For the next match."""
    playing: bool
    standings: list[Standing]
    performances: list[SeatPerformance] | None
    """Of the people in the latest finished match. None until it has had its review."""
    daily: int | None
    """The day whose daily deal the room is for."""


def ms_until(moment: float, now: float) -> int:
    return max(0, round((moment - now) * 1000))


def member_of(member: state.Member) -> Member:
    return Member(
        id=member.id,
        role=member.role,
        name=member.name,
        look=member.look,
        face=member.face,
        level=member.level,
        hosted=member.hosted,
    )


@lru_cache(maxsize=256)
def rule_set(rules: Rules, players: int) -> RuleSet:
    """For the nearest number of players that the rules allow."""
    players = min(max(players, FEWEST_PLAYERS), rules.player_counts[-1])
    deck, traits = rules.deck(players), traits_of(rules)
    return RuleSet(
        variants=rules.variants,
        deals=rules.deal_limit(players),
        target=rules.target,
        lowest=deck[0],
        highest=deck[-1],
        hand_size=traits.hand_size,
        cards_a_turn=traits.cards_a_turn,
        turns=None if traits.one_seat_a_turn else traits.hand_size // traits.cards_a_turn,
        hand_limit=traits.hand_limit,
        pile_limit=traits.pile_limit,
        both_ends=traits.both_ends,
        lead_marker=traits.lead_marker,
    )


def _wanted_seats(room: state.Room, game: state.Game) -> list[WantedSeat]:
    return [
        WantedSeat(
            member=member,
            seat=seat,
            bot=game.seats[seat].name,
            grantable=game.may_hold(room.members[member].key, seat),
            put_off=member in game.put_off,
        )
        for member, seat in game.wanted_seats.items()
    ]


def _seat_change(change: state.SeatChange) -> SeatChange:
    return SeatChange(id=change.id, kind=change.kind, name=change.name, previous=change.previous)


def _seat_request(request: state.SeatRequest, now: float) -> SeatRequest:
    return SeatRequest(
        id=request.id,
        member=request.member,
        word=request.word,
        ms=ms_until(request.at, now),
        host_agreed=request.host_agreed,
        holder_agreed=request.holder_agreed,
    )


def _performance(sums: state.Performance) -> Performance:
    return Performance(accuracy=Accuracy(sums.choices, sums.lost, sums.at_stake).value, luck=sums.luck)


def _standing(past: state.Standing) -> Standing:
    return Standing(
        member=member_of(past.member),
        matches=past.matches,
        wins=past.wins,
        bullheads=past.bullheads,
        performance=_performance(past.performance) if past.performance else None,
    )


def _seat_performances(parts: Sequence[state.Performance]) -> list[SeatPerformance]:
    return [SeatPerformance(seat=part.seat, **_performance(part)) for part in parts if part.seat is not None]


def room_change_key(room: state.Room) -> object:
    """A cheap value that changes whenever `room_of` does, so that an unchanged part is neither built nor sent."""
    people = (room.members, room.lineup, room.host, room.claim, room.requests, room.lost_seats, room.standings)
    game = room.running
    return (
        people,
        room.settings,
        room.performances,
        game and (game.wanted_seats and _wanted_seats(room, game), game.seat_changes),
    )


def room_of(room: state.Room, now: float) -> Room:
    rules = room.settings.rules(len(room.lineup))
    ranked = sorted(room.standings.values(), key=lambda past: (-past.wins, past.bullheads / past.matches))
    return Room(
        code=room.code,
        members=[member_of(member) for member in room.members.values()],
        lineup=room.lineup,
        host=room.host,
        claim=HostClaim(member=room.claim.member, ms=ms_until(room.claim.at, now)) if room.claim else None,
        requests=[_seat_request(request, now) for request in room.requests.values()],
        wanted=_wanted_seats(room, room.running) if room.running else [],
        changes=list(map(_seat_change, room.running.seat_changes)) if room.running else [],
        settings=room.settings,
        rules=rule_set(rules, len(room.lineup)),
        playing=room.running is not None,
        standings=list(map(_standing, ranked)),
        performances=None if room.performances is None else _seat_performances(room.performances),
        daily=room.daily,
    )
