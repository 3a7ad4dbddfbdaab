"""Facts that change who is in the room and who sits where."""

from collections.abc import Iterator

from take6.rules import Seat
from take6.tables import facts
from take6.tables.facts import Fact
from take6.tables.names import free_bot_name
from take6.tables.refusals import RefusedError
from take6.tables.table import MOST_SEATS, Game, Level, Member, MemberId, Table


def member_named(table: Table, member: MemberId) -> Member:
    if member not in table.members:
        raise RefusedError("no_such_member")
    return table.members[member]


def require_host(table: Table, actor: Member) -> None:
    if not table.hosts(actor):
        raise RefusedError("host_only")


def names_in_use(table: Table) -> list[str]:
    seated = table.running.seats if table.running else ()
    return [member.name for member in (*table.members.values(), *seated) if member.name]


def new_bot(table: Table, level: Level) -> facts.Joined:
    name, face = free_bot_name(names_in_use(table))
    return facts.Joined(member=table.next_member, role="bot", name=name, level=level, face=face)


def sit_down(table: Table, person: MemberId) -> list[Fact]:
    """A place in the next match: a free one or else the last bot's. No facts if people fill all ten."""
    if len(table.lineup) < MOST_SEATS:
        return [facts.LinedUp(members=(*table.lineup, person))]
    bots = [member for member in table.lineup if table.members[member].role == "bot"]
    return [_in_place_of(table, bots[-1], person), facts.Left(member=bots[-1])] if bots else []


def leave(table: Table, member: Member) -> Iterator[Fact]:
    """A bot finishes the match of a person who leaves it, and the next person becomes host."""
    game = table.running
    seat = game.seat_of(member.id) if game and not game.match.finished else None
    if seat is not None and member.role == "person":
        yield from _hand_to_a_bot(table, member, seat)
    yield facts.Left(member=member.id)
    if member.id == table.host:
        others = sorted((other.id not in table.lineup, other.id) for other in table.people if other.id != member.id)
        yield facts.HostChanged(member=others[0][1] if others else None)


def take_over(table: Table, game: Game, person: Member, seat: Seat) -> Iterator[Fact]:
    bot = game.seats[seat]
    if bot.id in table.lineup:
        yield _in_place_of(table, bot.id, person.id)
    yield facts.SeatTaken(seat=seat, member=person.id)
    if bot.id in table.members:
        yield facts.Left(member=bot.id)


def _hand_to_a_bot(table: Table, person: Member, seat: Seat) -> list[Fact]:
    bot = new_bot(table, "medium")
    taken = facts.SeatTaken(seat=seat, member=bot.member)
    if person.id in table.lineup:
        return [bot, _in_place_of(table, person.id, bot.member), taken]
    return [bot, taken, facts.Left(member=bot.member)]


def _in_place_of(table: Table, old: MemberId, new: MemberId) -> facts.LinedUp:
    return facts.LinedUp(members=tuple(new if member == old else member for member in table.lineup if member != new))
