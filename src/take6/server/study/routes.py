"""The routes under /api/study, which only the page uses."""

import asyncio
import time
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ValidationError

from take6.rooms.decide_game import note_hint
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Room
from take6.rules import IllegalMoveError, Seat, View
from take6.server.admission import caller_of, room_with_code
from take6.server.bodies import body_of
from take6.server.limits import Limits, address_of
from take6.server.protocol.messages import LARGEST_MESSAGE
from take6.server.protocol.players import MatchId
from take6.server.protocol.study import (
    LARGEST_UPLOAD,
    Advice,
    AskCoach,
    Examples,
    ExerciseState,
    ReviewBegan,
    StudyError,
)
from take6.server.registry import RoomRegistry
from take6.server.study import jobs
from take6.server.study.client import StudyClient
from take6.server.study.tutorial import EXERCISES, MOST_PICKS, exercise_after
from take6.server.workers import Workers

_NO_COACH = "This device has no seat with hints"
_LINES = "application/x-ndjson"
Number = Annotated[int, Query(ge=0, le=10**6)]
Address = Annotated[str, Depends(address_of)]


def study_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router, workers, store = APIRouter(prefix="/api/study"), registry.workers, registry.store

    @router.post("/warm", status_code=204)
    async def warm() -> None:
        """A page asks when its match begins, so that no hint or review has to wait for the compiler."""
        workers.compiled("rollouts")

    async def record_of(request: Request, match: MatchId | None = None) -> bytes:
        """That of a match which the server has filed, or else the one that the request brings."""
        if match is None:
            return await body_of(request, LARGEST_UPLOAD)
        if record := await store.run(lambda store: store.record(match)):
            return record.encode()
        raise HTTPException(404, "No finished match has this id.")

    async def stored_decisions(match: str | None, seat: Seat, deal: int) -> str | None:
        return match and await store.run(lambda store: store.reviews.decisions(match, seat, deal))

    @router.post("/replay")
    async def replay(request: Request, address: Address, deal: Number, match: MatchId | None = None) -> Response:
        limits.spend("uploads", address)
        job = partial(jobs.replay, await record_of(request, match), deal)
        return Response(await StudyClient(request, workers, limits).run(job), media_type="application/json")

    @router.post("/review")
    async def review(
        request: Request, address: Address, deal: Number, seat: Number, match: MatchId | None = None
    ) -> Response:
        stored = await stored_decisions(match, seat, deal)
        limits.spend("uploads" if stored else "reviews", address)
        record, client = await record_of(request, match), StudyClient(request, workers, limits)
        hinted = await store.run(lambda store: store.reviews.hinted(match, seat, deal)) if match else []
        if stored:
            job = partial(jobs.stored_review, record, deal, seat, stored, hinted)
            return Response(await client.run(job), media_type=_LINES)
        if match:
            await store.run(lambda store: store.reviews.queue_again(match, time.time()))
        total = await client.run(partial(jobs.count_decisions, record, deal, seat))
        lines = _review_lines(workers, client, record, deal, seat, total, hinted)
        return StreamingResponse(lines, media_type=_LINES, headers={"X-Accel-Buffering": "no"})

    @router.post("/examples")
    async def examples(
        request: Request, address: Address, deal: Number, seat: Number, number: Number, match: MatchId | None = None
    ) -> Examples:
        limits.spend("reviews", address)
        record, stored = await record_of(request, match), await stored_decisions(match, seat, deal)
        await asyncio.gather(workers.compiled("rollouts"), workers.compiled("search"))
        return await StudyClient(request, workers, limits).run(
            partial(jobs.examples_in_review, record, deal, seat, number, stored)
        )

    @router.get("/lessons/{number}")
    def lesson(
        number: Annotated[int, Path(ge=0, lt=len(EXERCISES))],
        pick: Annotated[tuple[int, ...], Query(max_length=MOST_PICKS)] = (),
    ) -> ExerciseState:
        try:
            return exercise_after(number, pick)
        except IllegalMoveError as error:
            raise StudyError("not_asked", str(error)) from None

    router.include_router(_coach_routes(registry, limits))
    return router


def _coach_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router, workers = APIRouter(prefix="/coach"), registry.workers

    @router.post("")
    async def coach(request: Request, address: Address) -> Advice:
        client = StudyClient(request, workers, limits)
        asked, prompt, view = await hinted(request, address)
        compiled = workers.compiled("rollouts")
        if asked.wait:
            await compiled
        return await client.run(partial(jobs.advise, view, prompt, compiled.done()))

    @router.post("/examples")
    async def coach_examples(request: Request, address: Address) -> Examples:
        client = StudyClient(request, workers, limits)
        *_, view = await hinted(request, address)
        await asyncio.gather(workers.compiled("rollouts"), workers.compiled("search"))
        return await client.run(partial(jobs.examples_in_advice, view))

    async def hinted(request: Request, address: str) -> tuple[AskCoach, int, View]:
        """Notes that the seat has had a hint, and gives the id of its prompt and what it knows."""
        try:
            asked = AskCoach.model_validate_json(await body_of(request, LARGEST_MESSAGE))
            caller = await caller_of(request, asked.token, registry.store)
            live = await room_with_code(asked.code, caller, address, registry, limits)
            seat, prompt, view = _coached(live.room, caller.key)
        except (RefusedError, ValidationError) as error:
            if isinstance(error, RefusedError) and error.reason == "too_often":
                raise
            raise StudyError("no_coach", _NO_COACH) from None
        await live.apply(lambda room: note_hint(room, seat, prompt))
        return asked, prompt, view

    return router


def _coached(room: Room, key: str) -> tuple[Seat, int, View]:
    """The device's seat, the id of the prompt that it has to answer, and what it knows."""
    member, game = room.member_with(key), room.running
    seat = game.seat_of(member.id) if game and member else None
    if game is None or seat is None or not room.coached:
        raise StudyError("no_coach", _NO_COACH)
    if seat not in game.waiting or game.between_deals:
        raise StudyError("not_asked", "The table is not waiting for a move from this seat")
    return seat, game.prompt_id(seat), game.match.view(seat)


async def _review_lines(
    workers: Workers, client: StudyClient, record: bytes, deal: int, seat: int, total: int, hinted: list[int]
) -> AsyncIterator[str]:
    """A job for each decision, so that all clients take turns. Until the compiler is done, they are estimates."""
    compiled = workers.compiled("rollouts")
    yield ReviewBegan(decisions=total).model_dump_json() + "\n"
    for number in range(total):
        if not compiled.done():
            yield await client.run_when_free(partial(jobs.estimate, record, deal, seat, number)) + "\n"
    await compiled
    decisions = []
    for number in range(total):
        decision, line = await client.run_when_free(partial(jobs.verdict, record, deal, seat, number))
        decisions.append(decision)
        yield line + "\n"
    yield (await client.run_when_free(partial(jobs.breakdown, record, deal, seat, decisions, hinted)) + "\n")
