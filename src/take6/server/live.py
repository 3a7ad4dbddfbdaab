"""A room in memory. It is a cache of the log: every fact is stored before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import dropwhile

from take6.rooms import scheduler
from take6.rooms.commands import Command
from take6.rooms.decide import decide
from take6.rooms.evolve import evolve
from take6.rooms.facts import Cleared, Dealt, Entry, Fact, Moved, Selected, Started
from take6.rooms.listing import awaited_in, listing_change_key, listing_of
from take6.rooms.pacing import Beat
from take6.rooms.record import participants_of, record_of
from take6.rooms.refusals import RefusedError
from take6.rooms.snapshot import snapshot_if_due
from take6.rooms.state import MemberId, Room
from take6.rules import Seat
from take6.server import metrics
from take6.server.async_store import AsyncStore
from take6.server.broadcast import Broadcaster, Subscriber
from take6.server.loading import replaying
from take6.server.logs import without_cards
from take6.server.peers import Peers
from take6.server.presence import Presence
from take6.server.protocol.messages import Emoji, Reaction
from take6.server.tasks import perform
from take6.server.workers import Workers
from take6.storage import Append, FinishedMatch, StorageError
from take6.storage.daily import DailyTry

SECONDS_TO_TAKE_OVER = 2.0
"""The process that stored a room's latest fact runs its next task. The others wait this long before they try."""
_SECONDS_TO_RETRY = 2.0
_MOST_FACTS_TO_SHOW = 30
_APPENDS_TO_COALESCE = 300
"""Most of a server's messages only say who has chosen. Above this many appends a second, those are coalesced."""
_MOST_SECONDS_TO_COALESCE = 3.0
log = logging.getLogger("take6")


class LiveRoom:
    def __init__(self, room: Room, store: AsyncStore, workers: Workers, peers: Peers) -> None:
        self.room = room
        self.presence = Presence(room.code, peers)
        self.broadcaster = Broadcaster(self.presence)
        self.gone = False
        """The database no longer has this log."""
        self.interrupted = False
        """Nobody could move for a while, so the timers are to start again."""
        self._store, self._workers, self._peers = store, workers, peers
        self._lock = asyncio.Lock()
        self._stored = room.version
        """The greatest length that the stored log is known to have."""
        self._unsure = False
        """A commit failed, and may or may not have happened."""
        self._others_moved_at: float | None = None
        self._scheduled = scheduler.due(room)
        self._changed = asyncio.Event()
        self._task_runner: asyncio.Task[None] | None = None
        self._follower: asyncio.Task[None] | None = None
        self._flush_timer: asyncio.TimerHandle | None = None
        self._schedule()

    @property
    def idle(self) -> bool:
        return not self.broadcaster.subscribers and not self._lock.locked() and self._scheduled is None

    def attach(self, subscriber: Subscriber) -> None:
        self.broadcaster.subscribers.add(subscriber)
        self.broadcast()

    def detach(self, subscriber: Subscriber) -> None:
        self.broadcaster.subscribers.discard(subscriber)
        self.broadcast()

    def broadcast(self, beats: tuple[Beat, ...] = ()) -> None:
        self._cancel_flush()
        self.broadcaster.broadcast(self.room, beats, time.time())

    def flush(self) -> None:
        """Sends what has been held back."""
        self._cancel_flush()
        if self.broadcaster.has_pending:
            self.broadcaster.broadcast_choices(self.room, (), time.time(), coalesce=False)

    def react(self, member: MemberId, emoji: Emoji) -> None:
        self.broadcaster.announce(Reaction(member=member, emoji=emoji))
        self._peers.publish(("reacted", self.room.code, (member, emoji)))

    async def submit(self, key: str, command: Command) -> None:
        await self._change(lambda room, now: decide(room, key, command, now, self.presence.online), confirm=True)

    async def apply(self, decision: Callable[[Room], Iterable[Fact]]) -> None:
        """For a decision of the server's own, which no device can send as a command."""
        await self._change(lambda room, _: list(decision(room)), confirm=True)

    @property
    def needs_resuming(self) -> bool:
        return not self.gone and (self.interrupted or bool(scheduler.after_clock_change(self.room, time.time())))

    async def resume(self) -> None:
        """After an outage, or when the clock has been set back."""
        if self.needs_resuming:
            await self._change(lambda room, _: scheduler.after_outage(room) if self.interrupted else [])
            self.interrupted = False

    async def catch_up(self) -> None:
        async with self._lock:
            await self._read_log()

    def follow(self, version: int) -> None:
        """Catches up in the background, if the log is that long."""
        self._stored = max(self._stored, version)
        if self._stored > self.room.version and (self._follower is None or self._follower.done()):
            self._follower = asyncio.create_task(self._follow())

    def abandon(self) -> None:
        """Drops every socket. The devices reconnect, and get what the database has."""
        self.gone, self._scheduled = True, None
        for subscriber in self.broadcaster.subscribers:
            subscriber.drop()

    async def close(self) -> None:
        if tasks := [task for task in (self._task_runner, self._follower) if task]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _change(self, decision: Callable[[Room, float], list[Fact]], *, confirm: bool = False) -> None:
        """Applies a decision. With `confirm`, one that is refused or brings no facts is tried again on the latest log.

        Its sender may have heard of newer facts from another process.
        """
        async with self._lock:
            try:
                if self._unsure or self._stored > self.room.version:
                    await self._read_log()
                if scheduler.after_clock_change(self.room, time.time()):
                    await self._attempt(scheduler.after_clock_change)
                if confirm and self._store.channel:
                    with suppress(RefusedError):
                        if await self._attempt(decision):
                            return
                    await self._read_log()
                await self._attempt(decision)
            except StorageError:
                self.interrupted = True
                raise

    async def _attempt(self, decision: Callable[[Room, float], list[Fact]]) -> bool:
        """Decides, stores and broadcasts, and after losing a race tries again. False if there are no facts."""
        while not self.gone:
            now = time.time()
            entries = [Entry(fact, now) for fact in decision(self.room, now)]
            if not entries:
                return False
            room, beats = _apply_entries(self.room, entries)
            choosers = _face_down_choosers(self.room, room, entries)
            # A face-down choice never schedules a task where there was none.
            scheduled = None if choosers and self._scheduled is None else scheduler.due(room)
            self._unsure = True
            if await self._store.append(append_of(self.room, room, entries, scheduled)):
                self._unsure, self._others_moved_at = False, None
                self._peers.publish(("grew", room.code, room.version))
                self.room, self._scheduled = room, scheduled
                self._broadcast_entries(entries, beats, choosers)
                self._schedule()
                return True
            metrics.RACES.inc()
            if not await self._read_log():
                self.abandon()
        raise RefusedError("no_such_room", code=self.room.code)

    async def _follow(self) -> None:
        try:
            async with self._lock:
                while self._stored > self.room.version and await self._read_log():
                    pass
        except StorageError as error:
            log.error("%s", error)

    async def _read_log(self) -> bool:
        entries = await self._store.read(self.room.code, self.room.version)
        self._unsure = False
        if entries:
            with replaying(self.room.code):
                room, beats = _apply_entries(self.room, entries)
            if _is_a_gap(entries):
                self.broadcaster.resend_everything()
            self._others_moved_at = time.time() if self._store.channel else None
            choosers = _face_down_choosers(self.room, room, entries)
            self.room, self._scheduled = room, scheduler.due(room)
            self._broadcast_entries(entries, beats, choosers)
            self._schedule()
        return bool(entries)

    def _broadcast_entries(self, entries: list[Entry], beats: tuple[Beat, ...], choosers: list[Seat]) -> None:
        """Face-down choices need only a short update, and a card that is merely selected needs none."""
        if choosers:
            load = self._store.append_rate / _APPENDS_TO_COALESCE
            self.broadcaster.broadcast_choices(self.room, choosers, time.time(), coalesce=load > 1)
            if self.broadcaster.has_pending and self._flush_timer is None:
                delay = min(load, _MOST_SECONDS_TO_COALESCE)
                self._flush_timer = asyncio.get_running_loop().call_later(delay, self.flush)
        elif not all(isinstance(fact, Selected) for fact, _ in entries):
            self.broadcast(beats)

    def _cancel_flush(self) -> None:
        if self._flush_timer:
            self._flush_timer.cancel()
        self._flush_timer = None

    def _schedule(self) -> None:
        if self._task_runner and not self._task_runner.done():
            self._changed.set()
        elif self._scheduled:
            self._task_runner = asyncio.create_task(self._run_tasks())

    async def _run_tasks(self) -> None:
        while scheduled := self._scheduled:
            theirs = self._others_moved_at
            at = scheduled.at if theirs is None else max(scheduled.at, theirs) + SECONDS_TO_TAKE_OVER
            if (early := at - time.time()) > 0:
                self._changed.clear()
                timer = asyncio.get_running_loop().call_later(early + 0.001, self._changed.set)
                await self._changed.wait()
                timer.cancel()
                continue
            try:
                await self._do(scheduled.task)
            except Exception as error:
                log.error("Room %s is held up: %s", self.room.code, without_cards(error))
                await asyncio.sleep(_SECONDS_TO_RETRY)

    async def _do(self, task: scheduler.Task) -> None:
        outcome = await perform(self.room, task, self._workers)
        await self.resume()
        await self._change(lambda room, now: scheduler.complete(room, task, outcome, now, self.presence.online))


