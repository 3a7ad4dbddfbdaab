"""The search, with its insides left open to look at."""

from random import Random
from typing import NamedTuple

import numpy as np

from take6.ai.belief.history import deal_and_history
from take6.ai.belief.likelihood import new_belief
from take6.ai.candidates import CANDIDATES
from take6.ai.network import HEAD, HIDDEN, OPTION, OUTPUT, VECTORS, blank_networks
from take6.ai.search import search
from take6.ai.utility import progress_of
from take6.ai.weights import shipped_networks, weight_set_for
from take6.ai.workspace import new_workspace
from take6.bots import built_in
from take6.sim.deal import PLAY
from take6.sim.views import deal_of
from tests.rules.helpers import deal, play


class Searched(NamedTuple):
    advantages: dict
    world: object
    replayed: object
    last_rollout: object
    work: int


def searched(view, *, work, seed=0, hands=None, networks=None):
    deals, history = deal_and_history(view, Random(seed))
    deals = (deal_of(view, hands=hands) if hands else deals).repeat(3)
    workspaces, candidates = new_workspace(), np.zeros((2, CANDIDATES))
    deals["rng"] = seed
    networks = shipped_networks(weight_set_for(view.rules)) if networks is None else networks
    count = search(workspaces, new_belief(), networks, deals, view.seat, history, progress_of(view), work, candidates)
    return Searched(
        dict(candidates[:, :count].T.tolist()), deals[0], history.openings[-1], deals[2], workspaces[0].work
    )


def networks_that_prefer(direction):
    """Hand-built: the policy prefers low cards (-1) or high cards (1), and all else is zero."""
    networks = blank_networks()
    policy = networks[PLAY]
    # An option's first feature is the card's place in the deck, from -1 to 1. The bias keeps it clear of the ReLUs.
    policy[OPTION, 0, 0] = policy[VECTORS, OPTION, 0] = policy[HIDDEN, 0, 0] = policy[HEAD, 0, 0] = 1
    policy[VECTORS, OUTPUT, 0] = 5 * direction
    return networks


def played_until(match, names, *, turn, deal_number=0, seed=0):
    """The match when that turn begins, with the named bots playing without search."""
    rng = Random(seed)
    while match.needs_deal or (len(match.deals) - 1, match.view().turn) < (deal_number, turn):
        if match.needs_deal:
            match = deal(match, match.shuffle(rng))
        else:
            seat = match.waiting[0]
            match = play(match, built_in(names[seat], effort=0).choose(match.view(seat), rng))
    return match
