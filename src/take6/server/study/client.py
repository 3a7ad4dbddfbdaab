"""Whoever asks for a replay, a review, a hint or a puzzle."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import TypeVar

from anyio import BrokenWorkerProcess
from starlette.requests import HTTPConnection

from take6.rooms.refusals import RefusedError
from take6.rules.ruleset import MOST_PLAYERS
from take6.server.limits import Limits, address_of
from take6.server.protocol.study import StudyError
from take6.server.workers import Workers

_T = TypeVar("_T")
_requests = count()


class StudyClient:
    """Runs one request's jobs, and counts their processor time against its address."""

    def __init__(self, request: HTTPConnection, workers: Workers, limits: Limits) -> None:
        address = address_of(request)
        self._check = partial(limits.check, "study_seconds", address)
        self._workers, self._charge = workers, partial(limits.charge, "study_seconds", address)
        # Checked here too, so that a route can be refused before it stores a hint.
        self._check()
        # The players at a party share an address, so it counts as one client for each seat of a table.
        self._key = f"{address} {next(_requests) % MOST_PLAYERS}"

    async def run(self, job: Callable[[], _T]) -> _T:
        self._check()
        try:
            return await self._workers.run_for(self._key, job, self._charge)
        except BrokenWorkerProcess:
            raise StudyError("failed", "Each worker process that tried this job has died") from None

    async def run_when_free(self, job: Callable[[], _T]) -> _T:
        """A review that has begun can no longer be refused, so it waits until the queue and the limit allow it."""
        while True:
            with suppress(RefusedError):
                return await self.run(job)
            await asyncio.sleep(1)
