"""What a worker does: it plays a batch of rotations, each of which depends only on the plan and on its number."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from take6.arena.entrants import Entrant
from take6.arena.player import BotError, Player
from take6.arena.results import Fault
from take6.arena.tally import WHOLE_WIN, Tally, tally_rotation
from take6.bots import Bot, built_in
from take6.records import format_record
from take6.records.errors import printable
from take6.rules import Match, Position, Rules
from take6.rules.match import LONGEST_NAME


@dataclass(frozen=True)
class Plan:
    entrants: tuple[Entrant, ...]
    variants: tuple[str, ...]
    seed: int
    recorded: bool

    def start(self) -> Match:
        """A match with the bots in the order given. Raises `RulesError` for an impossible table."""
        # The end of a long path says more than its beginning.
        names = [printable(entrant.name)[-LONGEST_NAME:] for entrant in self.entrants]
        return Match.start(Rules(variants=self.variants), names)

    def rng(self, *purpose: object) -> Random:
        return Random("/".join(map(str, (self.seed, *purpose))))


@dataclass
class Batch:
    """What some rotations came to. Bots are numbered in the order given, and matches from 0."""

    tallies: list[Tally]
    first_faults: dict[int, Fault] = field(default_factory=dict)
    records: dict[int, str] = field(default_factory=dict)
    seconds: float = 0.0

    def count(self, tallies: Sequence[Tally]) -> None:
        self.tallies = list(map(Tally.plus, self.tallies, tallies))


def play_batch(plan: Plan, rotations: range) -> Batch:
    runner = _BatchRunner(plan, [entrant.maker() for entrant in plan.entrants])
    began = time.perf_counter()
    for rotation in rotations:
        runner.play_rotation(rotation)
    runner.batch.seconds = time.perf_counter() - began
    return runner.batch


class _BatchRunner:
    def __init__(self, plan: Plan, makers: Sequence[Callable[[], Bot]]) -> None:
        self.batch = Batch([Tally()] * len(makers))
        self._plan = plan
        self._makers = makers
        self._start = plan.start()
        self._stand_in = built_in("random")

    def play_rotation(self, rotation: int) -> None:
        """One deal for each player: the same cards with the bots a seat further on each time, or one tournament."""
        players = len(self._makers)
        matches = players // (self._start.rules.deal_limit(players) or 1)
        position = self._start.shuffle(self._plan.rng("cards", rotation))
        bullheads, wins, faults = [0] * players, [0] * players, [0] * players
        for number in range(rotation * matches, (rotation + 1) * matches):
            seated = [(seat - number) % players for seat in range(players)]
            match = self._play_match(number, seated, position, faults)
            for bot, total in zip(seated, match.totals, strict=True):
                bullheads[bot] += total
            winners = match.winners
            for seat in winners:
                wins[seated[seat]] += WHOLE_WIN // len(winners)
            if self._plan.recorded:
                self.batch.records[number] = format_record(match)
        self.batch.count(tally_rotation(bullheads, wins, faults))

    def _play_match(self, number: int, seated: list[int], position: Position | None, faults: list[int]) -> Match:
        match = Match.start(self._start.rules, [self._start.players[bot] for bot in seated])
        players = [Player(self._makers[bot], self._plan.rng("bot", number, bot)) for bot in seated]
        while not match.finished:
            match, _ = match.deal(position)
            while waiting := match.waiting:
                for seat in waiting:
                    view = match.view(seat)
                    try:
                        move = players[seat].ask(view)
                    except BotError as error:
                        faults[seated[seat]] += 1
                        self._note(error, match, number, seat, seated[seat])
                        assert view.prompt is not None
                        move = view.prompt.move(*self._stand_in.choose(view, players[seat].rng).picks, auto=True)
                    match, _ = match.play(move)
        return match

    def _note(self, error: BotError, match: Match, number: int, seat: int, bot: int) -> None:
        if bot not in self.batch.first_faults:
            self.batch.first_faults[bot] = Fault(
                match=number + 1, seat=seat, message=str(error), traceback=error.traceback, record=format_record(match)
            )
