"""The coach's answer: the options, and why the best is better than the one that looks safest."""

from typing import NamedTuple

from take6.analysis.lessons import Lesson
from take6.analysis.options import OptionValue, evaluate_options, recommended
from take6.analysis.verdicts import explain
from take6.rules import Move, View

_CLOSE = 0.5
"""In bullheads: options that differ by less are about as good."""


class Advice(NamedTuple):
    options: tuple[OptionValue, ...]
    best: OptionValue
    tempting: OptionValue | None
    """Of the options that are clearly worse, if any are, the one that costs least at once."""
    lesson: Lesson | None


def advise(view: View, *, effort: float = 1.0, move: Move | None = None) -> Advice:
    """For `move`, or else for the recommended option."""
    options = evaluate_options(view, effort=effort)
    best = next((option for option in options if option.move == move), recommended(options))
    worse = (option for option in options if option.bullheads >= best.bullheads + _CLOSE)
    if not (tempting := min(worse, key=_cost_at_once, default=None)):
        return Advice(options, best, None, None)
    return Advice(options, best, tempting, explain(view, tempting, best, effort=effort)[0])


def _cost_at_once(option: OptionValue) -> tuple[int, float]:
    """To the nearest bullhead, so that among safe options the best counts."""
    return round(option.this_turn if option.sure_cost is None else option.sure_cost), option.bullheads
