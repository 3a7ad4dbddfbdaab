"""The routes under /api/study, which only the page uses."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ValidationError

from take6.analysis import Decision, fortune, prepare
from take6.rules import IllegalMoveError, View
from take6.rules.ruleset import MOST_PLAYERS
from take6.server.door import table_with_code
from take6.server.hub import Hub
from take6.server.limits import Limits, address_of
from take6.server.pool import Pool
from take6.server.protocol.messages import LARGEST_MESSAGE, key_of
from take6.server.protocol.study import LARGEST_UPLOAD, Advice, AskCoach, Lesson, ReviewBegan, Split, TroubleError
from take6.server.study import jobs
from take6.server.study.tutorial import EXERCISES, MOST_PICKS, lesson_after
from take6.tables.refusals import RefusedError
from take6.tables.table import Table

_NO_COACH = "This device has no seat with hints"
_requests = count()
Number = Annotated[int, Query(ge=0)]
Address = Annotated[str, Depends(address_of)]


def study_routes(hub: Hub, limits: Limits) -> APIRouter:
    router, pool = APIRouter(prefix="/api/study"), hub.pool

    @router.post("/warm", status_code=204)
    async def warm() -> None:
        """A page asks when its match begins, so that no hint or review has to wait for the compiler."""
        pool.warm(prepare)

    @router.post("/replay")
    async def replay(request: Request, address: Address, deal: Number) -> Response:
        limits.spend("uploads", address)
        job = partial(jobs.replay, await _body(request, LARGEST_UPLOAD), deal)
        return Response(await pool.ask(_asker(request), job), media_type="application/json")

    @router.post("/review")
    async def review(request: Request, address: Address, deal: Number, seat: Number) -> StreamingResponse:
        limits.spend("reviews", address)
        record, asker = await _body(request, LARGEST_UPLOAD), _asker(request)
        total, score = await pool.ask(asker, partial(jobs.survey, record, deal, seat))
        lines = _review(pool, asker, partial(jobs.judge, record, deal, seat), total, score)
        return StreamingResponse(lines, media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})

    @router.post("/coach")
    async def coach(request: Request, address: Address) -> Advice:
        try:
            asked = AskCoach.model_validate_json(await _body(request, LARGEST_MESSAGE))
            key = key_of(asked.token)
            prompt, view = _coached((await table_with_code(asked.code, key, address, hub, limits)).table, key)
        except (RefusedError, ValidationError) as error:
            if isinstance(error, RefusedError) and error.reason == "too_often":
                raise
            raise TroubleError("no_coach", _NO_COACH) from None
        await pool.warm(prepare)
        return Advice(prompt=prompt, options=await pool.ask(_asker(request), partial(jobs.advise, view)))

    @router.get("/lessons/{number}")
    def lesson(
        number: Annotated[int, Path(ge=0, lt=len(EXERCISES))],
        pick: Annotated[tuple[int, ...], Query(max_length=MOST_PICKS)] = (),
    ) -> Lesson:
        try:
            return lesson_after(number, pick)
        except IllegalMoveError as error:
            raise TroubleError("not_asked", str(error)) from None

    return router


def _asker(request: Request) -> str:
    """A table's players share an address, so it gets as many places in the queue as a table has seats."""
    return f"{address_of(request)} {next(_requests) % MOST_PLAYERS}"


async def _body(request: Request, largest: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            raise TroubleError("too_large", f"This request may have {largest:,} bytes at most")
    return bytes(body)


def _coached(table: Table, key: str) -> tuple[int, View]:
    """The id of the prompt that the device's seat has to answer, and what that seat knows."""
    member, game = table.member_with(key), table.running
    seat = game.seat_of(member.id) if game and member else None
    if game is None or seat is None or not table.coached:
        raise TroubleError("no_coach", _NO_COACH)
    if seat not in game.waiting or game.between_deals:
        raise TroubleError("not_asked", "The table is not waiting for a move from this seat")
    return game.prompt_id(seat), game.match.view(seat)


async def _review(
    pool: Pool, asker: str, judge: Callable[[int], tuple[Decision, str]], total: int, score: int
) -> AsyncIterator[str]:
    """One job at a time, so that all who ask take turns."""
    yield ReviewBegan(decisions=total, compiling=not pool.warm(prepare).done()).model_dump_json() + "\n"
    await pool.warm(prepare)
    decisions = []
    for number in range(total):
        decision, verdict = await _patiently(pool, asker, partial(judge, number))
        decisions.append(decision)
        yield verdict + "\n"
    yield Split(**fortune(decisions, score)._asdict()).model_dump_json() + "\n"


async def _patiently(pool: Pool, asker: str, job: Callable[[], tuple[Decision, str]]) -> tuple[Decision, str]:
    """A review that has begun can no longer be refused, so it waits for room."""
    while True:
        with suppress(RefusedError):
            return await pool.ask(asker, job)
        await asyncio.sleep(1)
