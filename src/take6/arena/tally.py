"""A bot's running sums over whole rotations, and the figures that follow from them.

The sums are integers, so they are the same however the rotations were shared out.
"""

from collections.abc import Iterable, Sequence
from math import lcm, sqrt
from operator import add
from statistics import NormalDist
from typing import NamedTuple

from take6.rules.ruleset import MOST_PLAYERS

WHOLE_WIN = lcm(*range(1, MOST_PLAYERS + 1))
"""Any number of winners can share it without a remainder."""

_SMALL_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


class Tally(NamedTuple):
    rotations: int = 0
    own: int = 0
    others: int = 0
    """The bullheads of all other bots together."""
    own_squared: int = 0
    others_squared: int = 0
    product: int = 0
    wins: int = 0
    faults: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(add, self, other))

    def bullheads(self, players: int) -> tuple[float, float | None]:
        """The mean for a deal, and half of its 95% interval. A rotation has one deal for each player."""
        count = self.rotations
        mean = self.own / (count * players)
        if count < 2:
            return mean, None
        variance = (count * self.own_squared - self.own**2) / (count * (count - 1))
        return mean, student_t(count - 1) * sqrt(variance / count) / players

    def edge(self, players: int) -> tuple[float | None, float | None]:
        """The edge, and half of its 95% interval by the delta method for a ratio of paired sums."""
        count, own, others = self.rotations, self.own, self.others
        if not others:
            return None, None
        edge = (others - own * (players - 1)) / others
        if count < 2:
            return edge, None
        # The squares of each rotation's own - ratio * others, multiplied out so that nothing is rounded.
        residuals = self.own_squared * others**2 - 2 * self.product * own * others + self.others_squared * own**2
        return edge, student_t(count - 1) * (players - 1) * sqrt(residuals * count / ((count - 1) * others**4))


def tally_rotation(bullheads: Sequence[int], wins: Iterable[int], faults: Iterable[int]) -> list[Tally]:
    """Each bot's tally of one rotation."""
    total = sum(bullheads)
    return [
        Tally(1, own, total - own, own**2, (total - own) ** 2, own * (total - own), won, faulted)
        for own, won, faulted in zip(bullheads, wins, faults, strict=True)
    ]


def student_t(freedom: int, confidence: float = 0.95) -> float:
    """The factor for a two-sided interval from Student's t, by the Cornish-Fisher series, which spares us SciPy.

    At 95% it is right to three decimals. At a higher confidence it needs about ten degrees of freedom.
    """
    if confidence == 0.95 and freedom in _SMALL_T:
        return _SMALL_T[freedom]
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / float(freedom) ** power for power, term in enumerate(terms))
