"""A policy as a bot."""

from random import Random

import numpy as np
import pytest

from take6.rl.take6_v0 import PolicyBot, observe
from take6.rules import IllegalMoveError, Play
from tests.rules.helpers import dealt, play, refused, shuffled, start

ROWS = [[10], [20], [30], [40]]


class AnyAction(PolicyBot):
    def act(self, observation, action_mask, rng):
        action = rng.choice(np.flatnonzero(action_mask))
        action_mask[:] = 0
        return action


class Stubborn(PolicyBot):
    def __init__(self, action):
        self.action = action

    def act(self, observation, action_mask, rng):
        return self.action


@pytest.mark.parametrize(
    ("variants", "kinds"),
    [
        ((), {"Play", "Row"}),
        (("logic", "speed"), {"Draft", "Play", "First", "Row"}),
        (("hand",), {"Play", "Pass", "Row", "Keep"}),
    ],
)
def test_a_policy_makes_every_kind_of_move(variants, kinds):
    match, rng = shuffled(start(*variants, players=3)), Random(0)
    while not match.finished:
        match = play(match, AnyAction().choose(match.view(match.waiting[-1]), rng))
    assert {type(move).__name__ for move in match.deals[0].moves} == kinds


@pytest.mark.parametrize("action", [3, -108, 109, True, 1.0, None, "1"])
def test_an_illegal_action_is_named(action):
    view = dealt(rows=ROWS, hands=[[1, 2], [3, 4]]).view(0)
    message = f"Seat 0 is to play a card and can't take action {action!r}: the legal actions are 1, 2"
    with refused(IllegalMoveError, "illegal_action", message):
        Stubborn(action).choose(view, Random(0))


def test_a_view_is_observed_alike_before_and_after_another_seat_has_chosen():
    match = dealt("logic", rows=[[1], [2], [3], [4]], hands=[[5, 6], [7, 8]])
    assert all(map(np.array_equal, observe(match.view(1)), observe(play(match, Play(0, [5])).view(1))))


def test_only_an_open_question_can_be_observed():
    match = dealt(rows=ROWS, hands=[[1, 2], [3, 4]])
    with pytest.raises(IllegalMoveError, match="This view has no prompt"):
        observe(match.view())
    with refused(IllegalMoveError, "move_complete", "Action 1 completes the move: play it, and observe the next view"):
        observe(match.view(0), begun=[1])
