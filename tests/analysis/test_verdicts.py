import numpy as np
import pytest

from take6.ai.belief.levels import LEVELS
from take6.ai.rollout_fields import OWN, RESULTS
from take6.analysis import MISTAKE, decision_points
from take6.rules import First, Keep, Pass, Play, Row
from tests.analysis.helpers import judged, reviews, values
from tests.rules.helpers import dealt, finish_deal, play, shuffled, start, turn

ROWS = [[10], [20, 21, 22, 23, 24], [55], [61]]


def test_forced_moves_and_a_stand_ins_are_left_out():
    match = dealt(rows=ROWS, hands=[[2, 11, 12], [70, 71, 72]])
    match = play(match, Play(1, [70]), Play(0, [11], auto=True), Play(0, [12]), Play(1, [71]))
    match = play(turn(match, 2, 72), Row(0, 0))
    found = [(point.place, point.move) for point in decision_points(match)]
    assert found == [(0, Play(1, [70])), (2, Play(0, [12])), (3, Play(1, [71])), (6, Row(0, 0))]
    assert [point.place for point in decision_points(match, seat=0)] == [2, 6]


def test_the_last_two_cards_in_speed_are_forced_and_their_order_is_not():
    match = play(turn(dealt("speed", rows=ROWS, hands=[[11, 12], [70, 71]]), [11, 12], [70, 71]), First(0, 11))
    assert [point.move for point in decision_points(match)] == [First(0, 11)]


def test_in_hand_a_last_card_is_a_choice_as_a_second_card_only():
    match = play(dealt("hand", rows=ROWS, hands=[[11, 12], [70]]), Play(0, [11]), Pass(0), Play(1, [70]))
    assert [point.move for point in decision_points(match)] == [Play(0, [11]), Pass(0)]


def test_decisions_say_their_deal_and_turn():
    match = finish_deal(shuffled(finish_deal(shuffled(start(deals=2))), 1))
    later = [decision for decision in reviews(match, seat=1, deal=1) if decision.move.kind == "play"]
    assert [(decision.deal, decision.turn) for decision in later] == [(1, number) for number in range(9)]
    assert all(match.deals[1].moves[decision.index] == decision.move for decision in later)


def test_a_dearer_row_is_a_mistake_by_the_difference():
    decision = judged(turn(dealt(rows=ROWS, hands=[[2], [70]]), 2, 70), Row(0, 2))
    assert (decision.loss, decision.best.move, decision.mistake, decision.reason) == (6, Row(0, 3), True, "dearer")


def test_a_loss_of_just_the_threshold_is_a_mistake():
    decision = judged(turn(dealt(rows=[[15], [20], [55], [61]], hands=[[2], [70]]), 2, 70), Row(0, 0))
    assert (decision.loss, decision.mistake) == (MISTAKE, True)


def test_the_best_move_loses_nothing_and_is_its_own_best_among_equals():
    decision = judged(turn(dealt(rows=[[12], [20], [55], [61]], hands=[[2], [70]]), 2, 70), Row(0, 3))
    assert (decision.loss, decision.best, decision.mistake, decision.reason) == (0, decision.made, False, None)


def test_a_loss_that_costs_the_rival_more_is_no_mistake():
    """Taking the 55 for 7 bullheads, and not the full row for 5, leaves that row to Bo's 10."""
    match = turn(dealt(rows=[[3, 4, 6, 7, 8], [55], [66, 77], [88, 99]], hands=[[2], [10]]), 2, 10)
    decision = judged(match, Row(0, 1))
    assert (decision.loss, decision.made.rivals, decision.best.rivals, decision.mistake) == (2, 5, 0, False)


def test_a_needless_sixth_card():
    match = dealt("logic", "open", rows=[[2], [8, 9, 10, 11], [16], [18]], hands=[[12, 13], [14, 19]])
    decision = judged(play(match, Play(0, [12])), Play(1, [14]))
    assert (decision.reason, decision.made.sixth, decision.made.sixth_row) == ("sixth", 1, 1)
    assert (decision.best.move, decision.best.sixth) == (Play(1, [19]), 0)


def test_a_card_that_needlessly_fits_no_row():
    match = turn(dealt("speed", rows=[[10], [22], [55], [66]], hands=[[11, 12], [70, 71]]), [11, 12], [70, 71])
    decision = judged(match, First(0, 12))
    assert (decision.reason, decision.loss, decision.made.too_low, decision.best.too_low) == ("too_low", 4, 1, 0)


def test_a_safe_card_that_leaves_a_dear_one_for_later():
    """13 is safe now, and the sixth card after Ann's 12."""
    match = dealt("logic", "open", rows=[[2], [8, 9, 10, 11], [16], [18]], hands=[[12, 20], [13, 19]])
    decision = judged(play(match, Play(0, [20])), Play(1, [19]))
    assert (decision.reason, decision.made.this_turn, decision.loss) == ("later", 0, 11)


def test_keeping_cards_as_the_deal_ends_is_a_mistake():
    match = dealt("hand", rows=ROWS, hands=[[25], [70]], piles=[range(80, 101), []])
    decision = judged(play(match, Play(0, [25])), Keep(0, [20, 21, 22, 23, 24]))
    assert (decision.mistake, decision.best.bullheads) == (True, 11 - 5)


def test_the_choice_between_like_rows_is_never_a_mistake():
    """Only 104 can follow 101, 102 or 103, and it always has a row of one card to go to."""
    hands = [[2, 30, 50, 70, 90], [3, 31, 51, 71, 91], [4, 32, 52, 72, 92]]
    match = turn(dealt(rows=[[101], [102], [103], [55, 66]], hands=hands), 2, 3, 4)
    assert not any(judged(match, Row(0, row), effort=0, seed=seed).mistake for seed in range(10) for row in (0, 1, 2))


@pytest.mark.parametrize("variants", [(), ("speed",)])
def test_among_equal_options_noise_makes_losses_and_no_mistakes(variants, monkeypatch):
    def noise(view, moves, *, rollouts, work, seed):
        results = np.zeros((rollouts.start, len(moves), RESULTS), np.float32)
        results[:, :, OWN] = np.random.default_rng(seed).normal(20, 5, results.shape[:2])
        return results, np.zeros(len(LEVELS))

    monkeypatch.setattr("take6.ai.rollouts.roll_out_moves", noise)
    match = shuffled(start(*variants))
    decisions = [judged(match, match.prompts[0].options[0], effort=0, seed=seed) for seed in range(100)]
    assert sum(decision.loss >= MISTAKE for decision in decisions) > 30
    assert not any(decision.mistake for decision in decisions)


def test_a_mistake_found_with_no_effort_is_a_loss_with_much():
    rows, hands = [[10], [20, 21, 22, 23, 24], [50, 55, 56, 57], [80]], [[2, 25, 60, 81], [3, 4, 5, 6], [7, 8, 9, 11]]
    match = dealt(rows=rows, hands=hands)
    precise = values(match, 0, effort=1)
    decisions = [judged(match, move, effort=0, seed=seed) for seed in range(10) for move in match.prompts[0].options]
    mistakes = [decision for decision in decisions if decision.mistake]
    assert mistakes
    assert all(precise[mistake.move.picks] > precise[mistake.best.move.picks] for mistake in mistakes)
