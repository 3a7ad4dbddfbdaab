"""Running an arena: the same bots at one table, rotation after rotation."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import closing

from take6.arena.entrants import enter
from take6.arena.executors import batches_in_order, open_executor
from take6.arena.folder import RecordFolder
from take6.arena.options import check_options, is_isolated, usual_workers
from take6.arena.playing import Plan, Table
from take6.arena.results import ArenaResult, Fault, Standing
from take6.arena.tally import WHOLE_WIN, Tally
from take6.bots import Bot
from take6.rules import Rules


def run_arena(
    bots: Iterable[str | Bot | type[Bot]],
    *,
    deals: int,
    variants: Iterable[str] = (),
    seed: int = 0,
    effort: float = 1.0,
    move_seconds: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[ArenaResult], object] | None = None,
) -> ArenaResult:
    """Seats the bots at one table for at least this many deals. Raises `ArenaError` or `RulesError`.

    `progress` is given the result so far after each batch: exactly what an arena of that many deals would give.
    """
    began = time.perf_counter()
    check_options(bots, deals, seed, workers, scheduler, move_seconds)
    entrants = tuple(enter(bot, effort) for bot in bots)
    isolated = is_isolated(workers, move_seconds)
    plan = Plan(entrants, Rules(variants=variants).variants, seed, records is not None, isolated, move_seconds)
    players = len(entrants)
    everyone = tuple(range(players))
    match_deals = plan.start(everyone).rules.deal_limit(players) or 1
    for bot in everyone:
        with closing(plan.runner(bot)) as runner:
            runner.load()
    rotations = -(-deals // players)
    folder = None if records is None else RecordFolder(records, rotations * players // match_deals)
    tables = (Table(number, number, everyone) for number in range(rotations))

    tallies, faults = [Tally()] * players, dict[int, Fault]()
    with open_executor(plan, min(workers or usual_workers(entrants), rotations), scheduler) as executor:
        for batch in batches_in_order(executor, tables, rotations):
            for rotation in batch.rotations:
                tallies = list(map(Tally.plus, tallies, rotation.tallies))
                faults = rotation.first_faults | faults
                if folder:
                    folder.save(rotation.records)
            result = ArenaResult(
                deals=tallies[0].rotations * players,
                planned=rotations * players,
                seconds=time.perf_counter() - began,
                bots=tuple(
                    _standing(entrants[bot].name, tallies[bot], faults.get(bot), players, match_deals)
                    for bot in everyone
                ),
            )
            if progress:
                progress(result)
    return result


def _standing(name: str, tally: Tally, first_fault: Fault | None, players: int, match_deals: int) -> Standing:
    bullheads, ci95 = tally.bullheads(players)
    edge, edge_ci95 = tally.edge(players)
    return Standing(
        name=name,
        bullheads=bullheads,
        ci95=ci95,
        wins=tally.wins * match_deals / (WHOLE_WIN * tally.rotations * players),
        edge=edge,
        edge_ci95=edge_ci95,
        faults=tally.faults,
        first_fault=first_fault,
    )
