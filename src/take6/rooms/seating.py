"""Who is in the room and who sits where."""

from collections.abc import Container, Iterator
from dataclasses import replace

from take6.rooms import facts
from take6.rooms.facts import Fact
from take6.rooms.names import BOT_NAMES, free_bot_name, numbered_if_taken
from take6.rooms.refusals import RefusedError
from take6.rooms.state import MOST_SEATS, STAND_IN, Game, Level, Member, MemberId, Room, SeatChange
from take6.rules import Seat
from take6.rules.cards import put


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


def new_bot(room: Room, level: Level, hosted: str | None = None) -> facts.Joined:
    taken = [*names_in_use(room), *(row.member.name for row in room.standings.values())]
    name, face = free_bot_name(taken)
    if hosted:
        name, face = numbered_if_taken(hosted, taken), room.next_member % len(BOT_NAMES)
    return facts.Joined(member=room.next_member, role="bot", name=name, level=level, face=face, hosted=hosted)


def sit_down(room: Room, person: MemberId) -> list[Fact]:
    """A place in the next match: a free one or else the last bot's. No facts if people fill all ten."""
    if len(room.lineup) < MOST_SEATS:
        return [facts.LinedUp(members=(*room.lineup, person))]
    bots = [member for member in room.lineup if room.members[member].role == "bot"]
    return [_in_place_of(room, bots[-1], person), facts.Left(member=bots[-1])] if bots else []


def leave(room: Room, member: Member, online: Container[MemberId]) -> Iterator[Fact]:
    """A bot finishes the match of a person who leaves it. The next host is someone connected, if anyone is."""
    game = room.running
    seat = game.seat_of(member.id) if game and not game.match.finished else None
    if seat is not None and member.role == "person":
        yield from _hand_to_a_bot(room, member, seat)
    yield facts.Left(member=member.id)
    if member.id == room.host:
        others = [other.id for other in room.people if other.id != member.id]
        heir = min(others, key=lambda other: (other not in online, other not in room.lineup), default=None)
        yield facts.HostChanged(member=heir)


def takes_over_at_once(room: Room, game: Game, person: Member, seat: Seat) -> bool:
    """Otherwise it takes the next deal or the host's yes, since a hand in play tells what the other people hold."""
    alone = all(seated.role != "person" for seated in game.seats)
    returns = person.key is not None and game.hands_held.get(person.key) == seat
    return game.may_hold(person.key, seat) and (alone or returns or room.hosts(person) or not game.match.waiting)


def take_over(room: Room, game: Game, person: Member, seat: Seat) -> Iterator[Fact]:
    """The person gets the bot's seat, and its place in the next match."""
    bot = game.seats[seat]
    if bot.id in room.lineup:
        displaced = [other for other in game.seats if other.role == "bot" and other.id not in room.members]
        if displaced and person.id in room.lineup and len(room.lineup) == MOST_SEATS:
            # Another bot gave up its place when the person joined. It gets that back, so that only one bot leaves.
            back = displaced[-1]
            yield facts.Joined(
                member=back.id, role="bot", name=back.name, level=back.level, face=back.face, hosted=back.hosted
            )
            swapped = {person.id: back.id, bot.id: person.id}
            yield facts.LinedUp(members=tuple(swapped.get(member, member) for member in room.lineup))
        else:
            yield _in_place_of(room, bot.id, person.id)
    yield facts.SeatTaken(seat=seat, member=person.id)
    if bot.id in room.members:
        yield facts.Left(member=bot.id)


def with_seat_changed(room: Room, game: Game, seat: Seat, member: Member) -> Game:
    """Gives the seat to another member or device, and tells the table."""
    before, holders, changes = game.seats[seat], game.hands_held, game.seat_changes
    if member.key is not None:
        holders = {**holders, member.key: seat}
        change = SeatChange(
            room.version, "moved" if member.id == before.id else "taken", member.key, member.name, before.name
        )
        changes = (*changes, change)
    elif before.key is not None:
        changes = (*changes, SeatChange(room.version, "left", before.key, member.name, before.name))
    return replace(
        game,
        seats=put(game.seats, seat, member),
        hands_held=holders,
        seat_changes=changes[-MOST_SEATS:],
        selected={**game.selected, seat: None},
        wanted_seats={
            other: wanted for other, wanted in game.wanted_seats.items() if other != member.id and wanted != seat
        },
    )


def _hand_to_a_bot(room: Room, person: Member, seat: Seat) -> list[Fact]:
    bot = new_bot(room, STAND_IN)
    taken = facts.SeatTaken(seat=seat, member=bot.member)
    if person.id in room.lineup:
        return [bot, _in_place_of(room, person.id, bot.member), taken]
    return [bot, taken, facts.Left(member=bot.member)]


def _in_place_of(room: Room, old: MemberId, new: MemberId) -> facts.LinedUp:
    return facts.LinedUp(members=tuple(new if member == old else member for member in room.lineup if member != new))
