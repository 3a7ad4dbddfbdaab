"""A table in memory. It is a cache of the log: every fact is stored before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import dropwhile

from take6.server import metrics
from take6.server.audience import Audience, Device
from take6.server.journal import Journal
from take6.server.logs import without_cards
from take6.server.peers import Peers
from take6.server.pool import Pool
from take6.server.presence import Presence
from take6.server.protocol.messages import Emoji, Reaction
from take6.server.tasks import perform
from take6.storage import Append, FinishedMatch, StorageError
from take6.tables import chores
from take6.tables.commands import Command
from take6.tables.decide import decide
from take6.tables.evolve import evolve
from take6.tables.facts import Cleared, Dealt, Entry, Fact, Moved, Started
from take6.tables.pacing import Beat
from take6.tables.record import record_of
from take6.tables.refusals import RefusedError
from take6.tables.table import MemberId, Table

SECONDS_TO_TAKE_OVER = 2.0
"""The process that stored a table's latest fact does its next chore. The others give it this long."""
_SECONDS_TO_RETRY = 2.0
_MOST_FACTS_TO_SHOW = 30
_APPENDS_IN_A_RUSH = 300
"""Most of a server's messages only say who has chosen. Above this many appends a second, a table gathers those."""
_MOST_SECONDS_OF_THRIFT = 3.0
log = logging.getLogger("take6")


