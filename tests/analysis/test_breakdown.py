import pytest

from take6.analysis import ScoreBreakdown, score_breakdown
from take6.rules import Play, Row
from tests.analysis.helpers import reviews
from tests.rules.helpers import dealt, finish_deal, play, shuffled, start, turn

ROWS = [[10], [20, 21, 22, 23, 24], [55], [61]]


def test_a_pile_and_a_bad_row_are_no_luck():
    match = play(turn(dealt(rows=ROWS, hands=[[2], [70]], piles=[[66, 77], [88]]), 2, 70), Row(0, 2))
    assert match.totals[0] == 17
    assert score_breakdown(reviews(match, seat=0), 17) == ScoreBreakdown(before=10, par=0, hand=1, choices=6, table=0)


def test_what_a_stand_in_took_first_is_no_luck():
    match = dealt(rows=ROWS, hands=[[2, 25], [70, 71]])
    match = play(turn(play(match, Play(0, [25], auto=True), Play(1, [70])), 2, 71), Row(0, 0))
    assert score_breakdown(reviews(match, seat=0), match.totals[0]) == ScoreBreakdown(
        before=11, par=0, hand=2, choices=1, table=0
    )


@pytest.mark.parametrize("variants", [(), ("logic",), ("speed",), ("expert", "open")])
def test_the_parts_add_up_to_the_score(variants):
    match = finish_deal(shuffled(start(*variants)))
    decisions = reviews(match, seat=1)
    parts = score_breakdown(decisions, match.totals[1])
    assert sum(parts) == pytest.approx(match.totals[1])
    assert parts.choices == pytest.approx(sum(decision.loss for decision in decisions))
    assert parts.par + parts.hand == pytest.approx(decisions[0].best.bullheads)


def test_an_unfinished_deal_adds_up_to_what_the_seat_could_last_expect():
    match = play(turn(dealt(rows=ROWS, hands=[[25, 26, 56, 62], [70, 71, 72, 73]]), 25, 70), Play(0, [26]))
    first, last = reviews(match, seat=0)
    assert sum(score_breakdown([first, last], None)) == pytest.approx(11 + last.made.bullheads)
    assert score_breakdown([first], None).table == pytest.approx(0)


def test_without_a_choice_there_is_neither_skill_nor_luck():
    assert score_breakdown([], 7) == ScoreBreakdown(before=7, par=0, hand=0, choices=0, table=0)
    assert sum(score_breakdown([], None)) == 0
