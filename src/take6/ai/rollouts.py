"""Rollouts of whole moves in many sampled worlds, for reviews and hints.

Each move is rolled out twice in each world. Its value assumes good play by all from then on. Its risks in this turn,
which a player is told as chances, are against rivals at their inferred noise levels. A playout is a rollout that runs
to the end of the deal, and charges each taken row to the card that took it.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from take6.ai.belief.history import History, deal_and_history
from take6.ai.belief.likelihood import Beliefs, build_belief, new_belief
from take6.ai.belief.sampling import SAMPLE_WORK, burn_in, sample_world
from take6.ai.charges import choose_and_charge
from take6.ai.policy import choose_for_rivals, decide, expected_scores, play_until, scores_so_far
from take6.ai.rollout_fields import (
    LATER,
    OWN,
    RESULTS,
    RIVALS,
    SIXTH_LATER,
    SIXTH_NOW,
    SIXTH_ROW,
    THIS_TURN,
    TOO_LOW_ROW,
    WAYS,
)
from take6.ai.styles import NETWORK
from take6.ai.weights import shipped_networks, weight_set_for
from take6.ai.workspace import Workspace, Workspaces, new_workspace
from take6.rules import Card, Move, View
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import HAND, OVER, SIXTH, SPEED, TOO_LOW, Deal, Deals, Floats, Ints
from take6.sim.rng import random_bits
from take6.sim.turns import choose
from take6.sim.views import NO_CHOICE, choice_table

_ENDGAME = 3
"""With no more turns than this left, a rollout runs to the end of the deal and needs no value network."""


def roll_out_moves(
    view: View, moves: Sequence[Move], *, rollouts: range, work: int, seed: int
) -> tuple[Floats, Floats]:
    """The results, by rollout and move, and the share of each of `belief.levels.LEVELS` among the sampled rivals.

    The number of `rollouts` is in that range, as high as the work allows.
    """
    return _run(view, moves, (), RESULTS, rollouts, work, seed)


def play_out_moves(
    view: View, moves: Sequence[Move], cards: Sequence[Card], *, playouts: range, work: int, seed: int
) -> tuple[Floats, Floats]:
    """By playout, move and card: the bullheads that it took in each of the `WAYS`, and the row, counted from 1, on
    which it was a sixth card.
    """
    results, _ = _run(view, moves, cards, (WAYS + 1) * len(cards), playouts, work, seed)
    charges, rows = np.split(results, [WAYS * len(cards)], axis=2)
    return charges.reshape(*rows.shape, WAYS), rows


def _run(
    view: View, moves: Sequence[Move], cards: Sequence[Card], width: int, count: range, work: int, seed: int
) -> tuple[Floats, Floats]:
    assert view.seat is not None
    deals, history = deal_and_history(view, Random(seed))
    deals["rng"], choices = seed, choice_table(moves)
    results = np.zeros((count.stop, len(moves), width), np.float32)
    networks, charged = shipped_networks(weight_set_for(view.rules)), np.array(cards, np.int64)
    arguments = networks, deals.repeat(3), view.seat, history, choices, charged, count.start, work, results
    beliefs = new_belief(styles=True)
    done = _roll_out_moves(new_workspace(), beliefs, *arguments)
    return results[:done], beliefs["visits"][0] / max(beliefs["visits"].sum(), 1)


@compiled
def _roll_out_moves(
    workspaces: Workspaces,
    beliefs: Beliefs,
    networks: Floats,
    deals: Deals,
    seat: int,
    history: History,
    choices: Ints,
    cards: Ints,
    fewest: int,
    work: int,
    results: Floats,
) -> int:
    """With `cards`, it makes playouts. One entry point serves both, since each one compiles the networks again."""
    workspace, belief, deal, world, after = workspaces[0], beliefs[0], deals[0], deals[1], deals[2]
    build_belief(belief, workspace, networks, deal, seat, history)
    burn_in(belief, deal, seat)
    (own_now, theirs_now), horizon = scores_so_far(deal, seat), _horizon(deal, seat)
    for rollout in range(len(results)):
        if rollout >= fewest and workspace.work >= work:
            return rollout
        sample_world(belief, deal, seat)
        workspace.work += SAMPLE_WORK * deal.players
        rng_state = random_bits(deal)
        for well in range(int(len(cards) > 0), 2):
            deals[1] = deal
            world.rng = rng_state
            for player in range(deal.players * well):
                world.noise[player], world.style[player] = 0, NETWORK
            choose_for_rivals(workspace, networks, world, seat)
            for move in range(len(choices)):
                deals[2], result = world, results[rollout, move]
                if len(cards):
                    _play_out(workspace, networks, after, seat, choices[move], cards, result)
                    continue
                for choice in choices[move]:
                    if choice != NO_CHOICE:
                        choose(after, seat, choice)
                play_until(workspace, networks, after, deal.stage + 1)
                in_this_turn = after.score[seat] - own_now
                if not well:
                    result[THIS_TURN] = in_this_turn
                    result[TOO_LOW_ROW], result[SIXTH_ROW] = after.takes[seat, TOO_LOW], after.takes[seat, SIXTH]
                    continue
                play_until(workspace, networks, after, horizon)
                own, theirs = expected_scores(workspace, networks, after, seat)
                result[OWN], result[RIVALS] = max(own, after.score[seat]) - own_now, theirs - theirs_now
                result[LATER] = result[OWN] - in_this_turn
    return len(results)


@kernel
def _play_out(
    workspace: Workspace, networks: Floats, deal: Deal, seat: int, move: Ints, cards: Ints, result: Floats
) -> None:
    stage, step, sixth_rows = deal.stage, 0, result[WAYS * len(cards) :]
    while deal.asks != OVER:
        given = step < len(move) and move[step] != NO_CHOICE
        player, before = seat if given else deal.seat, deal.score[seat]
        choice = move[step] if given else decide(workspace, networks, deal, player)
        choose_and_charge(deal, player, choice, seat, deal.stage == stage, cards, result)
        step += 1
        for place in range(len(cards) * (deal.score[seat] > before)):
            if not sixth_rows[place] and result[WAYS * place + SIXTH_NOW] + result[WAYS * place + SIXTH_LATER]:
                sixth_rows[place] = deal.takes[seat, SIXTH]


@kernel
def _horizon(deal: Deal, seat: int) -> int:
    if deal.turn < 0:
        return int(deal.stage + 1)
    if deal.turn_rule == HAND:
        return int(deal.stage + deal.players)
    turns = deal.hand_size[seat] // (1 + (deal.turn_rule == SPEED))
    return int(deal.stage + 1 + turns * (turns <= _ENDGAME))
