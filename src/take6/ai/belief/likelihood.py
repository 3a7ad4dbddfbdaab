"""The likelihood of the rivals' past plays, given their hidden cards and their noise levels.

Each play is an observation. The policy network gives the odds of every other card against the card that was played, so
a hand is unlikely if it holds a card that would have been a better play, unless its player is noisy.
"""

from math import exp, log
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from take6.ai.belief.history import History
from take6.ai.belief.levels import LEVEL, LEVELS
from take6.ai.network import run_policy_network
from take6.ai.policy import compute_advantages, compute_features
from take6.ai.styles import NETWORK, preference
from take6.ai.workspace import Workspace
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.compiling import kernel
from take6.sim.deal import CARDS, FIRST, PLAY, ROW, Deal, Floats, Ints
from take6.sim.dealing import list_unseen
from take6.sim.turns import begin_turn, choose, list_options

Belief: TypeAlias = Any
"""A record of the type `BELIEF`."""
Beliefs: TypeAlias = NDArray[Any]

LEVEL_COUNT = len(LEVELS)
OBSERVATIONS_A_SEAT = 16
"""Only this many of a seat's latest plays in a deal are used."""

BELIEF = np.dtype(
    [
        (
            "earlier_log_likelihood",
            np.float64,
            (MOST_PLAYERS, LEVEL_COUNT),
        ),  # The log-likelihood of the plays in earlier deals.
        # By seat, observation, card and noise level: the card's odds against the card that was played.
        ("odds", np.float32, (MOST_PLAYERS, OBSERVATIONS_A_SEAT, CARDS + 1, LEVEL_COUNT)),
        (
            "known_odds",
            np.float32,
            (MOST_PLAYERS, OBSERVATIONS_A_SEAT, LEVEL_COUNT),
        ),  # Summed over the cards that aren't hidden.
        ("options", np.int64, (MOST_PLAYERS, OBSERVATIONS_A_SEAT)),
        ("observations", np.int64, MOST_PLAYERS),
        ("levels", LEVEL, LEVEL_COUNT),
        ("level_count", np.int64),  # Only the first so many are considered.
        ("visits", np.int64, LEVEL_COUNT),  # How often each has been sampled.
        ("level", np.int64, MOST_PLAYERS),
        ("hand_start", np.int64, MOST_PLAYERS + 1),  # Where each seat's hidden cards lie in `unseen`.
        ("unseen_size", np.int64),
        ("unseen", np.int64, CARDS),
        ("hidden", np.uint8, CARDS + 1),
    ],
    align=True,
)


def new_belief(*, styles: bool = False) -> Beliefs:
    """With `styles`, a rival may also play by a rule of thumb."""
    beliefs = np.zeros(1, np.dtype((np.record, BELIEF)))
    beliefs["levels"], beliefs["level_count"] = LEVELS, LEVEL_COUNT if styles else (LEVELS["style"] == NETWORK).sum()
    return beliefs


@kernel
def build_belief(
    belief: Belief, workspace: Workspace, networks: Floats, deal: Deal, seat: int, history: History
) -> None:
    """Replays the history and records its observations. This plays on `history.openings` in place."""
    for place in range(len(history.openings)):
        for rival in range(deal.players):
            for level in range(belief.level_count):
                belief.earlier_log_likelihood[rival, level] += log(likelihood(belief, rival, level))
            belief.observations[rival] = 0
        if place == len(history.openings) - 1:
            _note_hidden(belief, deal, seat)
        begin_turn(history.openings[place])
        for step in range(len(history.steps)):
            if history.steps[step, 0] == place:
                _replay_step(belief, workspace, networks, history.openings[place], seat, history.steps[step])


@kernel
def likelihood(belief: Belief, rival: int, level: int) -> float:
    """Of the rival's plays, at this noise level and with the hidden cards that the belief now gives it."""
    product, lapse = 1.0, belief.levels[level].lapse
    for observation in range(min(belief.observations[rival], OBSERVATIONS_A_SEAT)):
        odds = belief.known_odds[rival, observation, level]
        for place in range(belief.hand_start[rival], belief.hand_start[rival + 1]):
            odds += belief.odds[rival, observation, belief.unseen[place], level]
        product *= (1 - lapse) / odds + lapse / belief.options[rival, observation]
    return product


@kernel
def _note_hidden(belief: Belief, deal: Deal, seat: int) -> None:
    belief.unseen_size = list_unseen(deal, seat, belief.unseen)
    for place in range(belief.unseen_size):
        belief.hidden[belief.unseen[place]] = True
    for holder in range(deal.players):
        belief.hand_start[holder + 1] = belief.hand_start[holder]
        for place in range(deal.hand_size[holder]):
            belief.hand_start[holder + 1] += belief.hidden[deal.hands[holder, place]]


@kernel
def _replay_step(belief: Belief, workspace: Workspace, networks: Floats, deal: Deal, seat: int, step: Ints) -> None:
    asks, player, choice, partner = step[1], step[2], step[3], step[4]
    if asks != deal.asks or (asks == ROW and partner != deal.face_up[deal.seat, 0]):
        return
    if asks == FIRST and partner != deal.face_up[deal.seat, 0] and partner != deal.face_up[deal.seat, 1]:
        return
    pair = asks == PLAY and partner != choice
    if pair:
        # The policy picks a pair one card at a time, in an order that nobody sees. Assume the better card came first.
        count = compute_advantages(workspace, networks, deal, player)
        if _advantage_of(workspace, count, partner) > _advantage_of(workspace, count, choice):
            choice, partner = partner, choice
    for _ in range(1 + pair):
        if asks == PLAY and player != seat:
            _observe_play(belief, workspace, networks, deal, player, choice)
        choose(deal, player, choice)
        choice = partner


@kernel
def _observe_play(belief: Belief, workspace: Workspace, networks: Floats, deal: Deal, rival: int, played: int) -> None:
    held = count = list_options(deal, rival, workspace.options)
    if held == 1:
        return
    for place in range(belief.unseen_size * (belief.hand_start[rival + 1] > belief.hand_start[rival])):
        workspace.options[count] = belief.unseen[place]
        count += _place_of(workspace, held, belief.unseen[place]) == held
    compute_features(workspace, deal, rival, count)
    run_policy_network(workspace, networks[PLAY], count, held)
    observation = belief.observations[rival] % OBSERVATIONS_A_SEAT
    belief.observations[rival] += 1
    belief.options[rival, observation] = held
    for level in range(belief.level_count):
        style, beta = belief.levels[level].style, belief.levels[level].beta
        # The levels that go by the network come first, so the others can overwrite its advantages.
        for option in range(count * (style != NETWORK)):
            workspace.advantages[option] = preference(workspace, deal, style, workspace.options[option])
        advantage = _advantage_of(workspace, held, played)
        belief.known_odds[rival, observation, level] = 0
        for option in range(count):
            card, odds = workspace.options[option], exp(min(beta * (workspace.advantages[option] - advantage), 20.0))
            belief.odds[rival, observation, card, level] = odds
            belief.known_odds[rival, observation, level] += odds * (1 - belief.hidden[card])


@kernel
def _place_of(workspace: Workspace, count: int, choice: int) -> int:
    """The choice's index among the first `count` options, or `count` if it isn't there."""
    place = 0
    while place < count and workspace.options[place] != choice:
        place += 1
    return place


@kernel
def _advantage_of(workspace: Workspace, count: int, choice: int) -> float:
    return float(workspace.advantages[_place_of(workspace, count, choice)])