class LiveTable:
    def __init__(self, table: Table, journal: Journal, pool: Pool, peers: Peers) -> None:
        self.table = table
        self.presence = Presence(table.code, peers)
        self.audience = Audience(self.presence)
        self.gone = False
        """The database no longer has this log."""
        self.interrupted = False
        """Nobody could move for a while, so the timers are to start again."""
        self._journal, self._pool, self._peers = journal, pool, peers
        self._one_at_a_time = asyncio.Lock()
        self._stored = table.version
        """The longest that the log is known to be."""
        self._unsure = False
        """A commit failed, and may or may not have happened."""
        self._others_moved_at: float | None = None
        self._chore = chores.due(table)
        self._changed = asyncio.Event()
        self._worker: asyncio.Task[None] | None = None
        self._follower: asyncio.Task[None] | None = None
        self._reminder: asyncio.TimerHandle | None = None
        self._schedule()

    @property
    def idle(self) -> bool:
        return not self.audience.devices and not self._one_at_a_time.locked() and self._chore is None

    def attach(self, device: Device) -> None:
        self.audience.devices.add(device)
        self.tell()

    def detach(self, device: Device) -> None:
        self.audience.devices.discard(device)
        self.tell()

    def tell(self) -> None:
        self._forget_reminder()
        self.audience.tell(self.table, (), time.time())

    def react(self, member: MemberId, emoji: Emoji) -> None:
        self.audience.announce(Reaction(member=member, emoji=emoji))
        self._peers.tell(("reacted", self.table.code, (member, emoji)))

    async def submit(self, key: str, command: Command) -> None:
        await self._change(lambda table, now: decide(table, key, command, now, self.presence.online), confirm=True)

    async def resume(self) -> None:
        if self.interrupted:
            await self._change(lambda table, _: chores.after_outage(table))
            self.interrupted = False

    async def catch_up(self) -> None:
        async with self._one_at_a_time:
            await self._read_log()

    def follow(self, version: int) -> None:
        """Catches up in the background, if the log is that long."""
        self._stored = max(self._stored, version)
        if self._stored > self.table.version and (self._follower is None or self._follower.done()):
            self._follower = asyncio.create_task(self._follow())

    def abandon(self) -> None:
        """Its devices dial again, and get what the database has."""
        self.gone, self._chore = True, None
        for device in self.audience.devices:
            device.drop()

    async def close(self) -> None:
        if tasks := [task for task in (self._worker, self._follower) if task]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _change(self, decision: Callable[[Table, float], list[Fact]], *, confirm: bool = False) -> None:
        """With `confirm`, only the latest log may turn the decision down: its sender may have seen more than this."""
        async with self._one_at_a_time:
            try:
                if self._unsure or self._stored > self.table.version:
                    await self._read_log()
                if confirm and self._journal.channel:
                    with suppress(RefusedError):
                        if await self._attempt(decision):
                            return
                    await self._read_log()
                await self._attempt(decision)
            except StorageError:
                self.interrupted = True
                raise

    async def _attempt(self, decision: Callable[[Table, float], list[Fact]]) -> bool:
        """Decides, stores and tells. After losing a race it reads the log and decides again. False without facts."""
        while not self.gone:
            now = time.time()
            entries = [Entry(fact, now) for fact in decision(self.table, now)]
            if not entries:
                return False
            table, beats = _shown(self.table, entries)
            chore, self._unsure = chores.due(table), True
            if await self._journal.append(append_of(self.table, table, entries, chore)):
                self._unsure, self._others_moved_at = False, None
                self._peers.tell(("grew", table.code, table.version))
                self._become(table, beats, chore)
                return True
            metrics.RACES.inc()
            if not await self._read_log():
                self.abandon()
        raise RefusedError("no_such_room", code=self.table.code)

    async def _follow(self) -> None:
        try:
            async with self._one_at_a_time:
                while self._stored > self.table.version and await self._read_log():
                    pass
        except StorageError as error:
            log.error("%s", error)

    async def _read_log(self) -> bool:
        entries = await self._journal.read(self.table.code, self.table.version)
        self._unsure = False
        if entries:
            table, beats = _shown(self.table, entries)
            if _is_a_gap(entries):
                self.audience.forget_what_was_told()
            self._others_moved_at = time.time() if self._journal.channel else None
            self._become(table, beats, chores.due(table))
        return bool(entries)

    def _become(self, table: Table, beats: tuple[Beat, ...], chore: chores.Chore | None) -> None:
        self.table, self._chore = table, chore
        thrift = self._journal.rush / _APPENDS_IN_A_RUSH
        self.audience.tell(table, beats, time.time(), thrifty=thrift > 1)
        if self.audience.owes and self._reminder is None:
            self._reminder = asyncio.get_running_loop().call_later(min(thrift, _MOST_SECONDS_OF_THRIFT), self.tell)
        elif not self.audience.owes:
            self._forget_reminder()
        self._schedule()

    def _forget_reminder(self) -> None:
        if self._reminder:
            self._reminder.cancel()
        self._reminder = None

    def _schedule(self) -> None:
        self._changed.set()
        if self._chore and (self._worker is None or self._worker.done()):
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while chore := self._chore:
            theirs = self._others_moved_at
            at = chore.at if theirs is None else max(chore.at, theirs) + SECONDS_TO_TAKE_OVER
            if (early := at - time.time()) > 0:
                self._changed.clear()
                alarm = asyncio.get_running_loop().call_later(early + 0.001, self._changed.set)
                await self._changed.wait()
                alarm.cancel()
                continue
            try:
                await self._do(chore.task)
            except Exception as error:
                log.error("Room %s is held up: %s", self.table.code, without_cards(error))
                await asyncio.sleep(_SECONDS_TO_RETRY)

    async def _do(self, task: chores.Task) -> None:
        outcome = await perform(self.table, task, self._pool)
        await self.resume()
        await self._change(lambda table, now: chores.complete(table, task, outcome, now))


def _is_a_gap(entries: list[Entry]) -> bool:
    """Beats must lead to the board that they are sent with, and those of an earlier deal or match don't."""
    facts = [fact for fact, _ in entries]
    after_a_move = dropwhile(lambda fact: not isinstance(fact, Moved), facts)
    return len(facts) > _MOST_FACTS_TO_SHOW or any(isinstance(fact, Dealt | Cleared | Started) for fact in after_a_move)


def _shown(table: Table, entries: list[Entry]) -> tuple[Table, tuple[Beat, ...]]:
    beats: tuple[Beat, ...] = ()
    for entry in entries:
        table = evolve(table, entry)
        beats += table.beats
    return table, beats


def append_of(before: Table, after: Table, entries: list[Entry], chore: chores.Chore | None) -> Append:
    game, match = after.game, None
    if before.running and game and game.record_id:
        match = FinishedMatch(game.record_id, game.match.totals, record_of(game))
    return Append(after.code, before.version, entries, chore.at if chore else None, match)
