from random import Random

import numpy as np
import pytest

from take6.ai.belief.levels import LEVELS
from take6.ai.rollouts import roll_out_moves
from take6.ai.styles import CLOSEST, SAFEST
from take6.analysis.calibration import Chances, Scaling, calibrated
from tests.ai.helpers import played_until
from tests.rules.helpers import start
from training.calibration import fitted

CAREFUL = np.eye(len(LEVELS))[0]


def test_a_small_chance_of_a_sixth_card_grows_among_careful_rivals_and_a_certainty_stays():
    assert 0.09 < calibrated(Chances(0.05, 0, 0.05), CAREFUL).sixth < 0.14
    for certain in (Chances(0, 0, 0), Chances(1, 0, 1), Chances(0.3, 0.7, 1)):
        assert calibrated(certain, CAREFUL) == certain


def test_corrected_chances_are_still_those_of_two_events_and_of_either():
    rng = np.random.default_rng(0)
    for _ in range(500):
        only_sixth, only_too_low, both, _ = rng.dirichlet([0.5] * 4)
        sampled = Chances(only_sixth + both, only_too_low + both, only_sixth + only_too_low + both)
        sixth, too_low, risk = calibrated(sampled, rng.dirichlet(np.ones(len(LEVELS))))
        assert 0 <= min(sixth, too_low) <= max(sixth, too_low) <= risk <= min(sixth + too_low + 1e-9, 1)


def test_the_fit_finds_the_scaling_that_made_the_outcomes():
    rng, true = np.random.default_rng(0), Scaling(0.7, (0.5, -0.4))
    chances, shares = rng.uniform(0.01, 0.99, 20_000), rng.dirichlet([0.3, 0.3], 20_000)
    outcomes = rng.random(len(chances)) < [true.corrected(*each) for each in zip(chances, shares, strict=True)]
    slope, intercepts = fitted(chances, outcomes, shares)
    assert (slope, *intercepts) == pytest.approx((true.slope, *true.intercepts), abs=0.07)


@pytest.mark.parametrize(("bot", "style"), [("easy", CLOSEST), ("medium", SAFEST)])
def test_rivals_who_play_by_a_rule_of_thumb_are_recognised(bot, style):
    shares, rng = [], Random(0)
    for seed in range(8):
        view = played_until(start("tactical", players=4, deals=3), [bot] * 4, seed=seed, turn=6).view(0)
        moves = view.prompt.options[:1]
        _, levels = roll_out_moves(view, moves, rollouts=range(100, 100), work=0, seed=rng.getrandbits(32))
        shares.append(levels[LEVELS["style"] == style].sum())
    assert np.mean(shares) > 0.6
