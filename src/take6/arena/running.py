"""Running an arena: sharing out the rotations, and adding up what comes back."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from take6.arena.entrants import enter
from take6.arena.errors import HIGHEST_SEED, MOST_DEALS, MOST_WORKERS, ArenaError, check_text, check_whole
from take6.arena.executors import Executor, open_executor
from take6.arena.folder import RecordFolder
from take6.arena.playing import Batch, Plan
from take6.arena.results import ArenaResult, Standing
from take6.arena.sources import Given
from take6.arena.tally import WHOLE_WIN, Tally
from take6.bots import Bot
from take6.rules import Rules
from take6.sim.simulation import usable_cores

BATCH_SECONDS = 0.25
LARGEST_BATCH = 64
BATCHES_AHEAD = 4
"""For each worker. Batches are counted in order, so the others need work while a slow one holds up the count."""


def run_arena(
    bots: Iterable[str | Bot | type[Bot]],
    *,
    deals: int,
    variants: Iterable[str] = (),
    seed: int = 0,
    effort: float = 1.0,
    workers: int | None = None,
    scheduler: str | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[ArenaResult], object] | None = None,
) -> ArenaResult:
    """Seats the bots at one table for at least this many deals. Raises `ArenaError` or `RulesError`.

    `progress` is given the result so far after each batch: exactly what an arena of that many deals would give.
    """
    began = time.perf_counter()
    _check_options(bots, deals, seed, workers, scheduler)
    entrants = tuple(enter(bot, effort) for bot in bots)
    plan = Plan(entrants, Rules(variants=variants).variants, seed, recorded=records is not None)
    players = len(entrants)
    match_deals = plan.start().rules.deal_limit(players) or 1
    for entrant in entrants:
        entrant.load()
    rotations = -(-deals // players)
    folder = None if records is None else RecordFolder(records, rotations * players // match_deals)
    if workers is None:
        # A class from a notebook or a prompt can't be imported by another process.
        workers = (
            1 if any(isinstance(entrant.source, Given) for entrant in entrants) else min(usable_cores(), MOST_WORKERS)
        )

    total = Batch([Tally()] * players)
    with open_executor(plan, min(workers, rotations), scheduler) as executor:
        for batch in batches_in_order(executor, rotations):
            total.count(batch.tallies)
            total.first_faults = batch.first_faults | total.first_faults
            if folder:
                for number, record in batch.records.items():
                    folder.save(number, record)
            result = ArenaResult(
                deals=total.tallies[0].rotations * players,
                planned=rotations * players,
                seconds=time.perf_counter() - began,
                bots=tuple(_standing(plan, total, bot, match_deals) for bot in range(players)),
            )
            if progress:
                progress(result)
    return result


def _check_options(bots: object, deals: int, seed: int, workers: int | None, scheduler: str | None) -> None:
    if isinstance(bots, str):
        raise ArenaError("bot_names", "Give the bots as a list of names, not as one string")
    check_whole("deals", deals, 1, MOST_DEALS)
    check_whole("seed", seed, 0, HIGHEST_SEED)
    if workers is not None:
        check_whole("workers", workers, 1, MOST_WORKERS)
    if scheduler is not None:
        check_text("A scheduler's address", scheduler)
        if workers is not None:
            raise ArenaError("workers_and_scheduler", "Give workers or a scheduler, not both: a cluster has its own")


def batches_in_order(executor: Executor, rotations: int) -> Iterator[Batch]:
    """In order, with only a few under way. Their size follows the bots' speed, and has no bearing on the result."""
    under_way: deque[Callable[[], Batch]] = deque()
    left, size = range(rotations), 1
    while left or under_way:
        workers = executor.workers()
        while left and len(under_way) < BATCHES_AHEAD * workers:
            # Smaller towards the end, so that all workers finish together.
            share = max(1, min(size, len(left) // (2 * workers)))
            under_way.append(executor.submit(left[:share]))
            left = left[share:]
        batch = under_way.popleft()()
        size = min(LARGEST_BATCH, round(BATCH_SECONDS * batch.tallies[0].rotations / max(batch.seconds, 1e-6)))
        yield batch


def _standing(plan: Plan, total: Batch, bot: int, match_deals: int) -> Standing:
    tally, players = total.tallies[bot], len(plan.entrants)
    bullheads, ci95 = tally.bullheads(players)
    edge, edge_ci95 = tally.edge(players)
    return Standing(
        name=plan.entrants[bot].name,
        bullheads=bullheads,
        ci95=ci95,
        wins=tally.wins * match_deals / (WHOLE_WIN * tally.rotations * players),
        edge=edge,
        edge_ci95=edge_ci95,
        faults=tally.faults,
        first_fault=total.first_faults.get(bot),
    )
