"""Keeps runners from one rotation to the next, so that a bot's process starts once in each worker."""

import atexit
import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from take6.arena.errors import ArenaError
from take6.arena.runners.runner import Runner

MOST_KEPT = 64

_kept: dict[tuple[str, Hashable], Runner] = {}
"""By run and bot, the least recently used first."""
_in_use: dict[Runner, str] = {}
_closed_runs = deque[str | None](maxlen=100)
"""A cluster's worker may still have batches of a run that has been stopped."""
_lock = threading.Lock()


@contextmanager
def borrowed(run: str, bot: Hashable, make: Callable[[], Runner]) -> Iterator[Runner]:
    with _lock:
        if run in _closed_runs:
            raise ArenaError("stopped", "The run has been stopped")
        runner = _kept.pop((run, bot), None) or make()
        _in_use[runner] = run
    try:
        yield runner
    finally:
        runner.forget_failures()
        with _lock:
            del _in_use[runner]
            unwanted = runner if run in _closed_runs else _keep(run, bot, runner)
        if unwanted:
            unwanted.close()


def _keep(run: str, bot: Hashable, runner: Runner) -> Runner | None:
    """Gives any runner that has to make room."""
    unwanted = _kept.pop((run, bot), None)
    _kept[run, bot] = runner
    if len(_kept) <= MOST_KEPT:
        return unwanted
    # A league comes back to each bot in turn, so its least recently used is the next that it needs.
    oldest = next(iter(_kept))
    return _kept.pop((run, bot) if oldest[0] == run else oldest)


@atexit.register
def close(run: str | None = None) -> None:
    """Those of one run, or all."""
    with _lock:
        _closed_runs.append(run)
        idle = [_kept.pop(key) for key in list(_kept) if run in (None, key[0])]
        busy = [runner for runner, its_run in _in_use.items() if run in (None, its_run)]
    for runner in busy:
        runner.abort()
    for runner in idle:
        runner.close()
