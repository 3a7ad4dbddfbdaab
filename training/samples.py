"""Training samples from self-play.

For each option, the target is what it would have led to against the very cards that the rivals chose. That says far
more than the score at the end of a deal does, and all options face the same cards, so luck cancels out.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from take6.ai.network import DRAFT_VALUE, VALUE
from take6.ai.policy import (
    compute_advantages,
    compute_hand_features,
    decide,
    expected_scores,
    play_until,
    rivals_weight,
    sample_option,
    scores_so_far,
)
from take6.ai.workspace import MOST_OPTIONS, OPTION_FEATURES, TABLE_FEATURES, Workspace, Workspaces
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import DRAFT, HAND, Deal, Deals, Floats, Ints
from take6.sim.dealing import deal_at_random
from take6.sim.rng import random_below, random_float
from take6.sim.turns import all_choose, choose, is_asked, lay_face_down

NEW_DEAL = -1
_OPTIONS_TRIED = 6
_EXPLORATION_BETA = 0.8
_DRAFTS_PLAYED = 0.35
"""The other deals with public hands are dealt at random, since a draft takes as long as the play after it."""
_DRAFT_PICKS_SAMPLED = 0.3


class Samples(NamedTuple):
    """Positions, each with its options or hand cards one after another in `features`."""

    network: Ints
    table: Floats
    count: Ints
    to_come: Floats
    """A value network's targets: the seat's bullheads to come, and its rivals' mean."""
    features: Floats
    advantages: Floats
    """A policy network's targets, by option. Only their differences within a position count."""
    importance: Floats
    """Each option's weight in the loss; 0 for one that wasn't tried."""
    filled: Ints
    """The number of positions, and of options."""

    @classmethod
    def with_capacity(cls, positions: int) -> "Samples":
        options = positions * MOST_OPTIONS
        return cls(
            np.zeros(positions, np.int64),
            np.zeros((positions, TABLE_FEATURES), np.float32),
            np.zeros(positions, np.int64),
            np.zeros((positions, 2), np.float32),
            np.zeros((options, OPTION_FEATURES), np.float32),
            np.zeros(options, np.float32),
            np.zeros(options, np.float32),
            np.zeros(2, np.int64),
        )


@compiled
def collect_samples(
    deals: Deals, stages: Ints, workspaces: Workspaces, networks: Floats, spare: Deals, samples: Samples, choices: Ints
) -> None:
    """Makes each asked seat's choice, and adds samples. `stages` has each deal's stage when it was last sampled."""
    workspace, tried = workspaces[0], np.empty((2, MOST_OPTIONS), np.int64)
    for game in range(len(deals)):
        deal = deals[game]
        if stages[game] == NEW_DEAL:
            _seat_players(deal)
        worthwhile = deal.asks != DRAFT or random_float(deal) < _DRAFT_PICKS_SAMPLED
        if worthwhile and stages[game] != deal.stage:
            _sample_values(workspace, networks, deal, spare, samples)
        stages[game] = deal.stage
        for seat in range(deal.players):
            if is_asked(deal, seat):
                choices[game, seat] = decide(workspace, networks, deal, seat)
        if worthwhile:
            _sample_advantages(workspace, networks, deal, choices[game], spare, tried, samples)


@kernel
def _seat_players(deal: Deal) -> None:
    """Most tables have no noise. At the others, seats play the same networks with more or less of it."""
    kind = random_float(deal)
    usual = 0.0 if kind < 0.55 else 0.5 * random_float(deal) if kind < 0.85 else 0.3 + random_float(deal)
    for seat in range(deal.players):
        deal.noise[seat] = min(usual * (0.6 + 0.8 * random_float(deal)), 1.0) * (random_float(deal) < 0.85)
    deal.noise[random_below(deal, deal.players)] = 0
    if deal.asks == DRAFT and random_float(deal) > _DRAFTS_PLAYED:
        deal_at_random(deal)


@kernel
def _sample_values(workspace: Workspace, networks: Floats, deal: Deal, spare: Deals, samples: Samples) -> None:
    """A temporal-difference target: the next round's bullheads, plus the value network's prediction after it."""
    spare[0] = deal
    later = spare[0]
    play_until(
        workspace, networks, later, deal.stage + (deal.players if deal.asks == DRAFT or deal.turn_rule == HAND else 1)
    )
    for seat in range(deal.players):
        if deal.noise[seat] == 0:
            own, theirs = expected_scores(workspace, networks, later, seat)
            own_now, theirs_now = scores_so_far(deal, seat)
            samples.to_come[samples.filled[0], 0] = own - own_now
            samples.to_come[samples.filled[0], 1] = theirs - theirs_now
            network = DRAFT_VALUE if deal.asks == DRAFT else VALUE
            _add_sample(workspace, network, compute_hand_features(workspace, deal, seat), samples)


@kernel
def _sample_advantages(
    workspace: Workspace, networks: Floats, deal: Deal, choices: Ints, spare: Deals, tried: Ints, samples: Samples
) -> None:
    spare[0] = deal
    world = spare[0]
    for seat in range(deal.players * all_choose(deal)):
        lay_face_down(world, seat, choices[seat])
        if is_asked(world, seat):
            lay_face_down(world, seat, decide(workspace, networks, world, seat))
    for seat in range(deal.players):
        if not is_asked(deal, seat) or deal.noise[seat] > 0:
            continue
        count = compute_advantages(workspace, networks, deal, seat)
        if count == 1:
            continue
        start = _add_sample(workspace, deal.asks, count, samples)
        for rollout in range(_pick_rollouts(workspace, deal, count, tried, samples.importance[start:])):
            spare[1] = world
            after = spare[1]
            after.face_down[seat, 0], after.face_down[seat, 1], after.seat = deal.face_down[seat, 0], 0, seat
            choose(after, seat, tried[1, rollout])
            play_until(workspace, networks, after, deal.stage + 1)
            own, theirs = expected_scores(workspace, networks, after, seat)
            samples.advantages[start + tried[0, rollout]] = rivals_weight(deal, seat) * theirs - own


@kernel
def _pick_rollouts(workspace: Workspace, deal: Deal, count: int, tried: Ints, importance: Floats) -> int:
    """Notes the places and the choices of the options to try: mostly good ones, which are the ones to tell apart."""
    best = workspace.advantages[0]
    for option in range(count):
        best = max(best, workspace.advantages[option])
    for rollout in range(min(count, _OPTIONS_TRIED)):
        option = sample_option(workspace, deal, count, _EXPLORATION_BETA)
        tried[0, rollout], tried[1, rollout] = option, workspace.options[option]
        importance[option] = 0.15 + exp(_EXPLORATION_BETA * (workspace.advantages[option] - best))
        workspace.advantages[option] = -np.inf
    return min(count, _OPTIONS_TRIED)


@kernel
def _add_sample(workspace: Workspace, network: int, count: int, samples: Samples) -> int:
    """Copies the workspace's features into a new sample, and gives the index of its first option."""
    position, start = samples.filled[0], samples.filled[1]
    samples.network[position], samples.count[position] = network, count
    for place in range(TABLE_FEATURES):
        samples.table[position, place] = workspace.table[0, place]
    for option in range(count):
        samples.advantages[start + option] = samples.importance[start + option] = 0
        for place in range(OPTION_FEATURES):
            samples.features[start + option, place] = workspace.features[option, place]
    samples.filled[0], samples.filled[1] = position + 1, start + count
    return int(start)
