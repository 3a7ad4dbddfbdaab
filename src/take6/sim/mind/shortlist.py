"""Which options are worth trying, and how far."""

import numpy as np

from take6.rules.cards import ROW_COUNT
from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, Deal, Floats
from take6.sim.mind.desk import Desk
from take6.sim.mind.policy import weigh_options

CANDIDATES = 6
_HOPELESS = 2.0
"""An option that the network puts this many bullheads behind the best is not tried."""
_TRIALS_BEFORE_DEPTH = 2500


@kernel
def shortlist(desk: Desk, networks: Floats, deal: Deal, seat: int, choices: Floats) -> int:
    """The network's best options, best first, with their gains on the best."""
    options, count, top = weigh_options(desk, networks, deal, seat), 0, 0.0
    while count < min(options, CANDIDATES):
        best = 0
        for option in range(options):
            best = option if desk.gains[option] > desk.gains[best] else best
        top = top if count else desk.gains[best]
        if desk.gains[best] < top - _HOPELESS:
            break
        choices[0, count], choices[1, count] = desk.options[best], desk.gains[best] - top
        desk.gains[best] = -np.inf
        count += 1
    return count


@kernel
def horizon_for(deal: Deal, seat: int, candidates: int, work: int) -> int:
    """The stage up to which trials are played. Each further one adds noise, so it takes work to spare."""
    if deal.asks == DRAFT:
        # Half a draft is foreseen too roughly to compare picks: a search that trusts that drafts worse than none.
        return int(deal.stage + deal.offered_size - ROW_COUNT)
    size = deal.hand_size[seat]
    stage_work = candidates * deal.players * (size + 3)
    return int(deal.stage + 1 + (size <= 2) + work // (_TRIALS_BEFORE_DEPTH * stage_work))


@kernel
def draft_work(deal: Deal) -> int:
    """The options that are judged in playing a draft to its end; none after it."""
    return int(max(deal.offered_size * (deal.offered_size + 1) - ROW_COUNT * (ROW_COUNT + 1), 0) // 2)
