"""The routes under /api/study, which only the page uses."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import lru_cache, partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel

from take6.records import RecordError, parse_record
from take6.rules import IllegalMoveError, Match
from take6.server.protocol.messages import key_of
from take6.server.protocol.study import (
    LARGEST_UPLOAD,
    Advice,
    AskCoach,
    Lesson,
    Replay,
    ReviewBegan,
    Trouble,
    TroubleReason,
)
from take6.server.study.analyst import Analyst
from take6.server.study.replays import replay_of
from take6.server.study.tutorial import EXERCISES, MOST_PICKS, lesson_after
from take6.server.study.verdicts import Review, advise
from take6.tables.refusals import RefusedError
from take6.tables.table import Table

_STATUS = {"bad_record": 422, "too_large": 413, "unfinished": 409, "no_coach": 403, "not_asked": 409, "busy": 429}
Number = Annotated[int, Query(ge=0)]


class TroubleError(Exception):
    def __init__(self, reason: TroubleReason, detail: str) -> None:
        self.trouble = Trouble(reason=reason, detail=detail)


def refuse(_: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, TroubleError)
    return JSONResponse(error.trouble.model_dump(), _STATUS[error.trouble.reason])


def study_routes(find_table: Callable[[str], Awaitable[Table]], analyst: Analyst) -> APIRouter:
    router = APIRouter(prefix="/api/study")

    @router.post("/replay")
    async def replay(match: Annotated[Match, Depends(_uploaded)], deal: Number) -> Replay:
        _check(deal, len(match.deals), "deal")
        return await asyncio.to_thread(replay_of, match, deal)

    @router.post("/review")
    async def review(match: Annotated[Match, Depends(_uploaded)], deal: Number, seat: Number) -> StreamingResponse:
        _check(deal, len(match.deals), "deal")
        _check(seat, len(match.players), "seat")
        if match.deals[deal].scores is None:
            raise TroubleError("unfinished", "A deal has no review until it is over")
        lines = (line.model_dump_json() + "\n" async for line in _review(analyst, match, deal, seat))
        return StreamingResponse(lines, media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})

    @router.post("/coach")
    async def coach(asked: AskCoach) -> Advice:
        try:
            table = await find_table(asked.code)
        except RefusedError:
            raise TroubleError("no_coach", "This device has no seat with hints") from None
        member, game = table.member_with(key_of(asked.token)), table.running
        seat = game.seat_of(member.id) if game and member else None
        if game is None or seat is None or not table.coached:
            raise TroubleError("no_coach", "This device has no seat with hints")
        if seat not in game.waiting or game.between_deals:
            raise TroubleError("not_asked", "The table is not waiting for a move from this seat")
        options = await analyst.run(partial(advise, game.match.view(seat)))
        return Advice(prompt=game.prompt_id(seat), options=options)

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


async def _uploaded(request: Request) -> Match:
    record = bytearray()
    async for chunk in request.stream():
        record += chunk
        if len(record) > LARGEST_UPLOAD:
            raise TroubleError("too_large", f"The page opens records of up to {LARGEST_UPLOAD:,} bytes")
    try:
        return await asyncio.to_thread(_parsed, bytes(record))
    except RecordError as error:
        raise TroubleError("bad_record", str(error)) from None


@lru_cache(maxsize=4)
def _parsed(record: bytes) -> Match:
    """Everyone at a table asks about the same record at about the same time."""
    return parse_record(record)


def _check(number: int, count: int, name: str) -> None:
    if number >= count:
        raise TroubleError("bad_record", f"There is no {name} {number}: this record's are 0 to {count - 1}")


async def _review(analyst: Analyst, match: Match, deal: int, seat: int) -> AsyncIterator[BaseModel]:
    """One job at a time, so that all who ask take turns."""
    if not analyst.ready:
        yield ReviewBegan(decisions=0, compiling=True)
    review = await analyst.run(partial(Review, match, deal, seat))
    yield ReviewBegan(decisions=len(review.occasions), compiling=False)
    for occasion in review.occasions:
        yield await analyst.run(partial(review.judge, occasion))
    yield review.split()
