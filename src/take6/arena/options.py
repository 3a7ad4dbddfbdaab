"""The options that an arena and a league share."""

from collections.abc import Iterable

from take6.arena.entrants import Entrant
from take6.arena.errors import (
    MOST_DEALS,
    MOST_WORKERS,
    ArenaError,
    check_move_seconds,
    check_text,
    check_whole,
)
from take6.arena.sources import Given
from take6.sim.simulation import HIGHEST_SEED, usable_cores


def check_options(
    bots: object, deals: int, seed: int, workers: int | None, scheduler: str | None, move_seconds: float | None
) -> None:
    if isinstance(bots, str):
        raise ArenaError("bot_names", "Give the bots as a list of names, not as one string")
    check_whole("deals", deals, 1, MOST_DEALS)
    check_whole("seed", seed, 0, HIGHEST_SEED)
    if workers is not None:
        check_whole("workers", workers, 1, MOST_WORKERS)
    if move_seconds is not None:
        check_move_seconds(move_seconds)
    if scheduler is not None:
        check_text("A scheduler's address", scheduler)
        if workers is not None:
            raise ArenaError("workers_and_scheduler", "Give workers or a scheduler, not both: a cluster has its own")


def is_isolated(workers: int | None, move_seconds: float | None) -> bool:
    """Asking for one worker and no time limit keeps everything in this process, for a debugger."""
    return workers != 1 or move_seconds is not None


def usual_workers(entrants: Iterable[Entrant]) -> int:
    # A class from a notebook or a prompt can't be imported by another process.
    return 1 if any(isinstance(entrant.source, Given) for entrant in entrants) else min(usable_cores(), MOST_WORKERS)
