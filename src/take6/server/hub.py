"""The tables that this process holds in memory."""

import asyncio
import logging
import time
from contextlib import suppress
from random import SystemRandom

from take6.server.journal import Journal
from take6.server.live import LiveTable, append_of
from take6.server.pool import Pool
from take6.storage import StorageError
from take6.tables import chores, commands
from take6.tables.codes import is_code, random_code
from take6.tables.decide import decide
from take6.tables.evolve import fold
from take6.tables.facts import Entry
from take6.tables.refusals import RefusedError
from take6.tables.table import Table

_QUICK_MATCH: tuple[commands.Command, ...] = (
    commands.AddBot(level="easy"),
    commands.AddBot(level="medium"),
    commands.AddBot(level="medium"),
    commands.Start(),
)
_CODES_TO_TRY = 50
_SECONDS_BETWEEN_ROUNDS = 5.0
_LEASE = 30.0
log = logging.getLogger("take6")


class Hub:
    def __init__(self, journal: Journal, pool: Pool, pace: float) -> None:
        self.journal = journal
        self.pool = pool
        self._pace = pace
        self._tables: dict[str, LiveTable] = {}

    async def open(self, key: str, join: commands.Join, quick: bool) -> LiveTable:
        opening: list[commands.Command] = [join, *(_QUICK_MATCH if quick else ())]
        for _ in range(_CODES_TO_TRY):
            table = empty = Table(random_code(SystemRandom()), self._pace)
            entries: list[Entry] = []
            for command in opening:
                now = time.time()
                more = [Entry(fact, now) for fact in decide(table, key, command, now)]
                table, entries = fold(table, more), entries + more
            if await self.journal.append(append_of(empty, table, entries)):
                return self._hold(table)
        raise RefusedError("no_free_code")

    async def find(self, code: str) -> LiveTable:
        """The table as its log has it now, which another process may have added to."""
        if live := self._tables.get(code):
            # While the database is away nobody can add to the log, so what is in memory will do.
            with suppress(StorageError):
                await live.catch_up()
            return self._tables.setdefault(code, live)
        entries = await self.journal.run(lambda store: store.load(code)) if is_code(code) else []
        if not entries:
            raise RefusedError("no_such_room", code=code)
        if code in self._tables:
            return self._tables[code]
        live = self._hold(fold(Table(code, self._pace), entries))
        # A table whose timer runs is never put away, so this one's server was down.
        await live.change(lambda table, _: chores.after_outage(table))
        return live

    async def keep_house(self) -> None:
        """Takes up work that is overdue, as after a restart, and puts idle tables away."""
        while True:
            try:
                await self._resume_overdue()
            except StorageError as error:
                log.error("%s", error)
            await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
            self._tables = {code: live for code, live in self._tables.items() if not live.idle}

    async def close(self) -> None:
        await asyncio.gather(*(live.close() for live in self._tables.values()))
        await self.pool.close()
        await self.journal.close()

    async def _resume_overdue(self) -> None:
        for code in await self.journal.run(lambda store: store.claim_due(time.time(), _LEASE)):
            try:
                await self.find(code)
            except Exception:
                log.exception("Room %s can't be resumed", code)

    def _hold(self, table: Table) -> LiveTable:
        if table.code not in self._tables:
            self._tables[table.code] = LiveTable(table, self.journal, self.pool)
        return self._tables[table.code]
