"""A time limit for code that blocks."""

import threading
import time
from collections.abc import Callable
from math import inf


class Watchdog:
    """Calls `expired` on a thread of its own when a `with` block lasts too long.

    Entering a block wakes no thread, since the thread never sleeps for longer than the limit.
    """

    def __init__(self, seconds: float, expired: Callable[[], None]) -> None:
        self.extra_seconds = 0.0
        """For the next block only."""
        self._seconds, self._expired, self._deadline = seconds, expired, inf
        self._lock, self._closed = threading.Lock(), threading.Event()
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()

    def __enter__(self) -> None:
        self._deadline, self.extra_seconds = time.monotonic() + self._seconds + self.extra_seconds, 0.0

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._deadline = inf

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        while not self._closed.wait(min(self._seconds, self._deadline - time.monotonic())):
            with self._lock:
                if time.monotonic() >= self._deadline:
                    self._deadline = inf
                    self._expired()
