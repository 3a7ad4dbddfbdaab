"""The routes for progress, puzzles and the daily deal, which only the page uses."""

import asyncio
import time
from functools import partial
from random import Random
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, HTTPException, Path, Request

from take6.analysis import LessonCode
from take6.analysis.puzzles import shipped_puzzles
from take6.players import practice
from take6.server.async_store import AsyncStore
from take6.server.limits import Limits, address_of
from take6.server.players.progress import daily_of, progress_of, summary_of
from take6.server.players.requests import guard, parsed, player_of, signed_in
from take6.server.protocol import progress as protocol
from take6.server.protocol.messages import Day
from take6.server.protocol.study import Examples
from take6.server.registry import RoomRegistry
from take6.server.study import puzzles
from take6.server.study.client import StudyClient
from take6.server.study.puzzles import PuzzleSource
from take6.storage.practice import MoveId

_T = TypeVar("_T")
PuzzleId = Annotated[str, Path(pattern=protocol.PUZZLE_ID)]


def progress_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    router, store = APIRouter(prefix="/api", dependencies=[Depends(guard)]), registry.store

    @router.get("/me/summary")
    async def summary(request: Request, day: Day) -> protocol.Summary:
        player = await signed_in(request, store)
        return await store.run(lambda store: summary_of(store, player.keys, day, time.time()))

    @router.get("/me/progress")
    async def progress(request: Request) -> protocol.Progress:
        player = await signed_in(request, store)
        limits.spend("uploads", address_of(request))
        return await progress_of(store, player.keys)

    @router.get("/me/daily")
    async def daily(request: Request, day: Day) -> protocol.Daily:
        player = await signed_in(request, store)
        return await store.run(lambda store: daily_of(store, player.keys, day))

    @router.post("/me/puzzles")
    async def note_try(request: Request) -> protocol.Repetition | None:
        keys, tried, now = (
            (await signed_in(request, store)).keys,
            await parsed(request, protocol.PuzzleTry),
            time.time(),
        )
        if move := _move_id(tried.id):
            in_a_row = await store.run(lambda store: store.practice.note_repetition(keys, move, tried.solved, now))
            return (
                None if in_a_row is None else protocol.Repetition(days_until_again=practice.days_until_again(in_a_row))
            )
        _found(shipped_puzzles().get(tried.id))
        await store.run(lambda store: store.practice.note_try(keys, tried.id, tried.solved, now))
        return None

    router.include_router(_puzzle_routes(registry, limits))
    return router


def _puzzle_routes(registry: RoomRegistry, limits: Limits) -> APIRouter:
    """They are open to anyone. A mistake's id holds its match's, which opens the whole review too."""
    router, store, workers = APIRouter(prefix="/puzzles"), registry.store, registry.workers

    @router.get("/next")
    async def next_puzzle(request: Request, lesson: LessonCode | None = None) -> protocol.Puzzle:
        """One of the player's mistakes that is due, or else a mined one."""
        player = await player_of(request, store)
        keys = player.keys if player else ()
        if move := await store.run(lambda store: store.practice.next_due(keys, lesson, time.time())):
            return await puzzle(request, "-".join(map(str, move)))
        mined = [each for each in shipped_puzzles().values() if (each.lesson == lesson if lesson else each.plain)]
        tried = await store.run(lambda store: store.practice.tried(keys))
        return await puzzle(request, practice.next_puzzle(_found(mined or None), tried, Random()).id)

    @router.get("/{puzzle_id}")
    async def puzzle(request: Request, puzzle_id: PuzzleId) -> protocol.Puzzle:
        limits.spend("uploads", address_of(request))
        return _found(
            await StudyClient(request, workers, limits).run(partial(puzzles.puzzle, await _source(puzzle_id, store)))
        )

    @router.get("/{puzzle_id}/examples")
    async def examples(request: Request, puzzle_id: PuzzleId) -> Examples:
        limits.spend("reviews", address_of(request))
        job = partial(puzzles.examples, await _source(puzzle_id, store))
        await asyncio.gather(workers.compiled("rollouts"), workers.compiled("search"))
        return _found(await StudyClient(request, workers, limits).run(job))

    return router


def _move_id(puzzle_id: str) -> MoveId | None:
    match, *numbers = puzzle_id.rsplit("-", 3)
    return MoveId(match, *map(int, numbers)) if numbers else None


async def _source(puzzle_id: str, store: AsyncStore) -> PuzzleSource:
    if (move := _move_id(puzzle_id)) is None:
        mined = _found(shipped_puzzles().get(puzzle_id))
        return PuzzleSource(puzzle_id, mined.difficulty, mined.record.encode(), mined.decision)
    decisions = _found(await store.run(lambda store: store.reviews.decisions(move.match, move.seat, move.deal)))
    record = _found(await store.run(lambda store: store.record(move.match)))
    return PuzzleSource(puzzle_id, None, record.encode(), decisions, move.move)


def _found(thing: _T | None) -> _T:
    if thing is None:
        raise HTTPException(404, "There is no such puzzle.")
    return thing
