"""A room's state as JSON, so that loading it needs only the facts since. It is a cache: the log stays whole."""

import hashlib
import json
from dataclasses import replace

from pydantic import TypeAdapter

from take6.rooms.state import Room
from take6.rules import Take6Error

FACTS_A_SNAPSHOT = 500
_ROOM = TypeAdapter(Room)
_FORMAT = hashlib.sha256(json.dumps(_ROOM.json_schema()).encode()).hexdigest()[:16]
"""It changes with the fields of the state, so a release never takes another's snapshot for its own."""


def snapshot_if_due(room: Room, since: int) -> str | None:
    """`since` is the length that the log had before. A match without a deal has no record, and so no snapshot."""
    due = room.version // FACTS_A_SNAPSHOT > since // FACTS_A_SNAPSHOT
    return snapshot_of(room) if due and (room.game is None or room.game.match.deals) else None


def snapshot_of(room: Room) -> str:
    """The animation is left out."""
    return _FORMAT + _ROOM.dump_json(room).decode()


def restored(snapshot: str | None, empty: Room) -> Room:
    """The room as the snapshot has it, or the empty room if the snapshot is of no use."""
    if snapshot is None or not snapshot.startswith(_FORMAT):
        return empty
    try:
        room = _ROOM.validate_json(snapshot.removeprefix(_FORMAT))
    except (ValueError, Take6Error):
        return empty
    # JSON has turned the bots' ids into text.
    standings = {row.member.key or row.member.id: row for row in room.standings.values()}
    return replace(room, pace=empty.pace, standings=standings)
