"""Where batches are played. This module has the choice, and the executor that needs no other process."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Protocol

from take6.arena.playing import Batch, Plan, play_batch


class Executor(Protocol):
    def workers(self) -> int:
        """How many batches can be played at once just now."""
        ...

    def submit(self, rotations: range) -> Callable[[], Batch]:
        """Hands in a batch, and gives the function that waits for it. Either may raise `ArenaError`."""
        ...


class InProcess:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def workers(self) -> int:
        return 1

    def submit(self, rotations: range) -> Callable[[], Batch]:
        return partial(play_batch, self._plan, rotations)


def open_executor(plan: Plan, workers: int, scheduler: str | None) -> AbstractContextManager[Executor]:
    if scheduler is not None:
        from take6.arena.cluster import open_cluster

        return open_cluster(plan, scheduler)
    if workers == 1:
        return nullcontext(InProcess(plan))
    from take6.arena.processes import open_processes

    return open_processes(plan, workers)
