"""Sampling the rivals' hands and noise levels from the posterior, by a Metropolis chain.

One sample of both is a world, which the literature also calls a determinization.
"""

import numpy as np

from take6.ai.belief.likelihood import Belief, likelihood
from take6.sim.cards import add_to_hand
from take6.sim.compiling import kernel
from take6.sim.deal import Deal
from take6.sim.dealing import draw_card, drop_hidden
from take6.sim.rng import random_below, random_float

_LEVEL_CORRELATION = 1.0
"""How far the other rivals' noise levels shift the prior, since players at one table tend to be alike."""
_BURN_IN_STEPS = 24
SAMPLE_WORK = 3
"""What a sample costs for each seat, in units of work."""


@kernel
def burn_in(belief: Belief, deal: Deal, seat: int) -> None:
    """Starts the chain and lets it mix. Sets each seat's noise in the deal to its posterior mean."""
    for left in range(belief.unseen_size, 0, -1):
        draw_card(deal, belief.unseen, left)
    for _ in range(_BURN_IN_STEPS // 3):
        _metropolis_step(belief, deal, seat)
    for _ in range(_BURN_IN_STEPS):
        _metropolis_step(belief, deal, seat)
        for rival in range(deal.players):
            deal.noise[rival] += belief.levels[belief.level[rival]].noise / _BURN_IN_STEPS


@kernel
def sample_world(belief: Belief, deal: Deal, seat: int) -> None:
    """Advances the chain, and writes its hands and noise levels into the deal."""
    _metropolis_step(belief, deal, seat)
    for rival in range(deal.players):
        level = belief.levels[belief.level[rival]]
        deal.noise[rival], deal.style[rival] = level.noise, level.style
        belief.visits[belief.level[rival]] += rival != seat
        if belief.hand_start[rival + 1] > belief.hand_start[rival]:
            drop_hidden(deal, rival)
            for place in range(belief.hand_start[rival], belief.hand_start[rival + 1]):
                add_to_hand(deal, rival, belief.unseen[place])


@kernel
def _metropolis_step(belief: Belief, deal: Deal, seat: int) -> None:
    for rival in range(deal.players):
        if rival != seat:
            _resample_level(belief, deal, seat, rival, _resample_hand(belief, deal, rival))


@kernel
def _resample_hand(belief: Belief, deal: Deal, rival: int) -> float:
    """Proposes to swap each of the rival's hidden cards with another unseen one. Gives the hand's likelihood."""
    unseen, present = belief.unseen, likelihood(belief, rival, belief.level[rival])
    for place in range(belief.hand_start[rival], belief.hand_start[rival + 1]):
        other, holder = random_below(deal, belief.unseen_size), 0
        while holder < deal.players and belief.hand_start[holder + 1] <= other:
            holder += 1
        if holder == rival:
            continue
        dealt = holder < deal.players
        their_present = likelihood(belief, holder, belief.level[holder]) if dealt else 1.0
        unseen[place], unseen[other] = unseen[other], unseen[place]
        proposed = likelihood(belief, rival, belief.level[rival])
        their_proposed = likelihood(belief, holder, belief.level[holder]) if dealt else 1.0
        if random_float(deal) * present * their_present < proposed * their_proposed:
            present = proposed
        else:
            unseen[place], unseen[other] = unseen[other], unseen[place]
    return present


@kernel
def _resample_level(belief: Belief, deal: Deal, seat: int, rival: int, present: float) -> None:
    for _ in range(2):
        level, offered = belief.level[rival], random_below(deal, belief.level_count + 0)
        proposed = likelihood(belief, rival, offered)
        odds = (
            proposed
            / present
            * np.exp(belief.earlier_log_likelihood[rival, offered] - belief.earlier_log_likelihood[rival, level])
        )
        odds *= _level_prior(belief, deal, seat, rival, offered) / _level_prior(belief, deal, seat, rival, level)
        if random_float(deal) < odds:
            belief.level[rival], present = offered, proposed


@kernel
def _level_prior(belief: Belief, deal: Deal, seat: int, rival: int, level: int) -> float:
    weight = belief.levels[level].prior
    for other in range(deal.players):
        distance = abs(belief.level[other] - level)
        alike = belief.levels[belief.level[other]].style == belief.levels[level].style
        similarity = 0.7 if distance == 0 else 0.15 if distance == 1 and alike else 0.0
        weight += _LEVEL_CORRELATION * similarity * (other != seat and other != rival)
    return float(weight)
