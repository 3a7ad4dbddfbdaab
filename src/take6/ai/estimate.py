"""A first estimate of each move's bullheads, from the networks alone, as plain Python that needs no compiler."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from take6.ai.belief.history import deal_and_history
from take6.ai.policy import compute_advantages, expected_scores, play_until, scores_so_far
from take6.ai.weights import shipped_networks, weight_set_for
from take6.ai.workspace import new_workspace
from take6.rules import Move, View
from take6.sim.deal import DRAFT, PLAY
from take6.sim.turns import choose
from take6.sim.views import choices_of


def estimate_moves(view: View, moves: Sequence[Move]) -> list[float]:
    """The value network's figure for the position, plus what the policy network thinks that each choice loses."""
    assert view.seat is not None
    seat, (deals, _) = view.seat, deal_and_history(view, Random(0))
    workspace, networks = new_workspace()[0], shipped_networks(weight_set_for(view.rules))

    @cache
    def losses_after(made: tuple[int, ...]) -> dict[int, float]:
        deal = deals.copy()[0]
        for choice in made:
            choose(deal, seat, choice)
        count = compute_advantages(workspace, networks, deal, seat)
        advantages = workspace.advantages[:count]
        return dict(zip(workspace.options[:count].tolist(), (advantages.max() - advantages).tolist(), strict=True))

    def loss_of(choices: tuple[int, ...]) -> float:
        return sum(losses_after(choices[:step])[choice] for step, choice in enumerate(choices))

    # A pair can be chosen in either order.
    orders = [
        {choices, choices[::-1]} if move.kind == "play" else {choices}
        for move in moves
        for choices in [choices_of(move)]
    ]
    losses = [min(map(loss_of, each)) for each in orders]
    deal, so_far = deals[0], scores_so_far(deals[0], seat)[0]
    if deal.asks not in (PLAY, DRAFT):
        # The value network knows no position in which a card is being placed.
        with np.errstate(over="ignore"):  # The random number generator wraps around on purpose.
            play_until(workspace, networks, deal, deal.stage + 1)
    to_come = expected_scores(workspace, networks, deal, seat)[0] - so_far
    return [max(float(to_come), 0.0) + loss - min(losses) for loss in losses]
