"""The facts that a command brings about. A repeated or late command brings none; a wrong one is refused."""

from collections.abc import Container

from take6.tables import commands
from take6.tables.decide_game import decide_game
from take6.tables.decide_room import decide_door, decide_room
from take6.tables.facts import Fact
from take6.tables.refusals import RefusedError
from take6.tables.table import MOST_FACTS, MOST_FACTS_TO_BEGIN, MemberId, Table


def decide(
    table: Table, key: str, command: commands.Command, now: float, online: Container[MemberId] = ()
) -> list[Fact]:
    """`key` is the hash of the sending device's token, and `online` holds the members who have a socket."""
    begins = isinstance(command, commands.Join | commands.Start)
    if table.version >= (MOST_FACTS_TO_BEGIN if begins else MOST_FACTS):
        raise RefusedError("room_worn_out")
    actor = table.member_with(key)
    if isinstance(command, commands.DoorCommand):
        return [] if actor else list(decide_door(table, key, command))
    if actor is None:
        raise RefusedError("not_a_member")
    if isinstance(command, commands.RoomCommand):
        return list(decide_room(table, actor, command, online))
    game = table.running
    return list(decide_game(table, game, actor, command, now)) if game else []
