"""What a position is worth to a seat that wants to win the match."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from take6.rules import View, bullheads
from take6.sim.compiling import kernel
from take6.sim.deal import OVER, Deal, Floats
from take6.sim.mind.desk import Desk
from take6.sim.mind.policy import expected_scores, scores_so_far

_A_WIN = 10.0
"""In bullheads. Bullheads count beside it, so that a seat that is sure to win or lose still plays its best."""
_LEADER_A_DEAL = 18
"""About what a deal adds to the highest total."""
_SWING_A_CARD = 4.0
"""The square of the logistic scale of what one more card to play does to the gap between two totals."""


class Standings(NamedTuple):
    earlier: Floats
    """By seat, the totals of the deals before this one."""
    later_cards: float
    """About how many cards a seat will play in the deals after this one."""


def standings_of(view: View) -> Standings:
    earlier = np.array([total - bullheads(*pile) for total, pile in zip(view.totals, view.piles, strict=True)], float)
    limit, target = view.rules.deal_limit(len(view.players)), view.rules.target
    to_limit = np.inf if limit is None else limit - view.deal - 1
    to_target = np.inf if target is None else max((target - earlier.max()) / _LEADER_A_DEAL - 0.5, 0)
    return Standings(earlier, float(min(to_limit, to_target) * view.rules.hand_size))


@kernel
def worth(desk: Desk, networks: Floats, deal: Deal, seat: int, standings: Standings, spite: float) -> float:
    own, theirs = expected_scores(desk, networks, deal, seat)
    to_come = theirs - scores_so_far(deal, seat)[1]
    cards = 0 if deal.asks == OVER else deal.hand_size[seat] if deal.turn >= 0 else deal.full_hand
    swing = sqrt(_SWING_A_CARD * (cards + standings.later_cards) + 0.25)
    odds_against = 0.0
    for rival in range(deal.players):
        behind = standings.earlier[seat] + own - standings.earlier[rival] - deal.score[rival] - to_come
        odds_against += (rival != seat) * exp(min(behind / swing, 30.0))
    return spite * theirs - own + _A_WIN / (1 + odds_against)
