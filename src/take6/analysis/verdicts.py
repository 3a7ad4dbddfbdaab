"""Whether a move was a mistake, and why."""

from dataclasses import dataclass
from math import sqrt
from operator import attrgetter
from typing import Literal, TypeAlias

from take6.analysis.occasions import Occasion
from take6.analysis.options import Option, try_options
from take6.rules import Move
from take6.sim.deal import Floats
from take6.sim.mind.trials import OWN, RIVALS

MISTAKE = 1.0
"""The least loss that matters, in bullheads."""
_CLEAR = 3.0
"""In standard errors: by how much a loss must pass half of that, to be no accident of sampling."""

Reason: TypeAlias = Literal["sixth", "too_low", "dearer", "later"]
"""Why the move cost more than the best option, to be worded with the figures of the two.

It was likelier to be a `sixth` card, or `too_low` for every row; it took a `dearer` row in this turn; or it was about
as safe in this turn, and left a hand or rows that cost more `later`.
"""


@dataclass(frozen=True, slots=True)
class Decision:
    deal: int
    index: int
    """The move's place among its deal's, from 0."""
    turn: int
    """From 0, and -1 in a draft."""
    options: tuple[Option, ...]
    made: Option
    best: Option
    mistake: bool
    reason: Reason | None
    """Only a mistake has one."""

    @property
    def move(self) -> Move:
        return self.made.move

    @property
    def loss(self) -> float:
        return self.made.bullheads - self.best.bullheads


def review(occasion: Occasion, *, seed: int = 0, effort: float = 1.0) -> Decision:
    assessment = try_options(occasion.view, occasion.move, seed, effort)
    options, trials = assessment.options, assessment.finalists
    made = next(option for option in options if option.move == occasion.move)
    best = min(made, *options, key=attrgetter("bullheads"))
    mistake = best.move in trials and _is_mistake(trials[made.move] - trials[best.move])
    reason = _reason(made, best) if mistake else None
    return Decision(occasion.deal, occasion.place, occasion.view.turn, options, made, best, mistake, reason)


def _is_mistake(differences: Floats) -> bool:
    """The loss has to stand both by itself and after what the move cost the others."""
    return all(
        losses.mean() >= MISTAKE - 1e-6 and losses.mean() - _CLEAR * losses.std() / sqrt(len(losses)) > MISTAKE / 2
        for losses in (differences[:, OWN], differences[:, OWN] - differences[:, RIVALS])
    )


def _reason(made: Option, best: Option) -> Reason:
    if made.this_turn - best.this_turn < (made.bullheads - best.bullheads) / 2:
        return "later"
    sixth, too_low = made.sixth - best.sixth, made.too_low - best.too_low
    if max(sixth, too_low) < 0.1:
        return "dearer"
    return "sixth" if sixth >= too_low else "too_low"
