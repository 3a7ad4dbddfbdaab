"""Whether a move was a mistake, and why."""

from dataclasses import dataclass
from math import sqrt
from operator import attrgetter
from typing import Literal, TypeAlias

from take6.analysis.decision_points import DecisionPoint
from take6.analysis.options import OptionValue, compare_moves, evaluate_options
from take6.rules import Move, bullheads
from take6.sim.deal import Floats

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
    taken: int
    """The bullheads that were in the seat's pile already, and are in no option's."""
    options: tuple[OptionValue, ...]
    made: OptionValue
    best: OptionValue
    mistake: bool
    reason: Reason | None
    """Only a mistake has one."""

    @property
    def move(self) -> Move:
        return self.made.move

    @property
    def loss(self) -> float:
        return self.made.bullheads - self.best.bullheads


def judge(point: DecisionPoint, *, seed: int = 0, effort: float = 1.0) -> Decision:
    view = point.view
    options = evaluate_options(view, seed=seed, effort=effort)
    made = next(option for option in options if option.move == point.move)
    best = min(made, *options, key=attrgetter("bullheads"))
    mistake = _matters(made, best) and _is_clear(*compare_moves(view, made.move, best.move, seed=seed, effort=effort))
    taken, reason = bullheads(*view.piles[made.move.seat]), _reason(made, best) if mistake else None
    return Decision(point.deal, point.place, view.turn, taken, options, made, best, mistake, reason)


def _matters(made: OptionValue, best: OptionValue) -> bool:
    """The loss has to stand both by itself and after what the move cost the others."""
    loss = made.bullheads - best.bullheads
    return min(loss, loss - (made.rivals - best.rivals)) >= MISTAKE - 1e-6


def _is_clear(own: Floats, rivals: Floats) -> bool:
    return all(
        losses.mean() - _CLEAR * losses.std() / sqrt(len(losses)) > MISTAKE / 2 for losses in (own, own - rivals)
    )


def _reason(made: OptionValue, best: OptionValue) -> Reason:
    if made.later - best.later > (made.bullheads - best.bullheads) / 2:
        return "later"
    sixth, too_low = made.sixth - best.sixth, made.too_low - best.too_low
    if max(sixth, too_low) < 0.1:
        return "dearer"
    return "sixth" if sixth >= too_low else "too_low"
