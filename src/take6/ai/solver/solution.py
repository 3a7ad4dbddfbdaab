"""From a seat's view to the exact value of each of its options."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

import numpy as np

from take6.ai.rollout_fields import WAYS
from take6.ai.solver.induction import Stakes, new_tree, payoff, solve_tree
from take6.ai.utility import VARIANCE_A_CARD, WIN_BONUS, progress_of
from take6.rules import Card, View, bullheads, traits_of
from take6.sim.deal import Floats
from take6.sim.views import deal_of

FULL_BUDGET = 1_000_000
"""The moves that the solver may try at an effort of 1."""
_LEAST_BUDGET = 400_000
"""Enough for four cards each, at any effort."""
_MOST_CARDS = 5
"""In each of two hands. Many such endgames fit the full budget, and hardly any with six."""
_TABLE_ENTRIES = (1, 1, 100, 2_000, 30_000, 200_000)
"""By cards in hand."""
_SURE_WIN = 10_000.0
"""In bullheads. It is so much that no number of them makes up for one chance in a hundred of winning the match."""


class Solution(NamedTuple):
    """Each has a line for every option of the prompt, against the rivals' best play."""

    strategy: Floats
    """The probabilities with which to play them."""
    payoffs: Floats
    own: Floats
    """The bullheads to come."""
    rivals: Floats
    wins: Sequence[bool]
    """Whether it wins the match, whatever the others do."""
    charges: Floats
    """By option, card and way."""
    moves_tried: int


def solve(view: View, effort: float, cards: Sequence[Card] = ()) -> Solution | None:
    """None if something is hidden, or if it is too much work. `cards` are the seat's that are to be charged."""
    budget = max(round(effort * FULL_BUDGET), _LEAST_BUDGET)
    if not is_worth_trying(view, effort):
        return None
    assert view.prompt is not None
    seat, players, stakes, deal = view.prompt.seat, len(view.players), _stakes(view), deal_of(view)
    tree = new_tree(deal, 2 * players + 1 + WAYS * len(cards), _TABLE_ENTRIES[min(max(view.hand_sizes), _MOST_CARDS)])
    if not (tried := solve_tree(tree, stakes, seat, np.array(cards, np.int64), budget)):
        return None
    count = len(view.prompt.options)
    at_once = view.prompt.kind == "play" and view.leader is None
    replies, side = (count, seat % 2) if at_once else (1, 0)
    outcomes = tree.values[0, : count * replies].reshape(count, replies, -1)
    outcomes = outcomes.swapaxes(0, 1) if side else outcomes
    values = tree.strategies[1 - side, :replies] @ outcomes
    to_come = values[:, :players] - deal[0].score[:players]
    return Solution(
        strategy=tree.strategies[side, :count],
        payoffs=np.array([payoff(value, players, seat, stakes.win) for value in values]),
        own=to_come[:, seat],
        rivals=(to_come.sum(axis=1) - to_come[:, seat]) / (players - 1),
        wins=(outcomes[:, :, 2 * players].min(axis=1) > 0).tolist(),
        charges=values[:, 2 * players + 1 :].reshape(count, len(cards), WAYS),
        moves_tried=tried,
    )


def is_worth_trying(view: View, effort: float) -> bool:
    """A deal in which cards can be kept may go on for a hundred turns, so it has no endgame."""
    traits, rivals = traits_of(view.rules), [seat for seat in range(len(view.players)) if seat != view.seat]
    if traits.keeps_cards or view.pool:
        return False
    hidden = [count for seat in rivals if (count := view.hand_sizes[seat] - len(view.known_hands[seat]))]
    if hidden and hidden != [len(view.unseen)]:
        return False
    most = traits.cards_a_turn if len(rivals) > 1 else _MOST_CARDS - (effort < 0.8)
    return max(view.hand_sizes) <= most


def _stakes(view: View) -> Stakes:
    progress, target = progress_of(view), view.rules.target or inf
    ends_from = 0 if view.deal + 1 == view.rules.deal_limit(len(view.players)) else target
    at_stake = bullheads(
        *(card for cards in (*view.rows, *view.face_up, view.hand, *view.known_hands) for card in cards)
    )
    may_end = max(view.totals) + at_stake + bullheads(*view.unseen) * any(view.hand_sizes) >= ends_from
    spread = sqrt(VARIANCE_A_CARD * max(progress.later_cards, view.rules.hand_size))
    return Stakes(progress.earlier, float(ends_from) if may_end else inf, spread, _SURE_WIN if may_end else WIN_BONUS)
