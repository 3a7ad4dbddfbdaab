"""The bots' scores, round by round, and which of them are really apart."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from take6.arena.tally import Tally, student_t

FEWEST_ROUNDS = 10
"""With fewer, the test isn't to be trusted, and no two bots are said to be apart."""


class Scores:
    def __init__(self, bots: Iterable[int]) -> None:
        self.rounds = 0
        self.tallies = dict.fromkeys(bots, Tally())
        self._products = Counter[tuple[int, int]]()
        """For each two bots, the sum over the rounds of one's bullheads times the other's."""

    def add_round(self, tallies: Mapping[int, Tally]) -> None:
        self.rounds += 1
        for bot, tally in tallies.items():
            self.tallies[bot] = self.tallies[bot].plus(tally)
        for one, other in combinations(sorted(tallies), 2):
            self._products[one, other] += tallies[one].own * tallies[other].own

    def rank_ranges(self, bots: Sequence[int]) -> dict[int, tuple[int, int]]:
        """Each bot's best and worst possible rank, from paired t-tests with Bonferroni's correction for all pairs."""
        better, worse, rounds = Counter[int](), Counter[int](), self.rounds
        pairs = list(combinations(sorted(bots), 2)) if rounds >= FEWEST_ROUNDS else []
        critical = student_t(rounds - 1, 1 - 0.05 / len(pairs)) if pairs else 0
        for one, other in pairs:
            total = self.tallies[one].own - self.tallies[other].own
            squares = self.tallies[one].own_squared + self.tallies[other].own_squared - 2 * self._products[one, other]
            if total**2 * (rounds - 1) > critical**2 * (rounds * squares - total**2):
                better[one if total > 0 else other] += 1
                worse[other if total > 0 else one] += 1
        return {bot: (1 + better[bot], len(bots) - worse[bot]) for bot in bots}
