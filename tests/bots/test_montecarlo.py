import subprocess
import sys
from random import Random

import numpy as np
import pytest

from take6.bots import built_in
from take6.rules import Keep, Play, Row, Rules, bullheads
from take6.sim import montecarlo
from take6.sim.montecarlo import option_costs
from tests.bots.helpers import choice, play_match
from tests.rules.helpers import dealt, play, playthrough, some, turn

ROWS = [[17, 20, 22, 25, 26], [38], [59], [81]]


@pytest.mark.parametrize(("variants", "own", "others"), [([], 5.04, 13.99), (["tactical"], 4.16, 13.95)], ids=str)
def test_among_three_random_bots_it_takes_the_known_bullheads(variants, own, others):
    names = ["montecarlo", "random", "random", "random"]
    scores = np.array([play_match(Rules(variants=variants), names, seed).totals for seed in range(400)])
    # About three standard errors.
    assert scores[:, 0].mean() == pytest.approx(own, abs=0.75)
    assert scores[:, 1:].mean() == pytest.approx(others, abs=0.5)


@pytest.mark.parametrize("table", [([], 3), (["tactical"], 10), (["logic"], 4)], ids=str)
def test_both_kernels_put_the_same_cost_on_each_option(table, monkeypatch):
    states = [state for state in playthrough(Rules(variants=table[0]), table[1]) if state.rows]
    views = [match.view(match.waiting[-1]) for match in some(states, 2)]
    simd = [option_costs(view, playouts=3000, seed=1) / 3000 for view in views]
    monkeypatch.setattr(montecarlo, "supports_simd", lambda *_, **__: False)
    for view, costs in zip(views, simd, strict=True):
        assert option_costs(view, playouts=3000, seed=1) / 3000 == pytest.approx(costs, abs=0.8)


@pytest.mark.parametrize("variants", [[], ["open"]], ids=str)
def test_each_row_gets_200_playouts(variants, monkeypatch):
    rows, found = [[17, 20, 22, 25, 26], [38, 39], [55], [80]], []
    match = turn(dealt(*variants, rows=rows, hands=[[2], [99]]), 2, 99)
    monkeypatch.setattr(montecarlo, "option_costs", lambda *a, **k: found.append(option_costs(*a, **k)) or found[0])
    assert choice("montecarlo", match) == Row(0, 1)
    assert found[0].tolist() == [200 * 12, 200 * 2, 200 * 7, 200 * 3]


def test_a_tie_goes_to_the_first_option():
    assert choice("montecarlo", turn(dealt(rows=[[55], [38], [59], [81]], hands=[[2], [99]]), 2, 99)) == Row(0, 1)
    assert choice(
        "montecarlo", dealt(rows=[[1], [2], [3], [4]], hands=[[103, 104], [5, 6]], piles=[range(7, 103), []])
    ) == Play(0, [103])


def test_it_takes_a_dearer_row_that_pays_later():
    # Unless the full row goes now, the 27 takes it, whatever else is played.
    match = turn(
        dealt(rows=[[21, 23, 24, 25, 26], [38], [59], [81]], hands=[[2, 27], [82, 83]], piles=[[], [1, *range(3, 21)]]),
        2,
        82,
    )
    assert choice("montecarlo", match) == Row(0, 0)


def test_it_weighs_whole_pairs_and_whole_sets_to_keep():
    pairs = dealt("speed", rows=ROWS, hands=[[1, 28, 40, 41], [2, 3, 4, 5]]).view(0)
    assert len(option_costs(pairs, playouts=1, seed=0)) == 6
    # The pile ends the deal after this turn, so whatever is kept counts twice.
    match = dealt("hand", rows=ROWS, hands=[[27, 82, 83], [2]], piles=[range(60, 81), []])
    match = play(match, Play(0, [82]), Play(0, [27]))
    costs = option_costs(match.view(0), playouts=1, seed=0)
    assert (costs - costs[0]).tolist() == [bullheads(*move.picks) for move in match.prompts[0].options]
    assert choice("montecarlo", match) == Keep(0, [])


@pytest.mark.parametrize("variants", [[], ["expert"]], ids=str)
def test_its_move_depends_on_the_view_and_the_seed_alone(variants):
    hand = [39, 40, 41, 60, 61, 62, 63]
    one, other = (dealt(*variants, rows=ROWS, hands=[hand, range(low, low + 7)]) for low in (4, 90))
    moves = [choice("montecarlo", one, seed) for seed in range(10)]
    assert moves == [built_in("montecarlo").choose(other.view(0), Random(seed)) for seed in range(10)]
    assert len(set(moves)) > 1


def test_making_it_loads_no_numerical_library():
    check = "import sys, take6.bots as b; b.built_in('montecarlo'); assert not {'numpy', 'numba'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
