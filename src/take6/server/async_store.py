"""The store for async code. It runs on one thread, and batches requests that arrive together (group commit)."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from math import exp
from typing import Generic, TypeVar

from take6.players.player import Player
from take6.rooms.facts import Entry
from take6.server import metrics
from take6.storage import FACTS_A_DELETION, Append, ConstraintError, StorageError, Store

_T = TypeVar("_T")
_Request = TypeVar("_Request")

_LARGEST_BATCH = 250
_SECONDS_TO_ANSWER = 8.0
_SECONDS_BETWEEN_BATCHES = 0.03


@asynccontextmanager
async def database_timeout(seconds: float) -> AsyncIterator[None]:
    """Raises `StorageError` if the block takes longer."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise StorageError("The database doesn't answer") from None


class AsyncStore:
    def __init__(self, store: Store) -> None:
        self.channel = store.channel
        self._store = store
        self._thread = ThreadPoolExecutor(1, "store")
        self._append_rate = 0.0
        self._rate_at = 0.0
        self.match_finished = asyncio.Event()
        """Set whenever this process stores a finished match."""
        self._appends: _Batches[Append, bool] = _Batches(self._append)
        self._reads: _Batches[tuple[str, int], list[Entry]] = _Batches(self._read)
        self._snapshots = _Batches(self._snapshots_of)
        self._counts = _Batches(self._count_rooms)
        self._players = _Batches(self._players_of)
        self.server_id = store.players.server_id

    @property
    def append_rate(self) -> float:
        """Appends a second, as an exponential moving average."""
        return self._append_rate * exp(self._rate_at - time.monotonic())

    async def run(self, work: Callable[[Store], _T]) -> _T:
        """Raises `StorageError` if the database hangs, in which case the work may yet be done."""
        async with database_timeout(_SECONDS_TO_ANSWER):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._store)

    def append(self, append: Append) -> asyncio.Future[bool]:
        """True once it is committed, and False if another writer got there first. Raises `StorageError`."""
        return self._appends.add(append)

    async def read(self, code: str, after: int = 0) -> list[Entry]:
        return await self._reads.add((code, after))

    async def snapshot(self, code: str) -> str | None:
        return await self._snapshots.add(code)

    async def count_rooms(self) -> int:
        return await self._counts.add(None)

    async def player_of(self, device: str) -> Player | None:
        return await self._players.add(device)

    async def delete_room(self, code: str, version: int) -> bool:
        """Deletes a long log in parts, so that other rooms can move in between. False if it has grown meanwhile."""
        while version > FACTS_A_DELETION and await self.run(partial(Store.shorten_log, code=code, version=version)):
            version -= FACTS_A_DELETION
        return await self.run(partial(Store.delete_room, code=code, version=version))

    async def close(self) -> None:
        for batches in (self._appends, self._reads, self._snapshots, self._counts, self._players):
            await batches.finish()
        await asyncio.wrap_future(self._thread.submit(self._store.close))
        self._thread.shutdown()

    async def _append(self, batch: Sequence[Append]) -> Sequence[bool | StorageError]:
        self._append_rate, self._rate_at = self.append_rate + len(batch), time.monotonic()
        try:
            with metrics.COMMITS.time():
                outcomes = await self.run(lambda store: store.append(batch))
        except ConstraintError as error:
            # One room's damaged rows must fail no other room's move.
            return [(await self._append([each]))[0] for each in batch] if len(batch) > 1 else [error]
        stored = [append for append, won in zip(batch, outcomes, strict=True) if won]
        metrics.FACTS.inc(sum(len(append.entries) for append in stored))
        if finished := sum(append.match is not None for append in stored):
            metrics.MATCHES.inc(finished)
            self.match_finished.set()
        return outcomes

    async def _read(self, batch: Sequence[tuple[str, int]]) -> list[list[Entry] | StorageError]:
        return await self.run(lambda store: store.read(batch))

    async def _snapshots_of(self, codes: Sequence[str]) -> list[str | None]:
        return await self.run(lambda store: store.snapshots(codes))

    async def _count_rooms(self, batch: Sequence[None]) -> list[int]:
        return [await self.run(Store.count_rooms)] * len(batch)

    async def _players_of(self, devices: Sequence[str]) -> list[Player | None]:
        found = await self.run(lambda store: store.players.of_devices(devices))
        return list(map(found.get, devices))


class _Batches(Generic[_Request, _T]):
    """Where `serve` gives an error for one request, only that request fails."""

    def __init__(self, serve: Callable[[Sequence[_Request]], Awaitable[Sequence[_T | StorageError]]]) -> None:
        self._serve = serve
        self._gathered: list[tuple[_Request, asyncio.Future[_T]]] = []
        self._worker: asyncio.Task[None] | None = None

    def add(self, request: _Request) -> asyncio.Future[_T]:
        """The request is made even if its future is cancelled."""
        answer: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._gathered.append((request, answer))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return answer

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        while self._gathered:
            batch, self._gathered = self._gathered[:_LARGEST_BATCH], self._gathered[_LARGEST_BATCH:]
            next_at = time.monotonic() + _SECONDS_BETWEEN_BATCHES
            await self._answer(batch)
            # Under load, waiting a moment makes the next batch larger. A lone request is never delayed.
            if len(batch) + len(self._gathered) > 1:
                await asyncio.sleep(next_at - time.monotonic())

    async def _answer(self, batch: list[tuple[_Request, asyncio.Future[_T]]]) -> None:
        outcomes: Sequence[_T | Exception]
        try:
            outcomes = await self._serve([request for request, _ in batch])
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)
