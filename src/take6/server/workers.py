"""The queues for bots' moves and analysis, which run in worker processes since they would hold the server's GIL."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, partial
from typing import TypeAlias, TypeVar

from anyio.from_thread import BlockingPortal, start_blocking_portal

from take6.ai.precompile import BackgroundCompiler, EntryPoint
from take6.rooms.refusals import RefusedError
from take6.server.hosted import HostedBots
from take6.server.worker_process import Outcome, in_idle_time, run_in_process

_T = TypeVar("_T")
Charge: TypeAlias = Callable[[float], object]
"""It is told the processor seconds that a job took, even one that failed or was given up."""

MOST_CLIENTS = 100
MOST_JOBS_EACH = 8
_JOBS_BEFORE_BACKGROUND = 200
"""Background work waits for the clients', but for no more than this many jobs."""
log = logging.getLogger("take6")


class Workers:
    """A job is pickled, as is its result: pass a module's function, or a `partial` of one.

    There are `count` workers for bots' moves and as many for all else, so that no move waits for a review.
    """

    def __init__(
        self, count: int, hosted: HostedBots | None = None, is_busy: Callable[[], bool] = lambda: False
    ) -> None:
        self._is_busy = is_busy
        self.hosted = hosted or HostedBots()
        self._count = self._free = count
        self._moves = 0
        self._cleanup = ExitStack()
        self._move_workers = asyncio.Semaphore(count)
        self._by_client: dict[str, deque[asyncio.Future[None]]] = {}
        self._background: deque[asyncio.Future[None]] = deque()
        self._passed_over = 0
        self._compiler = BackgroundCompiler()
        self._compiled: dict[EntryPoint, asyncio.Future[bool]] = {}

    @property
    def waiting(self) -> int:
        return max(0, self._moves - self._count) + sum(map(len, self._by_client.values()))

    @property
    def effort(self) -> float:
        """For the next bot's move, so that the whole queue takes about as long as one move at full effort."""
        return self._count / max(self._count, self._moves + 1)

    async def run_move(self, job: Callable[[], _T]) -> _T:
        """Runs a bot's move. A room has one at a time, which bounds this queue."""
        self._moves += 1
        try:
            async with self._move_workers:
                return (await asyncio.wrap_future(self._moves_loop.start_task_soon(run_in_process, job))).result()
        finally:
            self._moves -= 1

    @cached_property
    def _moves_loop(self) -> BlockingPortal:
        """AnyIO keeps a pool of processes for each event loop, so study never takes one that has loaded the bots."""
        return self._cleanup.enter_context(start_blocking_portal())

    async def run_for(self, client: str, job: Callable[[], _T], charge: Charge | None = None) -> _T:
        """Runs a client's job, round robin among clients. Refuses with `busy` when too much is waiting."""
        if (
            len(self._by_client.get(client, ())) >= MOST_JOBS_EACH
            or len(self._by_client.keys() - {client}) >= MOST_CLIENTS
        ):
            raise RefusedError("busy")
        return await self._run(job, self._by_client.setdefault(client, deque()), charge)

    async def run_in_background(self, job: Callable[[], _T]) -> _T:
        """Runs a job that nobody is waiting for. A process has one at a time.

        On a busy server it gets only idle time, since even at a low priority it would keep moves waiting for a core.
        It may then take very long, so it doesn't count among the workers that the clients share.
        """
        if self._is_busy():
            return (await asyncio.shield(run_in_process(partial(in_idle_time, job)))).result()
        return await self._run(job, self._background, None)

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
        self._cleanup.close()

    async def _run(self, job: Callable[[], _T], queue: deque[asyncio.Future[None]], charge: Charge | None) -> _T:
        waiter: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        queue.append(waiter)
        self._dispatch()
        try:
            await waiter
        except asyncio.CancelledError:
            if not waiter.cancelled():
                self._release()
            raise
        # Cancelling a job would kill its worker, and the next one takes seconds to start.
        return (await asyncio.shield(self._finish(job, charge))).result()

    async def _finish(self, job: Callable[[], _T], charge: Charge | None) -> Outcome[_T]:
        try:
            outcome = await run_in_process(job)
        finally:
            self._release()
        if charge:
            charge(outcome.seconds)
        return outcome

    def _log_failure(self, compiled: asyncio.Future[bool]) -> None:
        if not compiled.cancelled() and not compiled.result():
            log.error("Compiling in the background failed, so a worker will compile: %s", self._compiler.last_output)

    def _release(self) -> None:
        self._free += 1
        self._dispatch()

    def _dispatch(self) -> None:
        while self._free and (self._by_client or self._background):
            waiter = self._next_waiter()
            if not waiter.cancelled():
                self._free -= 1
                waiter.set_result(None)

    def _next_waiter(self) -> asyncio.Future[None]:
        if self._background and (self._passed_over >= _JOBS_BEFORE_BACKGROUND or not self._by_client):
            self._passed_over = 0
            return self._background.popleft()
        self._passed_over += bool(self._background)
        client = next(iter(self._by_client))
        waiters = self._by_client.pop(client)
        if len(waiters) > 1:
            self._by_client[client] = waiters
        return waiters.popleft()
