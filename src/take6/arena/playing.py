"""What a worker does: it plays a batch of rotations, each of which depends only on the plan and on its table."""

import secrets
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

from take6.arena.entrants import Entrant
from take6.arena.errors import BotError
from take6.arena.results import Fault
from take6.arena.runners import Runner, open_runner, pool
from take6.arena.sources import BuiltIn
from take6.arena.tally import WHOLE_WIN, Tally, tally_rotation
from take6.bots import built_in
from take6.records import format_record
from take6.records.errors import printable
from take6.rules import Match, Move, Position, Rules, View
from take6.rules.match import LONGEST_NAME


@dataclass(frozen=True)
class Plan:
    entrants: tuple[Entrant, ...]
    variants: tuple[str, ...]
    seed: int
    recorded: bool
    isolated: bool
    """Whether bots from files and packages get processes of their own."""
    move_seconds: float | None
    run: str = field(default_factory=secrets.token_hex)
    """Tells this run's bots from another's, on a cluster's worker."""

    def start(self, bots: Iterable[int]) -> Match:
        """A match with these bots in this order. Raises `RulesError` for an impossible table."""
        # The end of a long path says more than its beginning.
        names = [printable(self.entrants[bot].name)[-LONGEST_NAME:] for bot in bots]
        return Match.start(Rules(variants=self.variants), names)

    def rng(self, *purpose: object) -> Random:
        return Random("/".join(map(str, (self.seed, *purpose))))

    def runner(self, bot: int) -> Runner:
        if isinstance(self.entrants[bot].source, BuiltIn):
            return open_runner(self.entrants[bot])
        runner = open_runner(self.entrants[bot], isolated=self.isolated, seconds=self.move_seconds)
        runner.name_if_slow("--move-seconds limits a move.")
        return runner


class Table(NamedTuple):
    """Who plays one rotation, and with which cards."""

    number: int
    cards: int
    """Tables with the same number here get the same cards."""
    bots: tuple[int, ...]
    """Their places in the plan, in their order around the table."""


@dataclass
class Rotation:
    """What one table came to. Bots are numbered by their place in `table.bots`, and matches from 0."""

    table: Table
    tallies: list[Tally] = field(default_factory=list)
    first_faults: dict[int, Fault] = field(default_factory=dict)
    records: dict[int, str] = field(default_factory=dict)


class Batch(NamedTuple):
    rotations: list[Rotation]
    seconds: float


def play_batch(plan: Plan, tables: Sequence[Table]) -> Batch:
    began = time.perf_counter()
    return Batch([_play_table(plan, table) for table in tables], time.perf_counter() - began)


def _play_table(plan: Plan, table: Table) -> Rotation:
    with ExitStack() as stack:
        runners = [
            # A bot that has several seats has a runner for each.
            stack.enter_context(
                pool.borrowed(plan.run, (bot, table.bots[:place].count(bot)), partial(plan.runner, bot))
            )
            for place, bot in enumerate(table.bots)
        ]
        return _RotationInPlay(plan, table, runners).play()


class _RotationInPlay:
    def __init__(self, plan: Plan, table: Table, runners: Sequence[Runner]) -> None:
        self._plan, self._runners = plan, runners
        self._rotation, self._start = Rotation(table), plan.start(table.bots)
        self._faults = [0] * len(runners)

    def play(self) -> Rotation:
        """One deal for each player: the same cards with the bots a seat further on each time, or one tournament."""
        players, table = len(self._runners), self._rotation.table
        matches = players // (self._start.rules.deal_limit(players) or 1)
        position = self._start.shuffle(self._plan.rng("cards", table.cards))
        bullheads, wins = [0] * players, [0] * players
        for number in range(table.number * matches, (table.number + 1) * matches):
            seated = [(seat - number) % players for seat in range(players)]
            match = self._play_match(number, seated, position)
            for bot, total in zip(seated, match.totals, strict=True):
                bullheads[bot] += total
            winners = match.winners
            for seat in winners:
                wins[seated[seat]] += WHOLE_WIN // len(winners)
            if self._plan.recorded:
                self._rotation.records[number] = format_record(match)
        self._rotation.tallies = tally_rotation(bullheads, wins, self._faults)
        return self._rotation

    def _play_match(self, number: int, seated: list[int], position: Position | None) -> Match:
        match = Match.start(self._start.rules, [self._start.players[bot] for bot in seated])
        for bot, runner in enumerate(self._runners):
            runner.begin_match(self._plan.rng("bot", number, bot))
        while not match.finished:
            match, _ = match.deal(position)
            while waiting := match.waiting:
                for seat in waiting:
                    view = match.view(seat)
                    try:
                        move = self._runners[seated[seat]].ask(view)
                    except BotError as error:
                        self._note(error, match, number, seat, seated[seat])
                        move = _stand_in(view, self._plan.rng("stand-in", number, seat, self._faults[seated[seat]]))
                    match, _ = match.play(move)
        return match

    def _note(self, error: BotError, match: Match, number: int, seat: int, bot: int) -> None:
        self._faults[bot] += 1
        if bot not in self._rotation.first_faults:
            self._rotation.first_faults[bot] = Fault(
                match=number + 1, seat=seat, message=str(error), traceback=error.traceback, record=format_record(match)
            )


def _stand_in(view: View, rng: Random) -> Move:
    assert view.prompt is not None
    return view.prompt.move(*built_in("random").choose(view, rng).picks, auto=True)
