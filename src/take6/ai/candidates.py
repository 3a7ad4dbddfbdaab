"""Which options are worth trying, and how far."""

import numpy as np

from take6.ai.policy import evaluate_options
from take6.ai.workspace import Workspace
from take6.rules.cards import ROW_COUNT
from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, Deal, Floats

CANDIDATES = 6
_MOST_BEHIND = 2.0
"""An option that the network puts this many bullheads behind the best is not tried."""
_ROLLOUTS_BEFORE_DEPTH = 2500


@kernel
def list_candidates(workspace: Workspace, networks: Floats, deal: Deal, seat: int, choices: Floats) -> int:
    """The network's best options, best first, with their gains on the best."""
    options, count, top = evaluate_options(workspace, networks, deal, seat), 0, 0.0
    while count < min(options, CANDIDATES):
        best = 0
        for option in range(options):
            best = option if workspace.advantages[option] > workspace.advantages[best] else best
        top = top if count else workspace.advantages[best]
        if workspace.advantages[best] < top - _MOST_BEHIND:
            break
        choices[0, count], choices[1, count] = workspace.options[best], workspace.advantages[best] - top
        workspace.advantages[best] = -np.inf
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
    return int(deal.stage + 1 + (size <= 2) + work // (_ROLLOUTS_BEFORE_DEPTH * stage_work))


@kernel
def draft_work(deal: Deal) -> int:
    """The options that are judged in playing a draft to its end; none after it."""
    return int(max(deal.offered_size * (deal.offered_size + 1) - ROW_COUNT * (ROW_COUNT + 1), 0) // 2)
