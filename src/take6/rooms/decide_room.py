"""Commands about the room: who is in it, who hosts, and what is played."""

from collections.abc import Container, Iterable, Iterator
from typing import assert_never

from pydantic import ValidationError

from take6.rooms import commands, facts, seat_requests
from take6.rooms.facts import Fact
from take6.rooms.names import normalize_name, skeleton
from take6.rooms.refusals import RefusedError
from take6.rooms.seating import leave, member_named, names_in_use, new_bot, require_host, sit_down
from take6.rooms.settings import Settings
from take6.rooms.state import MOST_MEMBERS, MOST_SEATS, STAND_IN, Key, Member, MemberId, Room


def decide_admission(room: Room, key: Key, command: commands.AdmissionCommand) -> Iterator[Fact]:
    """For a device that the room doesn't know yet."""
    if isinstance(command, commands.RequestSeat):
        yield from seat_requests.request_seat(room, key, command.member)
        return
    if isinstance(command, commands.WithdrawRequest):
        yield from seat_requests.withdraw(room, key)
        return
    if room.settings.locked:
        raise RefusedError("room_locked")
    if len(room.members) >= MOST_MEMBERS:
        raise RefusedError("room_full", most=MOST_MEMBERS)
    if command.purpose == "screen":
        yield facts.Joined(member=room.next_member, role="screen", key=key)
        return
    name = normalize_name(command.name)
    for other in names_in_use(room):
        if skeleton(other) == skeleton(name):
            raise RefusedError("name_taken", name=other)
    yield facts.Joined(member=room.next_member, role="person", name=name, key=key)
    if command.purpose == "play":
        yield from sit_down(room, room.next_member)
    if room.host is None:
        yield facts.HostChanged(member=room.next_member)


def decide_room(
    room: Room, actor: Member, command: commands.RoomCommand, online: Container[MemberId]
) -> Iterable[Fact]:
    match command:
        case commands.SettleRequest():
            return seat_requests.answer(room, actor, command, online)
        case commands.Sit():
            return _sit(room, actor, command.seated)
        case commands.NameHost():
            return _name_host(room, actor, member_named(room, command.member))
        case commands.Remove(member=member):
            if member != actor.id:
                require_host(room, actor)
            return leave(room, room.members[member], online) if member in room.members else ()
    require_host(room, actor)
    match command:
        case commands.AddBot() | commands.AddHostedBot():
            return _add_bot(room, command)
        case commands.Reseat():
            return _reseat(room, command.member, command.place)
        case commands.Configure():
            return _configure(room, command)
        case commands.Start():
            return () if room.running else _start(room, actor, online)
        case commands.Clear():
            return _clear(room)
        case _:
            assert_never(command)


def _sit(room: Room, actor: Member, seated: bool) -> list[Fact]:
    if actor.role != "person" or seated == (actor.id in room.lineup):
        return []
    if not seated:
        return [facts.LinedUp(members=tuple(member for member in room.lineup if member != actor.id))]
    if sitting := sit_down(room, actor.id):
        return sitting
    raise RefusedError("seats_full", most=MOST_SEATS)


def _name_host(room: Room, actor: Member, named: Member) -> Iterator[Fact]:
    if named.role != "person":
        raise RefusedError("no_such_member")
    if room.hosts(actor):
        if named.id != room.host or room.claim:
            yield facts.HostChanged(member=named.id)
    elif actor.role != "person":
        raise RefusedError("host_only")
    elif room.claim and room.claim.member == actor.id and named.id == room.host:
        yield facts.HostChanged(member=named.id)
    elif room.claim is None and named.id != room.host:
        yield facts.HostClaimed(member=named.id)


def _add_bot(room: Room, command: commands.AddBot | commands.AddHostedBot) -> list[Fact]:
    if len(room.lineup) >= MOST_SEATS:
        raise RefusedError("seats_full", most=MOST_SEATS)
    bot = (
        new_bot(room, command.level) if isinstance(command, commands.AddBot) else new_bot(room, STAND_IN, command.name)
    )
    return [bot, facts.LinedUp(members=(*room.lineup, bot.member))]


def _reseat(room: Room, member: MemberId, place: int) -> Iterator[Fact]:
    if member not in room.lineup:
        raise RefusedError("no_such_member")
    others = [other for other in room.lineup if other != member]
    lineup = (*others[:place], member, *others[place:])
    if lineup != room.lineup:
        yield facts.LinedUp(members=lineup)


def _configure(room: Room, command: commands.Configure) -> Iterator[Fact]:
    try:
        settings = Settings.model_validate(room.settings.model_dump() | command.changes)
    except ValidationError as error:
        raise RefusedError("bad_message", field=str(error.errors()[0]["loc"][0])[:40]) from None
    if settings.timer and settings.no_hurry_hours:
        # Turning one on turns the other off.
        settings = settings.model_copy(
            update={"timer" if "no_hurry_hours" in command.changes else "no_hurry_hours": None}
        )
    if settings.starter is not None and settings.starter != room.settings.starter:
        member_named(room, settings.starter)
    if settings != room.settings:
        yield facts.Configured(settings=settings)
    if room.running and settings.timer != room.settings.timer:
        if room.running.paused_at is not None:
            yield facts.ClockChanged(change="resumed")
        yield facts.ClockChanged(change="restarted")


def _start(room: Room, actor: Member, online: Container[MemberId]) -> Iterator[Fact]:
    lineup, settings = room.lineup, room.settings
    rules = settings.rules(len(lineup))
    if len(lineup) < rules.player_counts[0]:
        raise RefusedError("too_few_players", least=rules.player_counts[0])
    if len(lineup) > rules.player_counts[-1]:
        raise RefusedError("too_many_players", most=rules.player_counts[-1])
    if all(room.members[member].role == "bot" for member in lineup):
        raise RefusedError("no_people")
    first = lineup.index(settings.starter) if settings.starter in lineup else 0
    seats = lineup[first:] + lineup[:first]
    yield facts.Started(variants=rules.variants, deals=rules.deals, target=rules.target, seats=seats)
    for seat, member in enumerate(seats):
        if member != actor.id and room.members[member].role == "person" and _has_gone(room, member, online):
            yield facts.AwayChanged(seat=seat, away=True)


def _has_gone(room: Room, person: MemberId, online: Container[MemberId]) -> bool:
    """Whether the person begins the next match with a stand-in. A phone that is locked in the lobby is not enough."""
    last = room.game or room.last_game
    had_stand_in = last is not None and last.seat_of(person) in last.away
    if room.game is None:
        return had_stand_in and person not in online and not room.settings.no_hurry_hours
    return had_stand_in or (person not in online and not room.settings.no_hurry_hours)


def _clear(room: Room) -> Iterator[Fact]:
    if room.running and room.running.match.finished:
        # Its record is about to be filed, and would be lost.
        raise RefusedError("match_running")
    if room.game:
        yield facts.Cleared()
