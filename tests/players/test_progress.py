from random import Random

import pytest

from take6.analysis.accuracy import LEVEL_ACCURACY, Accuracy
from take6.analysis.puzzles import Puzzle
from take6.players import progress
from take6.players.practice import days_until_again, next_puzzle

PUZZLES = [Puzzle(f"{level}-{number}", "wait", level, True, "", "") for level in (1, 2, 3) for number in range(5)]


def scoring(value, deals=1):
    lost = deals * 8 * (1 - value / 100)
    return Accuracy(9 * deals, lost, 8.0 * deals, lost / 2)


def test_no_level_is_named_before_five_deals():
    assert progress.plays_like(scoring(80, 4)) is progress.ready_for(scoring(80, 4)) is None


@pytest.mark.parametrize("level", LEVEL_ACCURACY)
def test_a_player_plays_like_the_nearest_level(level):
    assert progress.plays_like(scoring(LEVEL_ACCURACY[level] - 4, 5)) == level


def test_a_step_up_is_suggested_only_for_being_clearly_as_good_as_a_level():
    medium = LEVEL_ACCURACY["medium"]
    suggested = [progress.ready_for(scoring(value, 15)) for value in (5, medium + 1, medium + 12, 100)]
    assert suggested == [None, "medium", "hard", "master"]


def test_the_trend_forgets_old_matches():
    periods = [progress.Period(0, 1, scoring(value)) for value in [20] * 30 + [80] * 15]
    values = [round(each.value) for each in progress.trend(periods)]
    assert (values[0], values[29], values[34], values[-1]) == (20, 20, 40, 80)


def test_a_solved_mistake_comes_back_later_each_time_until_it_is_learned():
    *days, last = map(days_until_again, range(8))
    assert (days, last) == (sorted(set(days)), None)


def difficulties(results):
    tried = {}
    for solved in results:
        puzzle = next_puzzle(PUZZLES, tried, Random(0))
        tried.pop(puzzle.id, None)
        tried[puzzle.id] = solved
        yield puzzle


def test_puzzles_get_harder_after_three_are_solved_and_easier_after_a_miss():
    results = [True] * 6 + [False, False, True]
    assert [puzzle.difficulty for puzzle in difficulties(results)] == [1, 1, 1, 2, 2, 2, 3, 2, 1]


def test_no_puzzle_returns_until_all_are_tried_and_then_the_oldest_does():
    served = list(difficulties([True] * 20))
    assert (set(served[:15]), served[15:]) == (set(PUZZLES), served[:5])
