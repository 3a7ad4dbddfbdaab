"""What a room does when the server learns more about who someone is. No device can ask for these."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace

from take6.rooms import facts
from take6.rooms.facts import Fact
from take6.rooms.names import ERASED_NAME, skeleton
from take6.rooms.seating import leave, names_in_use
from take6.rooms.state import Game, Key, Member, MemberId, Room, Standing


def identify(room: Room, old: Key, new: Key) -> Iterator[Fact]:
    """`old` is an earlier release's token, or a player who has been joined to `new`."""
    former, game = room.member_with(old), room.running
    if old == new or not room.knows(old) or (former and former.role != "person") or hold_two_hands(room, old, new):
        return
    present = room.member_with(new)
    if former and present:
        # One person is in the room twice. The one who has a hand stays.
        stays, goes = (former, present) if game and game.seat_of(former.id) is not None else (present, former)
        yield from leave(room, goes, online=[stays.id])
    yield facts.Identified(old=old, new=new)


def hold_two_hands(room: Room, one: Key, other: Key) -> bool:
    """Whether joining the two would give one person two hands of the deal in play."""
    return room.running is not None and not room.running.may_hold(one, room.running.holders.get(other))


def rename(room: Room, key: Key, name: str) -> Iterator[Fact]:
    """The member keeps the old name if another in the room looks like the new one."""
    member = room.member_with(key)
    if member is None or member.name == name:
        return
    if all(skeleton(other) != skeleton(name) for other in names_in_use(room) if other != member.name):
        yield facts.Renamed(key=key, name=name)


def forget(room: Room, key: Key, online: Container[MemberId]) -> Iterator[Fact]:
    """For a player who deletes their data: they leave, and their name is no longer shown."""
    if member := room.member_with(key):
        yield from leave(room, member, online)
    if room.knows(key):
        yield facts.Renamed(key=key, name="")


def evolve_identified(room: Room, fact: facts.Identified) -> Room:
    def moved(key: Key) -> Key:
        return fact.new if key == fact.old else key

    room = with_standing_moved(
        _with_members(room, fact.old, lambda member: replace(member, key=fact.new)), fact.old, fact.new
    )
    room = replace(room, requests={each.id: each for each in room.requests.values() if each.key != fact.new})
    if (game := room.game) is None:
        return room
    game = replace(
        game,
        holders={moved(key): seat for key, seat in game.holders.items()},
        pending_credits={seat: each._replace(key=moved(each.key)) for seat, each in game.pending_credits.items()},
        credited=tuple(each._replace(key=moved(each.key)) for each in game.credited),
    )
    return replace(room, game=game)


def evolve_renamed(room: Room, fact: facts.Renamed) -> Room:
    room = _with_members(room, fact.key, lambda member: replace(member, name=fact.name or ERASED_NAME))
    if fact.name:
        return room
    return replace(room, standings={key: row for key, row in room.standings.items() if key != fact.key})


def with_standing_moved(room: Room, old: Key, new: Key) -> Room:
    """Adds one key's row of the standings to another's."""
    standings = dict(room.standings)
    if (row := standings.pop(old, None)) is not None:
        other = standings.get(new, Standing(row.member))
        member = replace(room.member_with(new) or row.member, key=new)
        standings[new] = Standing(
            member, row.matches + other.matches, row.wins + other.wins, row.bullheads + other.bullheads
        )
    return replace(room, standings=standings)


def _with_members(room: Room, key: Key, change: Callable[[Member], Member]) -> Room:
    """Changes the person wherever the room holds them."""

    def changed(member: Member) -> Member:
        return change(member) if member.key == key else member

    def in_game(game: Game | None) -> Game | None:
        return game and replace(game, seats=tuple(map(changed, game.seats)))

    return replace(
        room,
        members={member.id: changed(member) for member in room.members.values()},
        standings={each: replace(row, member=changed(row.member)) for each, row in room.standings.items()},
        game=in_game(room.game),
        last_game=in_game(room.last_game),
    )
