"""Playing on a Dask cluster, whose scheduler gives a lost worker's batches to the others."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from take6.arena.errors import ArenaError, described, missing_extra
from take6.arena.playing import Batch, Plan, Table, play_batch
from take6.arena.runners import pool
from take6.arena.runners.runner import LOGGER
from take6.arena.sources import InFile
from take6.records.errors import printable

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 60
SECONDS_BETWEEN_COUNTS = 2


class Cluster:
    def __init__(self, plan: Plan, client: Any) -> None:
        entrants = (
            replace(entrant, source=entrant.source.with_helpers()) if isinstance(entrant.source, InFile) else entrant
            for entrant in plan.entrants
        )
        self._plan = replace(plan, entrants=tuple(entrants))
        self._client = client
        self._threads = 1
        self._next_count = 0.0

    def workers(self) -> int:
        if time.monotonic() >= self._next_count:
            with _explained("The cluster failed"):
                self._threads = max(1, sum(self._client.nthreads().values()))
            self._next_count = time.monotonic() + SECONDS_BETWEEN_COUNTS
        return self._threads

    def submit(self, tables: Sequence[Table]) -> Callable[[], Batch]:
        with _explained("The cluster failed"):
            # Inside a partial, Dask doesn't search the plan for futures and keys.
            return partial(_result, self._client.submit(partial(play_batch, self._plan, tables), pure=False))


@contextmanager
def open_cluster(plan: Plan, address: str) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError as error:
        raise missing_extra("Dask", "cluster") from error
    connect: Any = distributed.Client
    with _explained(f"No Dask scheduler answers at {printable(address)}"):
        client = connect(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    try:
        with _explained(f"The cluster at {printable(address)} has no workers"):
            client.wait_for_workers(1, timeout=SECONDS_FOR_A_WORKER)
            client.forward_logging(LOGGER)
        yield Cluster(plan, client)
    finally:
        with suppress(Exception):
            client.unforward_logging(LOGGER)
            client.run(pool.close, plan.run, wait=True, on_error="ignore")
        client.close()


def _result(future: Any) -> Batch:
    with _explained("The cluster failed"):
        batch: Batch = future.result()
    return batch


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except ArenaError:
        raise
    except Exception as error:
        raise ArenaError("cluster", f"{what} ({described(error)})") from error
