"""Worker processes of low priority for bots' moves and analysis, which would otherwise hold the server's GIL."""

import asyncio
import logging
import os
import sys
from collections import deque
from collections.abc import Callable
from functools import cache
from threading import Thread
from time import sleep
from typing import TypeVar

from anyio import CapacityLimiter, to_process

from take6.ai.precompile import BackgroundCompiler, EntryPoint
from take6.ai.priority import lower_priority
from take6.rooms.refusals import RefusedError
from take6.server.hosted import HostedBots

_T = TypeVar("_T")

MOST_CLIENTS = 100
MOST_JOBS_EACH = 8
_MOVES_IN_A_ROW = 50
"""Bots use all the time that they are given, so after this many moves a client's job gets a turn."""
_JOBS_BEFORE_BACKGROUND = 200
"""Background work waits for all else, but for no more than this many jobs."""
log = logging.getLogger("take6")


class Workers:
    """A job is pickled, as is its result: pass a module's function, or a `partial` of one. Keep it under a second."""

    def __init__(self, count: int, hosted: HostedBots | None = None) -> None:
        self.hosted = hosted or HostedBots()
        self._count = self._free = count
        self._moves: deque[asyncio.Future[None]] = deque()
        self._by_client: dict[str, deque[asyncio.Future[None]]] = {}
        self._background: deque[asyncio.Future[None]] = deque()
        self._moves_in_a_row = self._passed_over = 0
        self._compiler = BackgroundCompiler()
        self._compiled: dict[EntryPoint, asyncio.Future[bool]] = {}

    @property
    def waiting(self) -> int:
        return len(self._moves) + sum(map(len, self._by_client.values()))

    @property
    def effort(self) -> float:
        """For the next bot's move, so that the whole queue takes about as long as one move at full effort."""
        return self._count / max(self._count, self._count - self._free + len(self._moves) + 1)

    async def run_move(self, job: Callable[[], _T]) -> _T:
        """Runs a bot's move, ahead of the clients' jobs. A room has one at a time, which bounds this queue."""
        return await self._run(job, self._moves)

    async def run_for(self, client: str, job: Callable[[], _T]) -> _T:
        """Runs a client's job, round robin among clients. Refuses with `busy` when too much is waiting."""
        if (
            len(self._by_client.get(client, ())) >= MOST_JOBS_EACH
            or len(self._by_client.keys() - {client}) >= MOST_CLIENTS
        ):
            raise RefusedError("busy")
        return await self._run(job, self._by_client.setdefault(client, deque()))

    async def run_in_background(self, job: Callable[[], _T]) -> _T:
        """Runs a job that nobody is waiting for. A process has one at a time."""
        return await self._run(job, self._background)

    def compiled(self, kernel: EntryPoint) -> asyncio.Future[bool]:
        """Done once the workers can load the kernel from the cache, or will have to compile it themselves."""
        if kernel not in self._compiled:
            self._compiled[kernel] = asyncio.wrap_future(self._compiler.request(kernel))
            self._compiled[kernel].add_done_callback(self._log_failure)
        return asyncio.shield(self._compiled[kernel])

    def close(self) -> None:
        for future in self._compiled.values():
            future.cancel()
        self._compiler.close()
        self.hosted.close()

    async def _run(self, job: Callable[[], _T], queue: deque[asyncio.Future[None]]) -> _T:
        waiter: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        queue.append(waiter)
        self._dispatch()
        try:
            await waiter
        except asyncio.CancelledError:
            if not waiter.cancelled():
                self._release()
            raise
        running = asyncio.create_task(_run_in_process(job))
        running.add_done_callback(self._release)
        # Cancelling a job would kill its worker, and the next one takes seconds to start.
        return await asyncio.shield(running)

    def _log_failure(self, compiled: asyncio.Future[bool]) -> None:
        if not compiled.cancelled() and not compiled.result():
            log.error("Compiling in the background failed, so a worker will compile: %s", self._compiler.last_output)

    def _release(self, _: object = None) -> None:
        self._free += 1
        self._dispatch()

    def _dispatch(self) -> None:
        while self._free and (self._moves or self._by_client or self._background):
            waiter = self._next_waiter()
            if not waiter.cancelled():
                self._free -= 1
                waiter.set_result(None)

    def _next_waiter(self) -> asyncio.Future[None]:
        if self._background and (self._passed_over >= _JOBS_BEFORE_BACKGROUND or not (self._moves or self._by_client)):
            self._passed_over = 0
            return self._background.popleft()
        self._passed_over += bool(self._background)
        if self._moves and (self._moves_in_a_row < _MOVES_IN_A_ROW or not self._by_client):
            self._moves_in_a_row += 1
            return self._moves.popleft()
        self._moves_in_a_row = 0
        client = next(iter(self._by_client))
        waiters = self._by_client.pop(client)
        if len(waiters) > 1:
            self._by_client[client] = waiters
        return waiters.popleft()


async def _run_in_process(job: Callable[[], _T]) -> _T:
    # `Workers` limits how many jobs run, so AnyIO's shared limiter is bypassed.
    return await to_process.run_sync(_as_a_worker, os.getpid(), job, limiter=CapacityLimiter(1))


def _as_a_worker(server: int, job: Callable[[], _T]) -> _T:
    _initialize_worker(server)
    return job()


@cache
def _initialize_worker(server: int) -> None:
    lower_priority()
    if sys.platform != "win32":
        Thread(target=_end_with, args=(server,), daemon=True).start()


def _end_with(server: int) -> None:
    """Exits when the server is gone. An idle worker sees its pipe close, but a busy one would not."""
    while os.getppid() == server:
        sleep(1)
    os._exit(1)
