"""From a seat's view to the learned player's move."""

from math import exp
from random import Random

import numpy as np

from take6.ai.belief.history import deal_and_history
from take6.ai.belief.likelihood import new_belief
from take6.ai.candidates import CANDIDATES, list_candidates
from take6.ai.policy import BASE_TEMPERATURE
from take6.ai.search import search
from take6.ai.utility import progress_of
from take6.ai.workspace import new_workspace
from take6.rules import Move, View
from take6.sim.deal import Floats
from take6.sim.turns import all_choose, choose
from take6.sim.views import completes_move, move_of


def is_compiled() -> bool:
    return bool(getattr(search, "signatures", True))


def learned_move(view: View, rng: Random, networks: Floats, *, work: int, temperature: float, compiled: bool) -> Move:
    """Samples a move from a softmax of the advantages, at a `temperature` in bullheads.

    With `compiled`, it searches for up to `work` units. Without, the policy network runs as plain Python.
    """
    prompt, (deals, history) = view.prompt, deal_and_history(view, rng)
    assert prompt is not None
    deal, progress = deals[0], progress_of(view)
    # Where the others see the hand and choose at the same time, always playing the best card would give it away.
    temperature = max(temperature, BASE_TEMPERATURE * (deal.hands_public and all_choose(deal)))
    made: list[int] = []
    while not completes_move(prompt, made):
        if made:
            choose(deal, prompt.seat, made[-1])
        deal.rng, candidates = rng.getrandbits(63), np.zeros((2, CANDIDATES))
        if compiled:
            fresh_history = history._replace(openings=history.openings.copy())
            share = work // (prompt.most + (prompt.kind == "keep"))
            arguments = networks, deals.repeat(3), prompt.seat, fresh_history, progress, share, candidates
            count = search(new_workspace(), new_belief(), *arguments)
        else:
            count = list_candidates(new_workspace()[0], networks, deal, prompt.seat, candidates)
        options, advantages = candidates[:, :count].tolist()
        odds = [exp((advantage - max(advantages)) / max(temperature, 1e-6)) for advantage in advantages]
        made.append(int(rng.choices(options, odds)[0]))
    return move_of(prompt, made)