def _is_a_gap(entries: list[Entry]) -> bool:
    """Whether devices need a whole view after these entries: they are too many to animate, or span two deals."""
    facts = [fact for fact, _ in entries]
    after_a_move = dropwhile(lambda fact: not isinstance(fact, Moved), facts)
    return len(facts) > _MOST_FACTS_TO_SHOW or any(isinstance(fact, Dealt | Cleared | Started) for fact in after_a_move)


def _face_down_choosers(before: Room, after: Room, entries: list[Entry]) -> list[Seat]:
    """The seats that chose face down in these entries, or none if the entries did anything else too."""
    seats = [fact.seat for fact, _ in entries if isinstance(fact, Moved)]
    same_question = before.game and after.game and before.game.question_id == after.game.question_id
    return seats if same_question and len(seats) == len(entries) else []


def _apply_entries(room: Room, entries: list[Entry]) -> tuple[Room, tuple[Beat, ...]]:
    beats: tuple[Beat, ...] = ()
    for entry in entries:
        room = evolve(room, entry)
        beats += room.beats
    return room, beats


def append_of(before: Room, after: Room, entries: list[Entry], scheduled: scheduler.ScheduledTask | None) -> Append:
    game, match = after.game, None
    if before.running and game and game.record_id:
        match = FinishedMatch(
            game.record_id, game.match.totals, record_of(game), participants_of(game), len(game.match.deals)
        )
    listing = listing_of(after) if listing_change_key(before) != listing_change_key(after) else None
    due_at = scheduled.at if scheduled else None
    daily = DailyTry(game.daily, game.seats[0].key or "") if game and game.daily is not None else None
    snapshot = snapshot_if_due(after, before.version)
    return Append(after.code, before.version, entries, due_at, match, awaited_in(after), listing, daily, snapshot)
