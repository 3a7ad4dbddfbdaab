"""Whether a move was a mistake, and why."""

from dataclasses import dataclass, field
from math import sqrt
from operator import attrgetter
from typing import Literal, TypeAlias

from take6.analysis.card_costs import CardCosts, card_costs
from take6.analysis.decision_points import DecisionPoint
from take6.analysis.lessons import Lesson, known_lesson, lesson_of
from take6.analysis.options import OptionValue, compare_moves, evaluate_options
from take6.rules import Move, View, bullheads
from take6.sim.deal import Floats

MISTAKE = 1.0
"""The least loss that matters, in bullheads."""
BIG_MISTAKE = 3.0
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
    """Only a mistake has one, and a lesson."""
    lesson: Lesson | None = None
    costs: CardCosts | None = field(default=None, compare=False)
    """Of the move and the best option, if the lesson needed them."""

    @property
    def exact(self) -> bool:
        return self.made.solved is not None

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
    taken = bullheads(*view.piles[made.move.seat])
    if not (_matters(made, best) and _is_confirmed(view, made, best, seed, effort)):
        return Decision(point.deal, point.place, view.turn, taken, options, made, best, mistake=False, reason=None)
    lesson, costs = explain(view, made, best, seed=seed, effort=effort)
    return Decision(
        point.deal, point.place, view.turn, taken, options, made, best, True, _reason(made, best), lesson, costs
    )


def explain(
    view: View, worse: OptionValue, better: OptionValue, *, seed: int = 0, effort: float = 1.0
) -> tuple[Lesson, CardCosts | None]:
    if lesson := known_lesson(worse, better):
        return lesson, None
    costs = card_costs(view, (worse, better), seed=seed, effort=effort)
    return lesson_of(view, worse, better, costs), costs


def _is_confirmed(view: View, made: OptionValue, best: OptionValue, seed: int, effort: float) -> bool:
    """A move is no mistake if it wins the match, or is known to be as good for it as the best by bullheads."""
    if made.wins:
        return False
    if made.solved and best.solved:
        return made.solved.payoff < best.solved.payoff - 1e-6
    return _is_clear(*compare_moves(view, made.move, best.move, seed=seed, effort=effort))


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
