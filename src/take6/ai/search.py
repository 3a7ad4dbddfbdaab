"""Monte Carlo search: rollouts of the best candidates in many sampled worlds.

All candidates are tried in the same worlds and with the same random numbers, which reduces the variance between them.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from take6.ai.belief.history import History
from take6.ai.belief.likelihood import Beliefs, build_belief
from take6.ai.belief.sampling import SAMPLE_WORK, burn_in, sample_world
from take6.ai.candidates import CANDIDATES, draft_work, horizon_for, list_candidates
from take6.ai.fictitious_play import STRATEGY_FIELDS, fictitious_play
from take6.ai.policy import choose_for_rivals, play_until, rivals_weight
from take6.ai.utility import MatchProgress, utility
from take6.ai.workspace import Workspaces
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import DRAFT, Deals, Floats
from take6.sim.rng import random_bits
from take6.sim.turns import all_choose, choose

_PRIOR_ROLLOUTS = 40
"""The prior's weight, in rollouts."""
_MOST_ROLLOUT_WEIGHT = 0.8
"""Rollouts end in the value network, which errs too, so the prior always keeps some weight."""
_ROUND = 16
_PRUNING_MARGIN = 3.0
"""In standard errors: a candidate that is this far behind is dropped."""


@compiled
def search(
    workspaces: Workspaces,
    beliefs: Beliefs,
    networks: Floats,
    deals: Deals,
    seat: int,
    history: History,
    progress: MatchProgress,
    work: int,
    candidates: Floats,
) -> int:
    """Fills the first row of `candidates` with the candidates and the second with their advantages, and gives their
    number.

    `deals` holds the deal and two scratch copies.
    """
    workspace, belief, deal = workspaces[0], beliefs[0], deals[0]
    # A draft hides nothing, and its rivals are assumed to play well, since a good card that is left to them is lost for
    # good.
    samples_worlds = deal.asks != DRAFT
    if work and samples_worlds:
        build_belief(belief, workspace, networks, deal, seat, history)
        burn_in(belief, deal, seat)
        if deal.hands_public and all_choose(deal) and not deal.face_down[seat, 0]:
            strategies = np.zeros((deal.players, STRATEGY_FIELDS, CANDIDATES))
            return fictitious_play(workspace, belief, networks, deals, seat, progress, work, strategies, candidates)
    count = list_candidates(workspace, networks, deal, seat, candidates)
    priors, results, sums = candidates[1].copy(), np.zeros(count), np.zeros((count + 1, count))
    horizon, weight_of_rivals = horizon_for(deal, seat, count, work), rivals_weight(deal, seat)
    running, rollouts, workspace.work = np.ones(count, np.bool_), 0, 0
    # One round of a long draft can use the whole budget, so a round begins only if it fits.
    while workspace.work + _ROUND * running.sum() * draft_work(deal) < work and running.sum() > 1:
        for _ in range(_ROUND):
            if samples_worlds:
                sample_world(belief, deal, seat)
            workspace.work += SAMPLE_WORK * deal.players
            deals[1] = deal
            deals[1].rng = random_bits(deal)
            choose_for_rivals(workspace, networks, deals[1], seat)
            for option in range(count):
                if running[option]:
                    deals[2] = deals[1]
                    choose(deals[2], seat, int(candidates[0, option]))
                    play_until(workspace, networks, deals[2], horizon)
                    results[option] = utility(workspace, networks, deals[2], seat, progress, weight_of_rivals)
            _add_rollout(results, sums)
        rollouts += _ROUND
        _prune(candidates[1], priors, sums, rollouts, running)
    return count


@kernel
def _add_rollout(results: Floats, sums: Floats) -> None:
    """`sums` has the squared differences of each pair of options, and in its last row the results."""
    for option in range(len(results)):
        sums[-1, option] += results[option]
        for other in range(len(results)):
            sums[option, other] += (results[option] - results[other]) ** 2


@kernel
def _prune(advantages: Floats, priors: Floats, sums: Floats, rollouts: int, running: NDArray[np.bool_]) -> None:
    """Blends each running candidate's rollouts with its prior, and drops those that are clearly behind."""
    rollout_weight, best, top = rollouts / (rollouts / _MOST_ROLLOUT_WEIGHT + _PRIOR_ROLLOUTS), 0, -np.inf
    for option in range(len(running)):
        if running[option]:
            advantages[option] = rollout_weight * sums[-1, option] / rollouts + (1 - rollout_weight) * priors[option]
            if advantages[option] > top:
                best, top = option, advantages[option]
    for option in range(len(running)):
        if running[option]:
            advantages[option] -= top
            lead = (sums[-1, best] - sums[-1, option]) / rollouts
            # A few rollouts can all miss a rare disaster, so the variance starts from a prior of 4.
            variance = (sums[best, option] - rollouts * lead**2 + _ROUND * 4.0) / (rollouts + _ROUND)
            running[option] = (
                -advantages[option] < _PRUNING_MARGIN * sqrt(variance / (rollouts + _PRIOR_ROLLOUTS)) or option == best
            )
