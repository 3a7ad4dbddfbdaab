"""The store, as the event loop uses it: on one thread, with the appends that arrive together in one commit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from take6.storage import Append, Store

_T = TypeVar("_T")


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "journal")
        self._gathered: list[tuple[Append, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[Store], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._store)

    async def append(self, append: Append) -> bool:
        """True once it is committed, and False if another writer got there first. Raises `StorageError`."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._gathered.append((append, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await asyncio.shield(stored)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self.run(Store.close)
        self._thread.shutdown()

    async def _write(self) -> None:
        while self._gathered:
            batch, self._gathered = self._gathered, []
            await self._commit(batch)

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[bool]]]) -> None:
        try:
            outcomes = await self.run(lambda store: store.append([append for append, _ in batch]))
        except Exception as error:
            for _, stored in batch:
                stored.set_exception(error)
        else:
            for (_, stored), won in zip(batch, outcomes, strict=True):
                stored.set_result(won)
