"""Two rules of thumb that beginners play by, as models of rivals. Noise added to good play resembles neither."""

from take6.ai.features.counting import chances_between, cost_when_full, position
from take6.ai.workspace import Workspace
from take6.rules.cards import FULL_ROW
from take6.sim.compiling import kernel
from take6.sim.deal import COST, END, LENGTH, NO_ROW, PASS, START, Deal
from take6.sim.placing import cheapest, nearest

NETWORK, CLOSEST, SAFEST = range(3)
"""A rival goes by the policy network, plays the card that is closest to a row, or minds this turn's risk alone."""
EXTREME_CHANCE = 0.25
"""How often a `CLOSEST` player gets rid of its lowest or highest card instead."""
_EXTREME_BONUS = 2.0
"""In bullheads: what a `SAFEST` player would pay to be rid of the deck's lowest or highest card."""


@kernel
def preference(workspace: Workspace, deal: Deal, style: int, card: int) -> float:
    """Like an advantage, higher is better. `count_cards` must have run for the card's holder."""
    if card == PASS:
        return -5.0
    rows, row = deal.rows, nearest(deal.rows, card, deal.expert)[0]
    if style == CLOSEST:
        if row == NO_ROW:
            return float(card / 4 - 60.0)
        return float(-max(card - rows[row, END], rows[row, START] - card) / 4 - 80.0 * (rows[row, LENGTH] == FULL_ROW))
    if row == NO_ROW:
        risk = rows[cheapest(rows), COST] * (1 + chances_between(workspace, 0, card, 0)[0]) / 2
    elif card < rows[row, START]:
        risk = 1.0 * rows[row, COST] * (rows[row, LENGTH] == FULL_ROW)
    else:
        sixth = chances_between(workspace, rows[row, END], card, FULL_ROW - rows[row, LENGTH])[1]
        risk = sixth * cost_when_full(workspace, rows, row, rows[row, END], card)
    return float(_EXTREME_BONUS * abs(position(deal, card)) - risk)
