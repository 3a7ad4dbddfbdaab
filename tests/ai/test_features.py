from itertools import combinations
from random import Random

import numpy as np
import pytest

from take6 import Match, Rules
from take6.ai.policy import compute_advantages
from take6.ai.weights import shipped_networks, weight_set_for
from take6.ai.workspace import new_workspace
from take6.bots import built_in
from take6.rules.sampling import sample_match
from take6.sim.views import deal_of
from tests.ai.helpers import played_until


def described(view, workspace=None):
    workspace, deal = workspace or new_workspace()[0], deal_of(view)[0]
    count = compute_advantages(workspace, shipped_networks(weight_set_for(view.rules)), deal, view.seat)
    return workspace, deal, workspace.features[:count].copy()


def in_turn(variants, turn, seed=0):
    match = Match.start(Rules(variants=variants), list("abcd"))
    return played_until(match, ["medium"] * 4, turn=turn, seed=seed).view(0)


def taken_against_random_pairs(view, pair, rng):
    """In this turn, with every order and row chosen for the fewest bullheads."""
    match = sample_match(view, rng)
    for seat in range(4):
        prompt = match.prompts[seat]
        match, _ = match.play(rng.choice(prompt.options) if seat else prompt.move(*pair))

    def outcome(match):
        if match.view().turn > view.turn:
            return match.totals
        seat = match.waiting[0]
        ends = (outcome(match.play(move)[0]) for move in match.prompts[seat].options) if seat == 0 else None
        return min(ends) if ends else outcome(match.play(built_in("random").choose(match.view(seat), rng))[0])

    return outcome(match)[0] - view.totals[0]


def test_a_pairs_risk_is_close_to_what_it_takes_against_random_rivals():
    rng, stated, taken = Random(1), [], []
    for seed in range(120):
        view = in_turn(["speed"], 1 + seed % 4, seed)
        workspace, *_ = described(view)
        for pair in rng.sample(list(combinations(view.hand, 2)), 2):
            stated.append(workspace.pair_risks[tuple(map(view.hand.index, pair))])
            taken.append(np.mean([taken_against_random_pairs(view, pair, rng) for _ in range(12)]))
    assert np.corrcoef(stated, taken)[0, 1] > 0.7
    assert np.mean(stated) == pytest.approx(np.mean(taken), rel=0.3)


@pytest.mark.parametrize(("variants", "used"), [([], []), (["speed"], [0]), (["expert"], [1])])
def test_a_variants_features_are_zero_in_other_games_whatever_the_workspace_held(variants, used):
    workspace, *_ = described(in_turn(["speed", "expert"], 2))
    *_, features = described(in_turn(variants, 2), workspace)
    assert [block for block in (0, 1) if features[:, 48 + 8 * block : 56 + 8 * block].any()] == used
