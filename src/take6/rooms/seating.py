"""Facts that change who is in the room and who sits where."""

from collections.abc import Iterator

from take6.rooms import facts
from take6.rooms.facts import Fact
from take6.rooms.names import free_bot_name
from take6.rooms.refusals import RefusedError
from take6.rooms.state import MOST_SEATS, Game, Level, Member, MemberId, Room
from take6.rules import Seat


def member_named(room: Room, member: MemberId) -> Member:
    if member not in room.members:
        raise RefusedError("no_such_member")
    return room.members[member]


def require_host(room: Room, actor: Member) -> None:
    if not room.hosts(actor):
        raise RefusedError("host_only")


def names_in_use(room: Room) -> list[str]:
    seated = room.running.seats if room.running else ()
    return [member.name for member in (*room.members.values(), *seated) if member.name]


def new_bot(room: Room, level: Level) -> facts.Joined:
    name, face = free_bot_name(names_in_use(room))
    return facts.Joined(member=room.next_member, role="bot", name=name, level=level, face=face)


def sit_down(room: Room, person: MemberId) -> list[Fact]:
    """A place in the next match: a free one or else the last bot's. No facts if people fill all ten."""
    if len(room.lineup) < MOST_SEATS:
        return [facts.LinedUp(members=(*room.lineup, person))]
    bots = [member for member in room.lineup if room.members[member].role == "bot"]
    return [_in_place_of(room, bots[-1], person), facts.Left(member=bots[-1])] if bots else []


def leave(room: Room, member: Member) -> Iterator[Fact]:
    """A bot finishes the match of a person who leaves it, and the next person becomes host."""
    game = room.running
    seat = game.seat_of(member.id) if game and not game.match.finished else None
    if seat is not None and member.role == "person":
        yield from _hand_to_a_bot(room, member, seat)
    yield facts.Left(member=member.id)
    if member.id == room.host:
        others = sorted((other.id not in room.lineup, other.id) for other in room.people if other.id != member.id)
        yield facts.HostChanged(member=others[0][1] if others else None)


def take_over(room: Room, game: Game, person: Member, seat: Seat) -> Iterator[Fact]:
    bot = game.seats[seat]
    if bot.id in room.lineup:
        yield _in_place_of(room, bot.id, person.id)
    yield facts.SeatTaken(seat=seat, member=person.id)
    if bot.id in room.members:
        yield facts.Left(member=bot.id)


def _hand_to_a_bot(room: Room, person: Member, seat: Seat) -> list[Fact]:
    bot = new_bot(room, "medium")
    taken = facts.SeatTaken(seat=seat, member=bot.member)
    if person.id in room.lineup:
        return [bot, _in_place_of(room, person.id, bot.member), taken]
    return [bot, taken, facts.Left(member=bot.member)]


def _in_place_of(room: Room, old: MemberId, new: MemberId) -> facts.LinedUp:
    return facts.LinedUp(members=tuple(new if member == old else member for member in room.lineup if member != new))
