"""Running a league: round after round, without the bots that can't be loaded or that fault too often."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from take6.arena.entrants import Entrant
from take6.arena.errors import USUAL_MOVE_SECONDS, ArenaError, check_effort, check_whole
from take6.arena.executors import Executor, batches_in_order, open_executor
from take6.arena.folder import RecordFolder
from take6.arena.league.entries import Unloadable, entries_of
from take6.arena.league.schedule import seatings, tables_in_a_round
from take6.arena.league.scores import Scores
from take6.arena.options import check_options, is_isolated, usual_workers
from take6.arena.playing import Plan, Rotation, Table
from take6.arena.results import Fault, LeagueResult, LeagueStanding
from take6.arena.tally import WHOLE_WIN, Tally
from take6.bots import Bot
from take6.rules import Match, Rules
from take6.rules.ruleset import MOST_PLAYERS

MOST_BOTS = 1000
FREE_FAULTS = 2
DEALS_FOR_A_FAULT = 10
"""A bot is withdrawn once it has more faults than `FREE_FAULTS`, plus one for each so many deals."""


def run_league(
    bots: Iterable[str | Bot | type[Bot]],
    *,
    deals: int,
    players: int = 4,
    variants: Iterable[str] = (),
    seed: int = 0,
    effort: float = 1.0,
    move_seconds: float | None = USUAL_MOVE_SECONDS,
    workers: int | None = None,
    scheduler: str | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[LeagueResult], object] | None = None,
) -> LeagueResult:
    """Rates bots, and folders of bots, over at least this many deals each. Raises `ArenaError` or `RulesError`.

    `progress` is given the result so far, once the bots are loaded and then as rounds end or bots are withdrawn.
    """
    began = time.perf_counter()
    check_options(bots, deals, seed, workers, scheduler, move_seconds)
    check_effort(effort)
    check_whole("players", players, 2, MOST_PLAYERS)
    rules = Match.start(Rules(variants=variants), [""] * players).rules
    entries = [entry for bot in bots for entry in entries_of(bot, effort)]
    if not 1 <= len(entries) <= MOST_BOTS:
        raise ArenaError("bot_count", f"A league has 1 to {MOST_BOTS:,} bots, not {len(entries):,}")
    entrants = tuple(entry for entry in entries if isinstance(entry, Entrant))
    plan = Plan(entrants, rules.variants, seed, records is not None, is_isolated(workers, move_seconds), move_seconds)
    workers, rounds = workers or usual_workers(entrants), -(-deals // players)
    tables = rounds * tables_in_a_round(len(entrants), players)
    folder = None if records is None else RecordFolder(records, tables * players)

    outcomes = [entry for entry in entries if isinstance(entry, Unloadable)] + _try_to_load_all(plan, workers)
    loaded = tuple(outcome for outcome in outcomes if isinstance(outcome, Entrant))
    unloadable = [outcome for outcome in outcomes if isinstance(outcome, Unloadable)]
    league = _League(replace(plan, entrants=loaded), players, rounds, unloadable, folder)

    def report() -> LeagueResult:
        result = league.result(time.perf_counter() - began)
        if progress:
            progress(result)
        return result

    result = report()
    if league.playing:
        with open_executor(league.plan, min(workers, tables), scheduler) as executor:
            for _ in league.play(executor):
                result = report()
    return result


def _try_to_load_all(plan: Plan, workers: int) -> list[Entrant | Unloadable]:
    load, bots = partial(_try_to_load, plan), range(len(plan.entrants))
    if workers == 1:
        return list(map(load, bots))
    # Its threads are daemons, so Ctrl-C doesn't wait for a bot that hangs as it loads.
    from multiprocessing.pool import ThreadPool

    with ThreadPool(workers) as threads:
        return threads.map(load, bots, chunksize=1)


def _try_to_load(plan: Plan, bot: int) -> Entrant | Unloadable:
    with closing(plan.runner(bot)) as runner:
        try:
            runner.load()
        except ArenaError as error:
            return Unloadable(runner.entrant.name, error.message)
    return runner.entrant


class _League:
    """Everything is decided in the order of the tables, so the workers have no bearing on the result."""

    def __init__(
        self, plan: Plan, players: int, rounds: int, unloadable: list[Unloadable], folder: RecordFolder | None
    ) -> None:
        self.plan, self.playing = plan, list(range(len(plan.entrants)))
        self._players, self._rounds, self._unloadable, self._folder = players, rounds, unloadable, folder
        self._scores, self._tables_played = Scores(self.playing), 0
        self._deals, self._faults, self._first_faults = Counter[int](), Counter[int](), dict[int, Fault]()
        """By bot, and also from seats that filled up a table and from rounds that were not finished."""
        self._withdrawn: list[int] = []

    def play(self, executor: Executor) -> Iterator[None]:
        """Yields whenever the result has changed."""
        while self.playing and self._scores.rounds < self._rounds:
            yield from self._play_until_a_withdrawal(executor)

    def _play_until_a_withdrawal(self, executor: Executor) -> Iterator[None]:
        """The round in which a bot is withdrawn counts for nobody, and is played again without it."""
        first_round, a_round = self._scores.rounds, tables_in_a_round(len(self.playing), self._players)
        first_table, rng = self._tables_played, self.plan.rng("seatings", len(self._withdrawn))
        tables = (
            Table(first_table + count, first_round + count // a_round, bots)
            for count, bots in enumerate(seatings(self.playing.copy(), self._players, rng))
        )
        this_round: dict[int, Tally] = {}
        for batch in batches_in_order(executor, tables, (self._rounds - first_round) * a_round):
            rounds_before = self._scores.rounds
            for rotation in batch.rotations:
                self._note(rotation)
                if self._withdraw_the_faulty(rotation.table):
                    yield
                    return
                for bot, tally in zip(rotation.table.bots, rotation.tallies, strict=True):
                    this_round.setdefault(bot, tally)
                if len(this_round) == len(self.playing):
                    self._scores.add_round(this_round)
                    this_round = {}
            if self._scores.rounds > rounds_before:
                yield

    def _note(self, rotation: Rotation) -> None:
        self._tables_played += 1
        if self._folder:
            self._folder.save(rotation.records)
        for place, bot in enumerate(rotation.table.bots):
            self._deals[bot] += self._players
            self._faults[bot] += rotation.tallies[place].faults
            if place in rotation.first_faults:
                self._first_faults.setdefault(bot, rotation.first_faults[place])

    def _withdraw_the_faulty(self, table: Table) -> bool:
        """Gives whether there were any."""
        faulty = [
            bot
            for bot in sorted(set(table.bots))
            if self._faults[bot] > FREE_FAULTS + self._deals[bot] / DEALS_FOR_A_FAULT
        ]
        if faulty:
            self._withdrawn += faulty
            self.playing = [bot for bot in self.playing if bot not in faulty]
        return bool(faulty)

    def result(self, seconds: float) -> LeagueResult:
        ranked = sorted(self.playing, key=lambda bot: self._scores.tallies[bot].own)
        ranges = self._scores.rank_ranges(ranked)
        standings = [self._ranked(bot, rank, *ranges[bot]) for rank, bot in enumerate(ranked, 1)]
        for bot in sorted(self._withdrawn, key=lambda bot: self._faults[bot] / self._deals[bot]):
            faults, deals, first = self._faults[bot], self._deals[bot], self._first_faults[bot]
            error = f"Withdrawn after {faults:,} faults in {deals:,} deals. At the first, it {first.message}"
            unranked = _unranked(self.plan.entrants[bot].name, len(standings) + 1, error)
            standings.append(replace(unranked, status="withdrawn", deals=deals, faults=faults, first_fault=first))
        for name, error in self._unloadable:
            standings.append(_unranked(name, len(standings) + 1, error))
        # The order among those that have no figures says nothing.
        best, worst = len(ranked) + 1, len(standings)
        standings[len(ranked) :] = [replace(each, best_rank=best, worst_rank=worst) for each in standings[best - 1 :]]
        deals, planned = self._scores.rounds * self._players, self._rounds * self._players
        return LeagueResult(deals=deals, planned=planned, seconds=seconds, bots=tuple(standings))

    def _ranked(self, bot: int, rank: int, best: int, worst: int) -> LeagueStanding:
        tally = self._scores.tallies[bot]
        deals = tally.rotations * self._players
        bullheads, ci95 = tally.bullheads(self._players) if deals else (None, None)
        match_deals = Rules(variants=self.plan.variants).deal_limit(self._players) or 1
        return LeagueStanding(
            name=self.plan.entrants[bot].name,
            rank=rank,
            best_rank=best,
            worst_rank=worst,
            status="ranked",
            deals=deals,
            bullheads=bullheads,
            ci95=ci95,
            wins=tally.wins * match_deals / (WHOLE_WIN * deals) if deals else None,
            faults=self._faults[bot],
            first_fault=self._first_faults.get(bot),
            error=None,
        )


def _unranked(name: str, rank: int, error: str) -> LeagueStanding:
    return LeagueStanding(
        name=name,
        rank=rank,
        best_rank=rank,
        worst_rank=rank,
        status="not_loaded",
        deals=0,
        bullheads=None,
        ci95=None,
        wins=None,
        faults=0,
        first_fault=None,
        error=error,
    )
