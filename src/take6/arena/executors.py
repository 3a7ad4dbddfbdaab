"""Where batches are played, and how tables are shared out among the workers."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import islice
from typing import Protocol

from take6.arena.playing import Batch, Plan, Table, play_batch
from take6.arena.runners import pool

BATCH_SECONDS = 0.25
LARGEST_BATCH = 64
BATCHES_AHEAD = 4
"""For each worker. Batches are counted in order, so the others need work while a slow one holds up the count."""


class Executor(Protocol):
    def workers(self) -> int:
        """How many batches can be played at once just now."""
        ...

    def submit(self, tables: Sequence[Table]) -> Callable[[], Batch]:
        """Hands in a batch, and gives the function that waits for it. Either may raise `ArenaError`."""
        ...


class InProcess:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def workers(self) -> int:
        return 1

    def submit(self, tables: Sequence[Table]) -> Callable[[], Batch]:
        return partial(play_batch, self._plan, tables)


def open_executor(plan: Plan, workers: int, scheduler: str | None) -> AbstractContextManager[Executor]:
    if scheduler is not None:
        from take6.arena.cluster import open_cluster

        return open_cluster(plan, scheduler)
    if workers == 1:
        return _in_process(plan)
    from take6.arena.processes import open_processes

    return open_processes(plan, workers)


@contextmanager
def _in_process(plan: Plan) -> Iterator[InProcess]:
    try:
        yield InProcess(plan)
    finally:
        pool.close(plan.run)


def batches_in_order(executor: Executor, tables: Iterator[Table], count: int) -> Iterator[Batch]:
    """The first `count` tables, with only a few batches under way.

    A batch's size follows the bots' speed, and has no bearing on the result.
    """
    under_way: deque[Callable[[], Batch]] = deque()
    size = ahead = 1
    while count or under_way:
        workers = executor.workers()
        while count and len(under_way) < ahead * workers:
            # Smaller towards the end, so that all workers finish together.
            share = max(1, min(size, count // (2 * workers)))
            under_way.append(executor.submit(list(islice(tables, share))))
            count -= share
        batch = under_way.popleft()()
        size = min(LARGEST_BATCH, round(BATCH_SECONDS * len(batch.rotations) / max(batch.seconds, 1e-6)))
        # Few at first, since a league withdraws most faulty bots at their first table and then plans anew.
        ahead = min(ahead + 1, BATCHES_AHEAD)
        yield batch
