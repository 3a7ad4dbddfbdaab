"""Corrects the rollouts' chances of taking a row, by Platt scaling.

Rollouts understate how often good rivals fill a row just ahead of a card. `python -m training.calibration` fits the
figures here to what happened in bots' games.
"""

from math import exp, log
from typing import NamedTuple

from take6.rules import View, traits_of
from take6.sim.deal import Floats


class Chances(NamedTuple):
    sixth: float
    too_low: float
    risk: float
    """Of either. With two cards in a turn, both can happen."""


class Scaling(NamedTuple):
    """A straight line in log-odds."""

    slope: float
    intercepts: tuple[float, ...]
    """One for each of the levels of play that a rival may have."""

    def corrected(self, chance: float, shares: Floats) -> float:
        """`shares` are those of the levels among the rivals."""
        if chance in (0, 1):
            return chance
        return 1 / (1 + exp(-self.slope * log(chance / (1 - chance)) - float(shares @ self.intercepts)))


SIXTH = Scaling(0.83, (0.38, 0.34, 0.6, 0.31, 0.45, -0.15, -0.12))
TOO_LOW = Scaling(0.93, (0.14, 0.03, -0.12, -0.19, -0.27, 0.06, -0.08))


def needs_calibration(view: View) -> bool:
    """The error is in how rivals choose among hidden cards. In expert it is too small for the correction to help."""
    traits = traits_of(view.rules)
    return len(view.hand) > traits.cards_a_turn and not (traits.drafts or traits.both_ends)


def calibrated(chances: Chances, shares: Floats) -> Chances:
    if chances.risk == 1:
        return chances
    both = chances.sixth + chances.too_low - chances.risk
    sixth = SIXTH.corrected(chances.sixth, shares)
    too_low = min(TOO_LOW.corrected(chances.too_low, shares), 1 - sixth + both)
    return Chances(sixth, too_low, min(max(sixth + too_low - both, sixth, too_low), 1))
