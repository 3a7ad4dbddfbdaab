"""What a room does when the server learns more about who someone is. No device can ask for these."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace

from take6.rooms import facts
from take6.rooms.facts import Fact
from take6.rooms.names import ERASED_NAME, skeleton
from take6.rooms.seating import leave, names_in_use
from take6.rooms.state import Game, Key, Member, MemberId, Room, Standing


def identify(room: Room, old: Key, new: Key) -> Iterator[Fact]:
    """`old` is an earlier release's token, or a player who has been merged into `new`."""
    former, present, game = room.member_with(old), room.member_with(new), room.running
    is_a_screen = any(member and member.role == "screen" for member in (former, present))
    if old == new or old not in room.known_keys() or is_a_screen or hold_two_hands(room, old, new):
        return
    if former and present:
        # One person is in the room twice. The one who has a hand stays.
        stays, goes = (former, present) if game and game.seat_of(former.id) is not None else (present, former)
        yield from leave(room, goes, online=[stays.id])
    yield facts.Identified(old=old, new=new)


def hold_two_hands(room: Room, one: Key, other: Key) -> bool:
    """Whether merging the two would give one person two hands of the deal in play."""
    return room.running is not None and not room.running.may_hold(one, room.running.hands_held.get(other))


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
    if key in room.known_keys():
        yield facts.Renamed(key=key, name="")


def evolve_identified(room: Room, fact: facts.Identified) -> Room:
    def moved(key: Key) -> Key:
        return fact.new if key == fact.old else key

    room = with_standing_moved(
        _with_members(room, fact.old, lambda member: replace(member, key=fact.new)), fact.old, fact.new
    )
    is_member = room.member_with(fact.new) is not None
    room = replace(
        room,
        requests={each.id: each for each in room.requests.values() if each.key not in (fact.old, fact.new)},
        lost_seats={
            moved(key): lost for key, lost in room.lost_seats.items() if not is_member or moved(key) != fact.new
        },
    )
    if (game := room.game) is None:
        return room
    game = replace(
        game,
        hands_held={moved(key): seat for key, seat in game.hands_held.items()},
        pending_credits={seat: each._replace(key=moved(each.key)) for seat, each in game.pending_credits.items()},
        credited=tuple(each._replace(key=moved(each.key)) for each in game.credited),
        seat_changes=tuple(each._replace(key=moved(each.key)) for each in game.seat_changes),
    )
    return replace(room, game=game)


def evolve_renamed(room: Room, fact: facts.Renamed) -> Room:
    if fact.name:
        return _with_members(room, fact.key, lambda member: replace(member, name=fact.name))
    return _erased(room, fact.key)


def _erased(room: Room, key: Key) -> Room:
    def erased_in(game: Game | None) -> Game | None:
        return game and replace(
            game,
            hands_held={other: seat for other, seat in game.hands_held.items() if other != key},
            seat_changes=tuple(change for change in game.seat_changes if change.key != key),
            pending_credits={seat: credit for seat, credit in game.pending_credits.items() if credit.key != key},
            credited=tuple(credit for credit in game.credited if credit.key != key),
        )

    room = _with_members(room, key, lambda member: replace(member, name=ERASED_NAME, key=None))
    return replace(
        room,
        requests={each.id: each for each in room.requests.values() if each.key != key},
        lost_seats={other: lost for other, lost in room.lost_seats.items() if other != key},
        standings={other: row for other, row in room.standings.items() if other != key},
        game=erased_in(room.game),
        last_game=erased_in(room.last_game),
    )


def with_standing_moved(room: Room, old: Key, new: Key) -> Room:
    """Adds one key's row of the standings to another's."""
    standings = dict(room.standings)
    if (row := standings.pop(old, None)) is not None:
        other = standings.get(new, Standing(row.member))
        member = replace(room.member_with(new) or row.member, key=new)
        standings[new] = Standing(
            member,
            row.matches + other.matches,
            row.wins + other.wins,
            row.bullheads + other.bullheads,
            row.performance.plus(other.performance) if row.performance else other.performance,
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
