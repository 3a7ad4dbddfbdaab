"""Running one job in a worker process of low priority."""

import logging
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from threading import Thread
from typing import Generic, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from take6.ai.priority import lower_priority

_T = TypeVar("_T")
MOST_TRIES = 3
log = logging.getLogger("take6")


@dataclass(frozen=True)
class Outcome(Generic[_T]):
    value: _T | Exception
    seconds: float = 0.0
    """Of processor time or, if the workers died, by the clock."""

    def result(self) -> _T:
        if isinstance(self.value, Exception):
            raise self.value
        return self.value


async def run_in_process(job: Callable[[], _T]) -> Outcome[_T]:
    """A job whose worker dies, as when memory runs short, is tried again in another."""
    tries, began = 0, time.monotonic()
    while True:
        tries += 1
        try:
            # `Workers` limits how many jobs run, so AnyIO's shared limiter is bypassed.
            return await to_process.run_sync(_as_a_worker, os.getpid(), job, limiter=CapacityLimiter(1))
        except BrokenWorkerProcess as error:
            if tries == MOST_TRIES:
                return Outcome(error, time.monotonic() - began)
            log.warning("A worker process has died, so its job is tried again")


def in_idle_time(job: Callable[[], _T]) -> _T:
    """In a worker, runs the job only while a core has nothing else to do. Only Linux can."""
    return _idle_thread().submit(job).result()


@cache
def _idle_thread() -> ThreadPoolExecutor:
    """A thread of its own, since only root may raise a priority again."""
    return ThreadPoolExecutor(1, initializer=_use_idle_scheduling)


def _use_idle_scheduling() -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _as_a_worker(server: int, job: Callable[[], _T]) -> Outcome[_T]:
    _initialize_worker(server)
    began = time.process_time()
    try:
        return Outcome(job(), time.process_time() - began)
    except Exception as error:
        return Outcome(error, time.process_time() - began)


@cache
def _initialize_worker(server: int) -> None:
    lower_priority()
    if sys.platform != "win32":
        Thread(target=_end_with, args=(server,), daemon=True).start()


def _end_with(server: int) -> None:
    """Exits when the server is gone. An idle worker sees its pipe close, but a busy one would not."""
    while os.getppid() == server:
        time.sleep(1)
    os._exit(1)
