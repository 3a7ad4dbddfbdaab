"""The utility that the search maximises: the rivals' bullheads less the seat's own, plus a bonus for winning."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from take6.ai.policy import expected_scores, scores_so_far
from take6.ai.workspace import Workspace
from take6.rules import View, bullheads
from take6.sim.compiling import kernel
from take6.sim.deal import OVER, Deal, Floats

WIN_BONUS = 10.0
"""In bullheads. It is finite, so that a seat that is sure to win or lose still avoids bullheads."""
_LEADER_A_DEAL = 18
"""About what a deal adds to the highest total."""
VARIANCE_A_CARD = 4.0
"""The chance of winning is a logistic function of the gap in totals. Each card to play adds this to its squared scale.
"""


class MatchProgress(NamedTuple):
    earlier: Floats
    """By seat, the totals of the deals before this one."""
    later_cards: float
    """About how many cards a seat will play in the deals after this one."""


def progress_of(view: View) -> MatchProgress:
    earlier = np.array([total - bullheads(*pile) for total, pile in zip(view.totals, view.piles, strict=True)], float)
    limit, target = view.rules.deal_limit(len(view.players)), view.rules.target
    to_limit = np.inf if limit is None else limit - view.deal - 1
    to_target = np.inf if target is None else max((target - earlier.max()) / _LEADER_A_DEAL - 0.5, 0)
    return MatchProgress(earlier, float(min(to_limit, to_target) * view.rules.hand_size))


@kernel
def utility(
    workspace: Workspace, networks: Floats, deal: Deal, seat: int, progress: MatchProgress, weight_of_rivals: float
) -> float:
    own, theirs = expected_scores(workspace, networks, deal, seat)
    to_come = theirs - scores_so_far(deal, seat)[1]
    cards = 0 if deal.asks == OVER else deal.hand_size[seat] if deal.turn >= 0 else deal.full_hand
    scale = sqrt(VARIANCE_A_CARD * (cards + progress.later_cards) + 0.25)
    odds_against = 0.0
    for rival in range(deal.players):
        behind = progress.earlier[seat] + own - progress.earlier[rival] - deal.score[rival] - to_come
        odds_against += (rival != seat) * exp(min(behind / scale, 30.0))
    return weight_of_rivals * theirs - own + WIN_BONUS / (1 + odds_against)
