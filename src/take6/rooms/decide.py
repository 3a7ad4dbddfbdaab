"""The facts that a command brings about. A repeated or late command brings none; a wrong one is refused."""

from collections.abc import Container

from take6.rooms import commands
from take6.rooms.decide_game import decide_game
from take6.rooms.decide_room import decide_admission, decide_room
from take6.rooms.facts import Fact
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Key, MemberId, Room


def decide(room: Room, key: Key, command: commands.Command, now: float, online: Container[MemberId] = ()) -> list[Fact]:
    """`key` says who sent the command, and `online` holds the members who have a socket."""
    actor = room.member_with(key)
    if room.daily is not None and not _is_allowed_in_a_daily_deal(command):
        raise RefusedError("daily_deal")
    if isinstance(command, commands.AdmissionCommand):
        return [] if actor else list(decide_admission(room, key, command))
    if actor is None:
        raise RefusedError("not_a_member")
    if isinstance(command, commands.RoomCommand):
        return list(decide_room(room, actor, command, online))
    # After the match, its last turn is still being shown, and a stand-in would carry over into the next one.
    game = room.game if isinstance(command, commands.ComeBack | commands.Skip) else room.running
    return list(decide_game(room, game, actor, command, now)) if game else []


def _is_allowed_in_a_daily_deal(command: commands.Command) -> bool:
    """Its one player plays it alone and to the end. The room is locked, which refuses a stranger's `Join`."""
    if isinstance(command, commands.Configure):
        return command.changes.keys() <= {"speed", "tracker", "preview"}
    return isinstance(command, commands.Join | commands.Answer | commands.TakeBack | commands.Skip)
