"""Which options a search tries, and how deep its rollouts go."""

import numpy as np

from take6.ai.policy import compute_advantages
from take6.ai.workspace import Workspace
from take6.rules.cards import ROW_COUNT
from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, Deal, Floats

CANDIDATES = 6
_MOST_BEHIND = 2.0
"""An option that the network puts this many bullheads behind the best is not tried."""
_ROLLOUTS_BEFORE_DEPTH = 2500


@kernel
def list_candidates(workspace: Workspace, networks: Floats, deal: Deal, seat: int, candidates: Floats) -> int:
    """Fills `candidates` with the policy network's best options, best first, and their advantages over the best."""
    options, count, top = compute_advantages(workspace, networks, deal, seat), 0, 0.0
    while count < min(options, CANDIDATES):
        best = 0
        for option in range(options):
            best = option if workspace.advantages[option] > workspace.advantages[best] else best
        top = top if count else workspace.advantages[best]
        if workspace.advantages[best] < top - _MOST_BEHIND:
            break
        candidates[0, count], candidates[1, count] = workspace.options[best], workspace.advantages[best] - top
        workspace.advantages[best] = -np.inf
        count += 1
    return count


@kernel
def horizon_for(deal: Deal, seat: int, count: int, work: int) -> int:
    """The stage at which rollouts stop. Deeper ones have more variance, so they need a larger budget."""
    if deal.asks == DRAFT:
        # The value network is too rough in mid-draft: a search that relied on it drafted worse than no search.
        return int(deal.stage + deal.offered_size - ROW_COUNT)
    size = deal.hand_size[seat]
    stage_work = count * deal.players * (size + 3)
    return int(deal.stage + 1 + (size <= 2) + work // (_ROLLOUTS_BEFORE_DEPTH * stage_work))


@kernel
def draft_work(deal: Deal) -> int:
    """The work of playing a draft to its end, which is 0 once it is over."""
    return int(max(deal.offered_size * (deal.offered_size + 1) - ROW_COUNT * (ROW_COUNT + 1), 0) // 2)
