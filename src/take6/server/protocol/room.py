"""The room, as every device sees it, one that has not joined included."""

from take6.rules import Rules
from take6.rules.ruleset import FEWEST_PLAYERS
from take6.tables import table as tables
from take6.tables.settings import Frozen, Settings
from take6.tables.table import Level, MemberId, Role, Table


class Member(Frozen):
    id: MemberId
    role: Role
    name: str
    look: int
    face: int | None
    level: Level | None


class RuleSet(Frozen):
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


class Standing(Frozen):
    member: Member
    matches: int
    wins: int
    bullheads: int


class SeatRequest(Frozen):
    id: int
    member: MemberId


class HostClaim(Frozen):
    member: MemberId
    ms: int


class Room(Frozen):
    code: str
    members: list[Member]
    lineup: tuple[MemberId, ...]
    host: MemberId | None
    claim: HostClaim | None
    requests: list[SeatRequest]
    settings: Settings
    rules: RuleSet
    """For the next match, with the nearest number of players that it allows."""
    playing: bool
    standings: list[Standing]


def ms_until(moment: float, now: float) -> int:
    return max(0, round((moment - now) * 1000))


def member_of(member: tables.Member) -> Member:
    return Member(
        id=member.id, role=member.role, name=member.name, look=member.look, face=member.face, level=member.level
    )


def rule_set(rules: Rules, players: int) -> RuleSet:
    deck, turns = rules.deck(players), rules._turns
    return RuleSet(
        variants=rules.variants,
        deals=rules.deal_limit(players),
        target=rules.target,
        lowest=deck[0],
        highest=deck[-1],
        hand_size=turns.hand_size,
        cards_a_turn=turns.cards_a_turn,
        turns=None if turns.hand_limit else turns.hand_size // turns.cards_a_turn,
        hand_limit=turns.hand_limit,
        pile_limit=turns.pile_limit,
    )


def room_stamp(table: Table) -> object:
    """Changes when the room does."""
    people = (table.members, table.lineup, table.host, table.claim, table.requests, table.standings)
    return people, table.settings, table.running is None


def room_of(table: Table, now: float) -> Room:
    rules = table.settings.rules(len(table.lineup))
    ranked = sorted(table.standings.values(), key=lambda past: (-past.wins, past.bullheads / past.matches))
    return Room(
        code=table.code,
        members=[member_of(member) for member in table.members.values()],
        lineup=table.lineup,
        host=table.host,
        claim=HostClaim(member=table.claim.member, ms=ms_until(table.claim.at, now)) if table.claim else None,
        requests=[SeatRequest(id=request.id, member=member) for member, request in table.requests.items()],
        settings=table.settings,
        rules=rule_set(rules, min(max(len(table.lineup), FEWEST_PLAYERS), rules.player_counts[-1])),
        playing=table.running is not None,
        standings=[
            Standing(member=member_of(past.member), matches=past.matches, wins=past.wins, bullheads=past.bullheads)
            for past in ranked
        ],
    )
