"""Loading a room: its snapshot, and then the facts since."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from take6.rooms.evolve import fold
from take6.rooms.snapshot import restored, snapshot_if_due
from take6.rooms.state import Room
from take6.server.async_store import AsyncStore
from take6.storage import FACTS_A_READ, DamagedLogError, StorageError

_FACTS_A_CHUNK = 200


async def load_room(empty: Room, store: AsyncStore, on_long_log: Callable[[], object]) -> Room:
    """A long log without a snapshot, as after an upgrade, is read in parts, and leaves a snapshot for the next time."""
    stored = await store.snapshot(empty.code)
    # Restoring plays the room's matches again, which for the longest takes half a second.
    room = await asyncio.to_thread(restored, stored, empty) if stored else empty
    known = room.version
    while True:
        entries = await store.read(room.code, room.version)
        for start in range(0, len(entries), _FACTS_A_CHUNK):
            with replaying(room.code):
                room = fold(room, entries[start : start + _FACTS_A_CHUNK])
            await asyncio.sleep(0)
        if len(entries) < FACTS_A_READ:
            break
        on_long_log()
    if snapshot := snapshot_if_due(room, known):
        with suppress(StorageError):
            await store.run(lambda store: store.save_snapshot(room.code, room.version, snapshot))
    return room


@contextmanager
def replaying(code: str) -> Iterator[None]:
    """Stored facts that can't be applied are damaged. The engine's own error may quote a hand."""
    try:
        yield
    except Exception as error:
        raise DamagedLogError(f"Room {code} can't be read: its facts don't fit ({type(error).__name__})") from None
