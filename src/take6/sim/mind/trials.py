"""What whole moves lead to in many guessed deals.

A move's worth is that of good play by all from then on. What it takes in this turn, which is told to a player as
chances, is tried against the rivals as they seem to play.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from take6.rules import Move, View
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import HAND, SIXTH, SPEED, TOO_LOW, Deal, Deals, Floats, Ints
from take6.sim.luck import draw
from take6.sim.mind.desk import Desks, new_desk
from take6.sim.mind.guessing import GUESS_WORK, guess, settle_guess
from take6.sim.mind.past import Past, present_and_past
from take6.sim.mind.policy import expected_scores, let_rivals_lay, play_on, scores_so_far
from take6.sim.mind.reading import Readings, new_reading, read_rivals
from take6.sim.mind.results import LATER, OWN, RESULTS, RIVALS, SIXTH_ROW, THIS_TURN, TOO_LOW_ROW
from take6.sim.mind.specialties import shipped_networks, specialty_for
from take6.sim.turns import choose
from take6.sim.views import NO_CHOICE, choice_table

_ENDGAME = 3
"""With no more turns than this left, trials are played to the end and not foreseen."""


def try_moves(view: View, moves: Sequence[Move], *, trials: range, work: int, luck: int) -> Floats:
    """By trial and move, what came of it. There are as many trials in that range as the work allows."""
    assert view.seat is not None
    deals, past = present_and_past(view, Random(luck))
    deals["luck"], choices = luck, choice_table(moves)
    results = np.empty((trials.stop, len(moves), RESULTS), np.float32)
    networks = shipped_networks(specialty_for(view.rules))
    arguments = networks, deals.repeat(3), view.seat, past, choices, trials.start, work, results
    return results[: _try_moves(new_desk(), new_reading(), *arguments)]


@compiled
def _try_moves(
    desks: Desks,
    readings: Readings,
    networks: Floats,
    deals: Deals,
    seat: int,
    past: Past,
    choices: Ints,
    fewest: int,
    work: int,
    results: Floats,
) -> int:
    desk, reading, deal, world, after = desks[0], readings[0], deals[0], deals[1], deals[2]
    read_rivals(reading, desk, networks, deal, seat, past)
    settle_guess(reading, deal, seat)
    (own_now, theirs_now), horizon = scores_so_far(deal, seat), _horizon(deal, seat)
    for trial in range(len(results)):
        if trial >= fewest and desk.work >= work:
            return trial
        guess(reading, deal, seat)
        desk.work += GUESS_WORK * deal.players
        luck = draw(deal)
        for well in (False, True):
            deals[1] = deal
            world.luck = luck
            for player in range(deal.players * well):
                world.carelessness[player] = 0
            let_rivals_lay(desk, networks, world, seat)
            for move in range(len(choices)):
                deals[2], result = world, results[trial, move]
                for choice in choices[move]:
                    if choice != NO_CHOICE:
                        choose(after, seat, choice)
                play_on(desk, networks, after, deal.stage + 1)
                in_this_turn = after.score[seat] - own_now
                if not well:
                    result[THIS_TURN] = in_this_turn
                    result[TOO_LOW_ROW], result[SIXTH_ROW] = after.takes[seat, TOO_LOW], after.takes[seat, SIXTH]
                    continue
                play_on(desk, networks, after, horizon)
                own, theirs = expected_scores(desk, networks, after, seat)
                result[OWN], result[RIVALS] = max(own, after.score[seat]) - own_now, theirs - theirs_now
                result[LATER] = result[OWN] - in_this_turn
    return len(results)


@kernel
def _horizon(deal: Deal, seat: int) -> int:
    if deal.turn < 0:
        return int(deal.stage + 1)
    if deal.turns == HAND:
        return int(deal.stage + deal.players)
    turns = deal.hand_size[seat] // (1 + (deal.turns == SPEED))
    return int(deal.stage + 1 + turns * (turns <= _ENDGAME))
