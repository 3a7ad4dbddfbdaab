"""A room's state as JSON, so that loading it needs only the facts since. It is a cache: the log stays whole."""

import hashlib
import json
from dataclasses import replace

from pydantic import TypeAdapter

from take6.rooms.state import Room
from take6.rules import Take6Error

FACTS_A_SNAPSHOT = 500
_ROOM = TypeAdapter(Room)
_VERSION = 1
"""Raise it when `evolve` changes its results. A change to the state's fields is detected without it."""
_FORMAT = f"{_VERSION} {json.dumps(_ROOM.json_schema())}"
_DIGEST_LENGTH = 32


def snapshot_if_due(room: Room, since: int) -> str | None:
    """`since` is the length that the log had before. A match without a deal has no record, and so no snapshot."""
    due = room.version // FACTS_A_SNAPSHOT > since // FACTS_A_SNAPSHOT
    return snapshot_of(room) if due and (room.game is None or room.game.match.deals) else None


def snapshot_of(room: Room) -> str:
    """The animation is left out."""
    state = _ROOM.dump_json(room).decode()
    return _digest(room.code, state) + state


def restored(snapshot: str, empty: Room) -> Room:
    """The room as the snapshot has it. If that is damaged, or another room's or release's, the empty room."""
    if snapshot[:_DIGEST_LENGTH] != _digest(empty.code, snapshot[_DIGEST_LENGTH:]):
        return empty
    try:
        room = _ROOM.validate_json(snapshot[_DIGEST_LENGTH:])
    except (ValueError, Take6Error):
        return empty
    # JSON has turned the bots' ids into text.
    standings = {row.member.key or row.member.id: row for row in room.standings.values()}
    return replace(room, pace=empty.pace, standings=standings)


def _digest(code: str, state: str) -> str:
    return hashlib.sha256(f"{_FORMAT} {code} {state}".encode()).hexdigest()[:_DIGEST_LENGTH]
