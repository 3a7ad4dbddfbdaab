"""The bots of a match at the terminal."""

from collections.abc import Mapping
from random import Random

from take6.arena.entrants import Entrant
from take6.arena.errors import BotError
from take6.arena.runners import Runner, open_runner
from take6.arena.sources import BuiltIn
from take6.bots import LEARNED, built_in
from take6.bots.bot import prompt_of
from take6.cli.console import complain
from take6.records.errors import printable
from take6.rules import Move, Seat, View

STAND_IN = "medium"


class Opponents:
    def __init__(self, entrants: Mapping[Seat, Entrant], seed: int, move_seconds: float | None) -> None:
        """Raises `ArenaError` if a bot can't be loaded."""
        self.entrants, self._rng = entrants, Random(seed)
        levels = {seat: bot.source.name for seat, bot in entrants.items() if isinstance(bot.source, BuiltIn)}
        self.learned = [seat for seat, level in levels.items() if level in LEARNED]
        self._built_in = {
            seat: built_in(level, effort=entrants[seat].effort, wait=False) for seat, level in levels.items()
        }
        self._runners: dict[Seat, Runner] = {}
        self._failed: set[Seat] = set()
        for seat in sorted(entrants.keys() - levels.keys()):
            runner = self._runners[seat] = open_runner(entrants[seat], isolated=True, seconds=move_seconds)
            runner.name_if_slow("Ctrl-C saves the match, and --move-seconds limits a move.")
            runner.load()
            runner.begin_match(Random(self._rng.getrandbits(64)))

    @property
    def are_in_the_record(self) -> bool:
        """Whether the names in the record say all that there is to say about them."""
        return all(bot.name == bot.short_name.lower() for bot in self.entrants.values()) and not self._runners

    def choose(self, view: View) -> Move:
        prompt = prompt_of(view)
        if prompt.seat in self._built_in:
            return self._built_in[prompt.seat].choose(view, self._rng)
        try:
            return self._runners[prompt.seat].ask(view)
        except BotError as error:
            if prompt.seat not in self._failed:
                self._failed.add(prompt.seat)
                complain(f"{printable(self.entrants[prompt.seat].name)} {error}")
                complain(f"The bot {STAND_IN} makes each move that it fails to make.")
            return prompt.move(*built_in(STAND_IN).choose(view, self._rng).picks, auto=True)

    def close(self) -> None:
        for runner in self._runners.values():
            runner.close()
