"""Where reviews and hints are worked out."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_T = TypeVar("_T")


class Analyst:
    """Runs small jobs off the event loop, in the order asked."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1)
        self.ready = False

    async def run(self, job: Callable[[], _T]) -> _T:
        if not self.ready:
            await asyncio.get_running_loop().run_in_executor(self._pool, _prepare)
            self.ready = True
        return await asyncio.get_running_loop().run_in_executor(self._pool, job)


def _prepare() -> None:
    from take6.analysis import prepare

    prepare()
