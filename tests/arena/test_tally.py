from functools import reduce
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from take6 import load_record, run_arena
from take6.arena.tally import Tally, student_t, tally_rotation


def tally_of(rotations):
    nothing = [0] * len(rotations[0])
    return reduce(Tally.plus, (tally_rotation(rotation, nothing, nothing)[0] for rotation in rotations))


@pytest.mark.parametrize(("freedom", "point"), [(1, 12.706), (5, 2.571), (10, 2.228), (30, 2.042), (10**9, 1.960)])
def test_students_t_agrees_with_the_tables(freedom, point):
    assert student_t(freedom) == pytest.approx(point, abs=0.001)


def test_the_sums_give_what_the_textbook_formulas_do():
    rotations = [(10, 40, 30), (25, 20, 50), (5, 61, 33), (30, 30, 12), (0, 44, 45)]
    own = [rotation[0] / 3 for rotation in rotations]
    others = [fmean(rotation[1:]) / 3 for rotation in rotations]
    ratio = fmean(own) / fmean(others)
    residuals = [mine - ratio * theirs for mine, theirs in zip(own, others, strict=True)]
    scale = student_t(4) / sqrt(5)
    assert tally_of(rotations).bullheads(3) == pytest.approx((fmean(own), scale * stdev(own)))
    assert tally_of(rotations).edge(3) == pytest.approx((1 - ratio, scale * stdev(residuals) / fmean(others)))


def test_luck_that_all_bots_share_leaves_the_edge_certain():
    tally = tally_of([(luck, 2 * luck) for luck in (3, 50, 17, 8)])
    assert tally.edge(2) == (0.5, 0)
    assert tally.bullheads(2)[1] > 0


def test_what_cannot_be_known_is_none():
    assert (tally_of([(4, 8)]).bullheads(2), tally_of([(4, 8)]).edge(2)) == ((2, None), (0.5, None))
    assert tally_of([(4, 0), (9, 0)]).edge(2) == (None, None)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Each bot's bullheads in real rotations, to draw from as a population whose true figures are known."""
    folder = tmp_path_factory.mktemp("records")
    names = ["easy", "random", "random@0"]
    run_arena(names, deals=180, variants=["tactical"], workers=1, records=folder)
    scores = [
        dict(zip(match.players, match.totals, strict=True)) for match in map(load_record, sorted(folder.iterdir()))
    ]
    return [[sum(deal[name] for deal in scores[at : at + 3]) for name in names] for at in range(0, 180, 3)]


@pytest.mark.parametrize("rotations", [10, 100])
@pytest.mark.parametrize("figure", [Tally.bullheads, Tally.edge])
def test_the_intervals_cover_the_truth_95_times_in_100(played, figure, rotations):
    truth, _ = figure(tally_of(played), 3)
    population = [tally_of([rotation]) for rotation in played]
    rng = Random(6)
    samples = (Tally(*map(sum, zip(*rng.choices(population, k=rotations), strict=True))) for _ in range(2000))
    covered = [abs(estimate - truth) <= half for estimate, half in (figure(sample, 3) for sample in samples)]
    assert 0.93 <= fmean(covered) <= 0.97
