"""Commands about the room: who is in it, who hosts, and what is played."""

from collections.abc import Container, Iterable, Iterator
from typing import assert_never

from pydantic import ValidationError

from take6.tables import commands, facts
from take6.tables.facts import Fact
from take6.tables.names import likeness, tidy_name
from take6.tables.refusals import RefusedError
from take6.tables.seating import leave, member_named, names_in_use, new_bot, require_host, sit_down
from take6.tables.settings import Settings
from take6.tables.table import MOST_MEMBERS, MOST_SEATS, Member, MemberId, Table


def decide_door(table: Table, key: str, command: commands.DoorCommand) -> Iterator[Fact]:
    """For a device that the table doesn't know yet."""
    if isinstance(command, commands.RequestSeat):
        if member_named(table, command.member).role != "person":
            raise RefusedError("no_such_member")
        request = table.requests.get(command.member)
        if request is None or request.key != key:
            yield facts.SeatRequested(member=command.member, key=key)
        return
    if table.settings.locked:
        raise RefusedError("room_locked")
    if len(table.members) >= MOST_MEMBERS:
        raise RefusedError("room_full", most=MOST_MEMBERS)
    if command.purpose == "screen":
        yield facts.Joined(member=table.next_member, role="screen", key=key)
        return
    name = tidy_name(command.name)
    for other in names_in_use(table):
        if likeness(other) == likeness(name):
            raise RefusedError("name_taken", name=other)
    yield facts.Joined(member=table.next_member, role="person", name=name, key=key)
    if command.purpose == "play":
        yield from sit_down(table, table.next_member)
    if table.host is None:
        yield facts.HostChanged(member=table.next_member)


def decide_room(
    table: Table, actor: Member, command: commands.RoomCommand, online: Container[MemberId]
) -> Iterable[Fact]:
    match command:
        case commands.SettleRequest():
            return _settle_request(table, actor, command, online)
        case commands.Sit():
            return _sit(table, actor, command.seated)
        case commands.NameHost():
            return _name_host(table, actor, member_named(table, command.member))
        case commands.Remove(member=member):
            if member != actor.id:
                require_host(table, actor)
            return leave(table, table.members[member]) if member in table.members else ()
    require_host(table, actor)
    match command:
        case commands.AddBot():
            return _add_bot(table, command)
        case commands.Reseat():
            return _reseat(table, command.member, command.place)
        case commands.Configure():
            return _configure(table, command)
        case commands.Start():
            return () if table.running else _start(table)
        case commands.Clear():
            return _clear(table)
        case _:
            assert_never(command)


def _may_settle(table: Table, actor: Member, asked_for: MemberId, online: Container[MemberId]) -> bool:
    """The host decides, and anyone may vouch for a host whose own phone has died."""
    return table.hosts(actor) or (asked_for == table.host and asked_for not in online and actor.role == "person")


def _settle_request(
    table: Table, actor: Member, command: commands.SettleRequest, online: Container[MemberId]
) -> Iterator[Fact]:
    for member, request in table.requests.items():
        if request.id == command.request:
            if not _may_settle(table, actor, member, online):
                raise RefusedError("host_only")
            yield facts.RequestSettled(member=member, granted=command.grant)


def _sit(table: Table, actor: Member, seated: bool) -> list[Fact]:
    if actor.role != "person" or seated == (actor.id in table.lineup):
        return []
    if not seated:
        return [facts.LinedUp(members=tuple(member for member in table.lineup if member != actor.id))]
    if sitting := sit_down(table, actor.id):
        return sitting
    raise RefusedError("seats_full", most=MOST_SEATS)


def _name_host(table: Table, actor: Member, named: Member) -> Iterator[Fact]:
    if named.role != "person":
        raise RefusedError("no_such_member")
    game = table.running
    host_is_away = table.host is None or (game is not None and game.seat_of(table.host) in game.away)
    if table.hosts(actor) or (host_is_away and actor.role == "person"):
        if named.id != table.host or table.claim:
            yield facts.HostChanged(member=named.id)
    elif actor.role != "person":
        raise RefusedError("host_only")
    elif table.claim is None and named.id != table.host:
        yield facts.HostClaimed(member=named.id)


def _add_bot(table: Table, command: commands.AddBot) -> list[Fact]:
    if len(table.lineup) >= MOST_SEATS:
        raise RefusedError("seats_full", most=MOST_SEATS)
    bot = new_bot(table, command.level)
    return [bot, facts.LinedUp(members=(*table.lineup, bot.member))]


def _reseat(table: Table, member: MemberId, place: int) -> Iterator[Fact]:
    if member not in table.lineup:
        raise RefusedError("no_such_member")
    others = [other for other in table.lineup if other != member]
    lineup = (*others[:place], member, *others[place:])
    if lineup != table.lineup:
        yield facts.LinedUp(members=lineup)


def _configure(table: Table, command: commands.Configure) -> Iterator[Fact]:
    try:
        settings = Settings.model_validate(table.settings.model_dump() | command.changes)
    except ValidationError as error:
        raise RefusedError("bad_message", field=str(error.errors()[0]["loc"][0])[:40]) from None
    if settings.starter is not None and settings.starter != table.settings.starter:
        member_named(table, settings.starter)
    if settings != table.settings:
        yield facts.Configured(settings=settings)
    if table.running and settings.timer != table.settings.timer:
        if table.running.paused_at is not None:
            yield facts.ClockChanged(change="resumed")
        yield facts.ClockChanged(change="restarted")


def _start(table: Table) -> Iterator[Fact]:
    lineup, settings = table.lineup, table.settings
    rules = settings.rules(len(lineup))
    if len(lineup) < rules.player_counts[0]:
        raise RefusedError("too_few_players", least=rules.player_counts[0])
    if len(lineup) > rules.player_counts[-1]:
        raise RefusedError("too_many_players", most=rules.player_counts[-1])
    if all(table.members[member].role == "bot" for member in lineup):
        raise RefusedError("no_people")
    first = lineup.index(settings.starter) if settings.starter in lineup else 0
    seats = lineup[first:] + lineup[:first]
    yield facts.Started(variants=rules.variants, deals=rules.deals, target=rules.target, seats=seats)


def _clear(table: Table) -> Iterator[Fact]:
    if table.running and table.running.match.finished:
        # Its record is about to be filed, and would be lost.
        raise RefusedError("match_running")
    if table.game:
        yield facts.Cleared()
