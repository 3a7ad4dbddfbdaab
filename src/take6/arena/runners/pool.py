"""Keeps runners from one rotation to the next, so that a bot's process starts once in each worker."""

import atexit
import threading
from collections.abc import Hashable

from take6.arena.runners.runner import Runner

MOST_KEPT = 64

_kept: dict[tuple[str, Hashable], Runner] = {}
"""By run and bot, the least recently used first."""
_lock = threading.Lock()


def take(run: str, bot: Hashable) -> Runner | None:
    with _lock:
        return _kept.pop((run, bot), None)


def keep(run: str, bot: Hashable, runner: Runner) -> None:
    with _lock:
        unwanted = _kept.pop((run, bot), None)
        _kept[run, bot] = runner
        if len(_kept) > MOST_KEPT:
            # A league comes back to each bot in turn, so its least recently used is the next that it needs.
            oldest = next(iter(_kept))
            unwanted = _kept.pop((run, bot) if oldest[0] == run else oldest)
    if unwanted:
        unwanted.close()


@atexit.register
def close(run: str | None = None) -> None:
    """Those of one run, or all."""
    with _lock:
        runners = [_kept.pop(key) for key in list(_kept) if run in (None, key[0])]
    for runner in runners:
        runner.close()
