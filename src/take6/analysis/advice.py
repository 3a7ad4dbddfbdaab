"""The coach's answer: the options, and why the best is better than the one that looks safest."""

from typing import NamedTuple

from take6.analysis.lessons import Lesson
from take6.analysis.options import OptionValue, evaluate_options, recommended
from take6.analysis.verdicts import explain
from take6.rules import View

CLOSE = 0.3
"""In bullheads: options that differ by less are about as good."""


class Advice(NamedTuple):
    options: tuple[OptionValue, ...]
    best: OptionValue
    tempting: OptionValue | None
    """The other option that costs least at once."""
    lesson: Lesson | None
    """None if that costs about as few bullheads."""


def advise(view: View, *, effort: float = 1.0) -> Advice:
    options = evaluate_options(view, effort=effort)
    best = recommended(options)
    tempting = min((option for option in options if option is not best), key=_cost_at_once, default=None)
    if tempting is None or tempting.bullheads - best.bullheads < CLOSE:
        return Advice(options, best, tempting, None)
    return Advice(options, best, tempting, explain(view, tempting, best, effort=effort)[0])


def _cost_at_once(option: OptionValue) -> tuple[int, float]:
    """To the nearest bullhead, so that among safe options the best counts."""
    return round(option.this_turn if option.sure_cost is None else option.sure_cost), option.bullheads
