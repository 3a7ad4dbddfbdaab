"""Smooth fictitious play, for a turn in which all choose at once and every hand is public.

There the rivals could predict a best response, so the seat needs a mixed strategy. In each round, every seat with
little noise responds to the others' present strategies, and the seat finally plays the average of its own.
"""

from math import exp, log

from take6.ai.belief.likelihood import Belief
from take6.ai.belief.sampling import SAMPLE_WORK, sample_world
from take6.ai.candidates import CANDIDATES, horizon_for, list_candidates
from take6.ai.policy import BASE_TEMPERATURE, decide, play_until, rivals_weight
from take6.ai.utility import MatchProgress, utility
from take6.ai.workspace import Workspace
from take6.sim.compiling import kernel
from take6.sim.deal import Deal, Deals, Floats
from take6.sim.rng import random_bits, random_float
from take6.sim.turns import choose, is_asked, lay_face_down

# The rows of a seat's strategy, each with a column for every candidate: the card, the network's prior, the sum and the
# number of its rollouts, its present probability, and the weighted sum of its probabilities so far.
_CARD, _PRIOR, _RESULTS, _ROLLOUTS, _SHARE, _SHARES = range(6)
STRATEGY_FIELDS = _SHARES + 1
_PRIOR_ROLLOUTS = 8
"""The prior's weight, in rollouts."""
_MOST_ROLLOUT_WEIGHT = 0.9
_LEARNS_BELOW = 0.2
"""A rival with more noise than this is taken to follow the policy network, and not to adapt."""


@kernel
def fictitious_play(
    workspace: Workspace,
    belief: Belief,
    networks: Floats,
    deals: Deals,
    seat: int,
    progress: MatchProgress,
    work: int,
    strategies: Floats,
    candidates: Floats,
) -> int:
    """Fills `candidates` as `search` does, with advantages whose softmax at `BASE_TEMPERATURE` is the strategy."""
    deal, world = deals[0], deals[1]
    for player in range(deal.players):
        _update_strategy(strategies[player], list_candidates(workspace, networks, deal, player, strategies[player]), 0)
    count, rounds, workspace.work = _candidates(strategies[seat]), 0, 0
    horizon = horizon_for(deal, seat, count * deal.players, work)
    while count > 1 and workspace.work < work:
        rounds += 1
        sample_world(belief, deal, seat)
        workspace.work += SAMPLE_WORK * deal.players
        deals[1] = deal
        world.rng = random_bits(deal)
        for player in range(deal.players):
            if world.noise[player] < _LEARNS_BELOW:
                lay_face_down(world, player, _draw_card(strategies[player], world))
            while is_asked(world, player):
                lay_face_down(world, player, decide(workspace, networks, world, player))
        for player in range(deal.players):
            if world.noise[player] < _LEARNS_BELOW:
                _roll_out_candidates(workspace, networks, deals, player, progress, horizon, strategies[player])
                _update_strategy(strategies[player], _candidates(strategies[player]), rounds)
    for option in range(count):
        candidates[0, option] = strategies[seat, _CARD, option]
        candidates[1, option] = BASE_TEMPERATURE * log(strategies[seat, _SHARES, option] + 1e-9)
    return count


@kernel
def _roll_out_candidates(
    workspace: Workspace,
    networks: Floats,
    deals: Deals,
    seat: int,
    progress: MatchProgress,
    horizon: int,
    strategy: Floats,
) -> None:
    """Rolls out each of the seat's candidates against the cards that the others have chosen in `deals[1]`."""
    for option in range(_candidates(strategy)):
        deals[2] = deals[1]
        after = deals[2]
        after.face_down[seat, 0], after.face_down[seat, 1], after.seat = 0, 0, seat
        choose(after, seat, int(strategy[_CARD, option]))
        play_until(workspace, networks, after, horizon)
        strategy[_RESULTS, option] += utility(workspace, networks, after, seat, progress, rivals_weight(after, seat))
        strategy[_ROLLOUTS, option] += 1


@kernel
def _update_strategy(strategy: Floats, count: int, weight: int) -> None:
    """Sets the probabilities by a softmax, and adds them to the average. Later rounds know more, and weigh more."""
    rollouts, best, total = strategy[_ROLLOUTS, 0], -1e9, 0.0
    rollout_weight = rollouts / (rollouts / _MOST_ROLLOUT_WEIGHT + _PRIOR_ROLLOUTS)
    for option in range(count):
        strategy[_SHARE, option] = (
            rollout_weight * strategy[_RESULTS, option] / max(rollouts, 1)
            + (1 - rollout_weight) * strategy[_PRIOR, option]
        )
        best = max(best, strategy[_SHARE, option])
    for option in range(count):
        strategy[_SHARE, option] = exp((strategy[_SHARE, option] - best) / BASE_TEMPERATURE)
        total += strategy[_SHARE, option]
    for option in range(count):
        strategy[_SHARE, option] /= total
        strategy[_SHARES, option] += weight * strategy[_SHARE, option]


@kernel
def _candidates(strategy: Floats) -> int:
    count = 0
    while count < CANDIDATES and strategy[_CARD, count]:
        count += 1
    return count


@kernel
def _draw_card(strategy: Floats, deal: Deal) -> int:
    left, option = random_float(deal) - strategy[_SHARE, 0], 0
    while left > 0 and option < _candidates(strategy) - 1:
        option += 1
        left -= strategy[_SHARE, option]
    return int(strategy[_CARD, option])
