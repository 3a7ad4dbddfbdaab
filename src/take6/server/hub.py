"""The tables that this process holds in memory."""

import asyncio
import time
from contextlib import suppress
from random import SystemRandom

from take6.server.journal import Journal, answered_within
from take6.server.live import LiveTable, append_of
from take6.server.peers import News, Peers
from take6.server.pool import Pool
from take6.server.protocol.messages import Reaction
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
_CODES_TO_FEEL_SCARCE = 10
_SECONDS_A_CODE_IS_SAFE = 3600.0
_FACTS_AT_A_GO = 200
_SECONDS_TO_CATCH_UP = 2.0


class Hub:
    def __init__(self, journal: Journal, pool: Pool, pace: float) -> None:
        self.journal = journal
        self.pool = pool
        self.tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._pace = pace
        self._peers = Peers(journal.channel)
        self._started_at = time.time()

    def listen(self) -> None:
        self._peers.listen(self._hear)

    async def open(self, key: str, join: commands.Join, quick: bool) -> LiveTable:
        opening: list[commands.Command] = [join, *(_QUICK_MATCH if quick else ())]
        for tried in range(_CODES_TO_TRY):
            if tried == _CODES_TO_FEEL_SCARCE:
                await self.journal.run(lambda store: store.delete_rooms(time.time() - _SECONDS_A_CODE_IS_SAFE))
            table = empty = Table(random_code(SystemRandom()), self._pace)
            entries: list[Entry] = []
            for command in opening:
                now = time.time()
                more = [Entry(fact, now) for fact in decide(table, key, command, now)]
                table, entries = fold(table, more), entries + more
            if await self.journal.append(append_of(empty, table, entries, chores.due(table))):
                return self._hold(table)
        raise RefusedError("no_free_code")

    async def find(self, code: str) -> LiveTable:
        """The table as its log has it now, which another process may have added to."""
        if live := self._held(code):
            # While the database is away nobody can add to the log, so what is in memory will do.
            with suppress(StorageError):
                async with answered_within(_SECONDS_TO_CATCH_UP):
                    await live.catch_up()
        else:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
            live = await asyncio.shield(self._loading[code])
        return self.tables.setdefault(code, live)

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(live.close() for live in self.tables.values()))
        await self.pool.close()
        await self._peers.close()
        await self.journal.close()

    async def _load(self, code: str) -> LiveTable:
        entries = await self.journal.read(code) if is_code(code) else []
        if not entries:
            raise RefusedError("no_such_room", code=code)
        table = Table(code, self._pace)
        for start in range(0, len(entries), _FACTS_AT_A_GO):
            table = fold(table, entries[start : start + _FACTS_AT_A_GO])
            await asyncio.sleep(0)
        if held := self._held(code):
            return held
        live = self._hold(table)
        live.presence.announce()
        # Otherwise this process was there all along, and entering through it mustn't win anyone time.
        live.interrupted = entries[-1].at < self._started_at
        await live.resume()
        if self.journal.channel:
            # What was said of this table while it loaded went unheard.
            await live.catch_up()
        return live

    def _held(self, code: str) -> LiveTable | None:
        live = self.tables.get(code)
        return None if live is None or live.gone else live

    def _hold(self, table: Table) -> LiveTable:
        live = self._held(table.code) or LiveTable(table, self.journal, self.pool, self._peers)
        self.tables[table.code] = live
        return live

    def _hear(self, process: str, all_news: list[News]) -> None:
        for news in all_news:
            if (live := self._held(news[1])) is None:
                continue
            if news[0] == "grew":
                live.follow(news[2])
            elif news[0] == "reacted":
                live.audience.announce(Reaction(member=news[2][0], emoji=news[2][1]))
            else:
                online = live.presence.online
                live.presence.heard(process, news[2])
                if live.presence.online != online:
                    live.tell()
