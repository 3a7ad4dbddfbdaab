"""A table in memory. It is a cache of the log: every fact is stored before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable

from take6.server.audience import Audience, Device
from take6.server.journal import Journal
from take6.server.pool import Pool
from take6.server.tasks import perform
from take6.storage import Append, FinishedMatch, StorageError
from take6.tables import chores
from take6.tables.commands import Command
from take6.tables.decide import decide
from take6.tables.evolve import evolve, fold
from take6.tables.facts import Entry, Fact
from take6.tables.pacing import Beat
from take6.tables.record import record_of
from take6.tables.table import Table

_SECONDS_TO_RETRY = 2.0
log = logging.getLogger("take6")


class LiveTable:
    def __init__(self, table: Table, journal: Journal, pool: Pool) -> None:
        self.table = table
        self.audience = Audience()
        self._journal = journal
        self._pool = pool
        self._one_at_a_time = asyncio.Lock()
        self._unsure = False
        """A commit failed, and may or may not have happened."""
        self._changed = asyncio.Event()
        self._worker: asyncio.Task[None] | None = None
        self._schedule()

    @property
    def idle(self) -> bool:
        return not self.audience.devices and not self._one_at_a_time.locked() and chores.due(self.table) is None

    def attach(self, device: Device) -> None:
        self.audience.devices.add(device)
        self.audience.tell(self.table, (), time.time())

    def detach(self, device: Device) -> None:
        self.audience.devices.discard(device)
        self.audience.tell(self.table, (), time.time())

    async def submit(self, key: str, command: Command) -> None:
        await self.change(lambda table, now: decide(table, key, command, now))

    async def change(self, decision: Callable[[Table, float], list[Fact]]) -> None:
        """Decides, stores and tells. After losing a race it reads the log and decides again."""
        async with self._one_at_a_time:
            while True:
                if self._unsure:
                    await self._read_log()
                now = time.time()
                entries = [Entry(fact, now) for fact in decision(self.table, now)]
                if not entries:
                    return
                table = self.table
                beats: tuple[Beat, ...] = ()
                for entry in entries:
                    table = evolve(table, entry)
                    beats += table.beats
                self._unsure = True
                if await self._journal.append(append_of(self.table, table, entries)):
                    self._unsure = False
                    self._become(table, beats)
                    return

    async def catch_up(self) -> None:
        async with self._one_at_a_time:
            await self._read_log()

    async def close(self) -> None:
        if self._worker:
            self._worker.cancel()
            await asyncio.wait([self._worker])

    async def _read_log(self) -> None:
        entries = await self._journal.run(lambda store: store.load(self.table.code, self.table.version))
        self._unsure = False
        if entries:
            self.audience.forget_what_was_told()
            self._become(fold(self.table, entries), ())

    def _become(self, table: Table, beats: tuple[Beat, ...]) -> None:
        self.table = table
        self.audience.tell(table, beats, time.time())
        self._schedule()

    def _schedule(self) -> None:
        self._changed.set()
        if (self._worker is None or self._worker.done()) and chores.due(self.table):
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while chore := chores.due(self.table):
            if (early := chore.at - time.time()) > 0:
                self._changed.clear()
                alarm = asyncio.get_running_loop().call_later(early + 0.001, self._changed.set)
                await self._changed.wait()
                alarm.cancel()
                continue
            try:
                await self._do(chore.task)
            except Exception as error:
                log.error(
                    "Room %s is held up: %s", self.table.code, error, exc_info=not isinstance(error, StorageError)
                )
                await asyncio.sleep(_SECONDS_TO_RETRY)

    async def _do(self, task: chores.Task) -> None:
        outcome = await perform(self.table, task, self._pool)
        await self.change(lambda table, now: chores.complete(table, task, outcome, now))


def append_of(before: Table, after: Table, entries: list[Entry]) -> Append:
    chore, game = chores.due(after), after.game
    match = None
    if before.running and game and game.record_id:
        match = FinishedMatch(game.record_id, game.match.totals, record_of(game))
    return Append(after.code, before.version, entries, chore.at if chore else None, match)
