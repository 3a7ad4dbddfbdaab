"""The rooms that this process holds in memory."""

import asyncio
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from random import SystemRandom

from take6.rooms import scheduler
from take6.rooms.codes import is_code, random_code
from take6.rooms.evolve import fold
from take6.rooms.facts import Entry, Fact
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Room
from take6.server.async_store import AsyncStore, database_timeout
from take6.server.broadcast import Subscriber
from take6.server.live import LiveRoom, append_of
from take6.server.loading import load_room
from take6.server.peers import Notification, Peers
from take6.server.protocol.messages import Reaction
from take6.server.workers import Workers
from take6.storage import DamagedLogError, StorageError

CODES_TO_TRY = 50
_SECONDS_TO_CATCH_UP = 2.0


class RoomRegistry:
    def __init__(self, store: AsyncStore, workers: Workers, pace: float) -> None:
        self.store = store
        self.workers = workers
        self.rooms: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self.long_loads: set[str] = set()
        """The rooms that are loading from a long log."""
        self._opening = 0
        self._pace = pace
        self._peers = Peers(store.channel)
        self.started_at = time.time()

    def listen(self) -> None:
        self._peers.listen(self._on_notification)

    async def open(self, opening: Sequence[Fact]) -> LiveRoom:
        for _ in range(CODES_TO_TRY):
            if live := await self.try_to_open(opening):
                return live
        raise RefusedError("no_free_code")

    async def try_to_open(self, opening: Sequence[Fact]) -> LiveRoom | None:
        """Under one random code. None if that is taken, or if the room would be a second try at a daily deal."""
        self._opening += 1
        try:
            rooms = await self.store.count_rooms() + self._opening
            return await self._open(random_code(SystemRandom(), rooms), opening)
        finally:
            self._opening -= 1

    async def _open(self, code: str, opening: Sequence[Fact]) -> LiveRoom | None:
        empty, now = Room(code, self._pace), time.time()
        entries = [Entry(fact, now) for fact in opening]
        room = fold(empty, entries)
        return (
            self._hold(room) if await self.store.append(append_of(empty, room, entries, scheduler.due(room))) else None
        )

    async def find(self, code: str) -> LiveRoom:
        """The room as its log has it now, which another process may have added to."""
        if live := self._held(code):
            # While the database is away nobody can add to the log, so what is in memory will do.
            with suppress(StorageError):
                async with database_timeout(_SECONDS_TO_CATCH_UP):
                    await live.catch_up()
        else:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
            live = await asyncio.shield(self._loading[code])
        return self.keep(live)

    def keep(self, live: LiveRoom) -> LiveRoom:
        """Returns the room that the registry holds under this one's code, and puts this one back if there is none.

        Call it after an `await`, during which a room without sockets may have been evicted, or even loaded again.
        """
        return self.rooms.setdefault(live.room.code, live)

    @property
    def subscribers(self) -> Iterator[Subscriber]:
        return chain.from_iterable(live.broadcaster.subscribers for live in self.rooms.values())

    def disconnect(self, device_ids: Collection[str]) -> None:
        """Drops these devices' sockets on every process. They reconnect as whoever they are now."""
        self._drop(device_ids)
        for device_id in device_ids:
            self._peers.publish(("signed_out", device_id, None))

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(live.close() for live in self.rooms.values()))
        self.workers.close()
        await self._peers.close()
        await self.store.close()

    async def _load(self, code: str) -> LiveRoom:
        room = Room(code, self._pace)
        try:
            if is_code(code):
                room = await load_room(room, self.store, partial(self.long_loads.add, code))
        except DamagedLogError:
            with suppress(StorageError):
                await self.store.run(lambda store: store.unlist_and_unschedule(code))
            raise
        finally:
            self.long_loads.discard(code)
        if not room.version:
            raise RefusedError("no_such_room", code=code)
        if held := self._held(code):
            return held
        live = self._hold(room)
        live.presence.announce()
        # Timers restart only if this process started after the latest fact. Otherwise nobody has lost any time.
        live.interrupted = room.latest_at < self.started_at
        await live.resume()
        if self.store.channel:
            # Notifications about this room were ignored while it loaded.
            await live.catch_up()
        return live

    def _held(self, code: str) -> LiveRoom | None:
        live = self.rooms.get(code)
        return None if live is None or live.gone else live

    def _hold(self, room: Room) -> LiveRoom:
        live = self._held(room.code) or LiveRoom(room, self.store, self.workers, self._peers)
        self.rooms[room.code] = live
        return live

    def _drop(self, device_ids: Collection[str]) -> None:
        for subscriber in self.subscribers:
            if subscriber.device_id in device_ids:
                subscriber.drop()

    def _on_notification(self, process: str, notifications: list[Notification]) -> None:
        for notification in notifications:
            if notification[0] == "signed_out":
                self._drop([notification[1]])
            elif (live := self._held(notification[1])) is None:
                continue
            elif notification[0] == "grew":
                live.follow(notification[2])
            elif notification[0] == "reacted":
                live.broadcaster.announce(Reaction(member=notification[2][0], emoji=notification[2][1]))
            else:
                online = live.presence.online
                live.presence.heard(process, notification[2])
                if live.presence.online != online:
                    live.broadcast()
