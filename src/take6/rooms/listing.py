"""What a player's list of games shows of a room. It is stored beside the log, so that a list reads no logs."""

from collections.abc import Mapping
from dataclasses import dataclass

from take6.rooms.settings import Frozen
from take6.rooms.state import Key, MemberId, Room
from take6.rooms.timers import no_hurry_seconds


class RoomSummary(Frozen):
    names: dict[MemberId, str]
    """Of those who play, or will."""
    variants: tuple[str, ...]
    deals: int | None
    target: int | None
    playing: bool
    asked: tuple[MemberId, ...]
    """The people who have a request or a claim to answer."""
    lost_seats: tuple[Key, ...]
    away: tuple[MemberId, ...] = ()
    """The people for whom a bot stands in."""
    no_hurry: bool = False


@dataclass(frozen=True)
class Listing:
    members: Mapping[Key, MemberId | None]
    """Every person whom the room knows, with the member that they are or, if they lost the seat, were."""
    summary: RoomSummary | None
    """None for a room that isn't worth going back to: its only person has finished their match against bots."""
    no_hurry_seconds: float


def awaited_in(room: Room) -> list[MemberId]:
    """The people whose turn it is."""
    game = room.running
    return [game.seats[seat].id for seat in game.waiting if game.attended(seat)] if game else []


def listing_change_key(room: Room) -> object:
    """A cheap value that changes whenever `listing_of` does."""
    people = room.members, room.lineup, room.host, room.claim, room.requests, room.lost_seats, room.standings
    return people, room.settings, room.game is None, room.running and (room.running.seats, room.running.away)


def listing_of(room: Room) -> Listing:
    known = room.known_keys()
    lost = {key: lost.member for key, lost in room.lost_seats.items()}
    present = {person.key: person.id for person in room.people if person.key}
    alone = sum(member.role != "bot" for member in room.members.values()) == 1 and len(known) == 1
    finished = room.game is not None and room.running is None
    summary = None if alone and finished else _summary(room)
    return Listing({**dict.fromkeys(known), **lost, **present}, summary, no_hurry_seconds(room))


def _summary(room: Room) -> RoomSummary:
    game = room.running
    players = game.seats if game else [room.members[member] for member in room.lineup]
    rules = game.match.rules if game else room.settings.rules(len(players))
    asked = {request.member for request in room.requests.values() if not request.holder_agreed}
    if room.host is not None and (room.claim or any(not request.host_agreed for request in room.requests.values())):
        asked.add(room.host)
    return RoomSummary(
        names={member.id: member.name for member in players},
        variants=rules.variants,
        deals=rules.deals,
        target=rules.target,
        playing=game is not None,
        asked=tuple(sorted(asked)),
        lost_seats=tuple(room.lost_seats),
        away=tuple(game.seats[seat].id for seat in sorted(game.away)) if game else (),
        no_hurry=room.settings.no_hurry_hours is not None,
    )
