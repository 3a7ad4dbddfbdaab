"""Why one move is worse than another, as a good player would say it: by the card that pays for it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from take6.ai.rollout_fields import LEFT_IN_HAND, SIXTH_LATER, SIXTH_NOW, TOO_LOW_LATER, TOO_LOW_NOW
from take6.analysis.card_costs import CardCosts
from take6.analysis.options import OptionValue
from take6.rules import Card, RowIndex, View
from take6.rules.cards import FULL_ROW

LessonCode: TypeAlias = Literal[
    "sixth_card",
    "wait",
    "too_low",
    "play_now",
    "take_now",
    "other_card",
    "cards_left",
    "dear_row",
    "dear_order",
    "keep_it",
    "pile_it",
    "costly_pick",
    "unclear",
]
"""docs/review.md explains each."""
Way: TypeAlias = Literal["sixth", "too_low", "left_in_hand"]

_NOW = [SIXTH_NOW, TOO_LOW_NOW]
_WAYS: dict[Way, list[int]] = {
    "sixth": [SIXTH_NOW, SIXTH_LATER],
    "too_low": [TOO_LOW_NOW, TOO_LOW_LATER],
    "left_in_hand": [LEFT_IN_HAND],
}
_FILLING = 3
"""A row with fewer cards is not named, since the player can see no danger in it yet."""
_CHEAP = 1.0
"""A card that costs less than this in the turn in which it is played counts as got rid of."""


@dataclass(frozen=True, slots=True)
class Lesson:
    code: LessonCode
    card: Card | None = None
    cost: float = 0.0
    """The bullheads that the card is expected to take after the worse move, or that move's known price."""
    instead: float = 0.0
    """The same after the better move. For a draft's `costly_pick`, it is what the better pick would take."""
    way: Way | None = None
    """How most of `cost` comes about, if most of it does in one way."""
    row: RowIndex | None = None
    """Where the card is usually the sixth, if it has one such row."""


def known_lesson(worse: OptionValue, better: OptionValue) -> Lesson | None:
    """One that needs no playouts, since a price that the player could see makes up most of the loss."""
    kind = worse.move.kind
    if kind not in ("row", "first") or worse.sure_cost is None or better.sure_cost is None:
        return None
    if worse.sure_cost - better.sure_cost < (worse.bullheads - better.bullheads) / 2:
        return None
    return Lesson("dear_row" if kind == "row" else "dear_order", cost=worse.sure_cost, instead=better.sure_cost)


def lesson_of(view: View, worse: OptionValue, better: OptionValue, costs: CardCosts) -> Lesson:
    """`costs` are of the two, in this order. Half of their playouts pick the card, and the other half confirm it."""
    after_worse, after_better = costs.charges.sum(axis=3).swapaxes(0, 1).copy()
    if worse.move.kind == "draft":
        # The two picks are the last two cards, and each takes the other's place.
        after_better[:, -2:] = after_better[:, :-3:-1]
    extra = after_worse - after_better
    place = int(extra[::2].mean(axis=0).argmax())
    half_the_loss = (worse.bullheads - better.bullheads) / 2
    if extra[1::2, place].mean() < half_the_loss:
        cost, instead = costs.charges[:, :, :, LEFT_IN_HAND].sum(axis=2).mean(axis=0).tolist()
        return Lesson("cards_left", None, cost, instead) if cost - instead >= half_the_loss else Lesson("unclear")
    card, ways = costs.cards[place], costs.charges[:, 0, place].mean(axis=0)
    way = next((name for name, fields in _WAYS.items() if ways[fields].sum() > ways.sum() / 2), None)
    rows = np.bincount(costs.sixth_rows[:, 0, place].astype(np.int64), minlength=2)[1:]
    row = int(rows.argmax()) if way == "sixth" and rows.max() > rows.sum() / 2 else None
    if row is not None and (not view.rows or len(view.rows[row]) < _FILLING):
        row = None
    at_once = costs.charges[:, 1, place][:, _NOW].sum(axis=1).mean()
    code = _code(view, card, worse, better, way, ways[_NOW].sum() > ways.sum() / 2, at_once)
    if code == "wait":
        row = view.landings(card)[0].row
    cost, instead = (float(each[:, place].mean()) for each in (after_worse, after_better))
    return Lesson(code, card, cost, instead, None if code == "keep_it" else way, row)


def _code(
    view: View, card: Card, worse: OptionValue, better: OptionValue, way: Way | None, now: bool, at_once: float
) -> LessonCode:
    """`now` says whether the card costs mostly in this turn after the worse move, and `at_once` how much it does after
    the better one.
    """
    in_worse, in_better = card in worse.move.picks, card in better.move.picks
    if worse.move.kind in ("row", "first") or in_worse == in_better:
        return "other_card"
    if worse.move.kind == "draft":
        return "costly_pick" if in_worse else "other_card"
    if worse.move.kind == "keep":
        return "pile_it" if in_worse else "keep_it"
    if in_better:
        takes_a_row = better.sure_cost and len(better.move.picks) == 1
        return "play_now" if at_once < _CHEAP and not takes_a_row else "take_now"
    if not now or way not in ("sixth", "too_low"):
        return "other_card"
    landings = view.landings(card)
    is_full = len(landings) == 1 and len(view.rows[landings[0].row]) == FULL_ROW
    is_left = all(each.row != landings[0].row for other in better.move.picks for each in view.landings(other))
    return "too_low" if way == "too_low" else "wait" if is_full and is_left else "sixth_card"
