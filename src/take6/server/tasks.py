"""The side effects that a room's scheduled tasks need: shuffling, bots' moves and random ids."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random, SystemRandom

from take6.bots import LEARNED, built_in
from take6.rooms.scheduler import BotMove, Outcome, SaveRecord, Shuffle, Task
from take6.rooms.state import Level, Room
from take6.rules import Move, View
from take6.server.hosted import SeatInMatch
from take6.server.workers import Workers

# Their moves take less than a trip to a worker. More threads would only take the GIL from the players more often.
_QUICK_BOTS = ThreadPoolExecutor(1, "bots")


async def perform(room: Room, task: Task, workers: Workers) -> Outcome:
    match task, room.game:
        case Shuffle(), game if game:
            return game.match.shuffle(SystemRandom())
        case BotMove(seat=seat, level=level, hosted=hosted), game if game:
            view = game.match.view(seat)
            move = (
                await workers.hosted.move(hosted, SeatInMatch(room.code, game.started, seat), view) if hosted else None
            )
            return move or await _think(level, view, workers)
        case SaveRecord(), _:
            return secrets.token_urlsafe(16)
    return None


async def _think(level: Level, view: View, workers: Workers) -> Move:
    if level not in LEARNED:
        return await asyncio.get_running_loop().run_in_executor(_QUICK_BOTS, choose_move, level, view)
    compiled = level == "master" and workers.compiled("search").done()
    return await workers.run_move(partial(choose_move, level, view, workers.effort, compiled))


def choose_move(level: Level, view: View, effort: float = 1.0, compiled: bool = False) -> Move:
    return built_in(level, effort=effort, wait=compiled).choose(view, Random())
