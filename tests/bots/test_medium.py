import pytest

from take6.rules import Draft, First, Keep, Pass, Play, Row
from tests.bots.helpers import choice
from tests.rules.helpers import deal, dealt, play, start, turn

OTHER_ROWS = [[38], [59], [81]]
FOUR = [[17, 20, 22, 25], *OTHER_ROWS]
FULL = [[17, 20, 22, 25, 26], *OTHER_ROWS]


def test_it_shuns_a_gap_in_which_an_unseen_card_may_fill_the_row():
    assert choice("medium", dealt(rows=FOUR, hands=[[37, 50], [1, 2], [3, 4], [5, 6]])) == Play(0, [50])


def test_it_knows_that_a_gap_of_cards_already_taken_is_safe():
    match = dealt(rows=FOUR, hands=[[37, 50], [1, 2], [3, 4], [5, 6]], piles=[[], range(26, 37), [], []])
    assert choice("medium", match) == Play(0, [37])


@pytest.mark.parametrize(("rival", "card"), [([8, 24], 12), ([23, 24], 9)])
def test_it_reads_a_public_hand(rival, card):
    match = dealt("logic", rows=[[2, 3, 5, 7], [11], [20], [21]], hands=[[9, 12], rival])
    assert choice("medium", match) == Play(0, [card])


@pytest.mark.parametrize(("face_up", "card"), [(26, 50), (90, 27)])
def test_it_counts_the_face_up_cards_that_go_before_its_own(face_up, card):
    match = dealt("open", rows=FOUR, hands=[[26, 90], [27, 50]])
    assert choice("medium", play(match, Play(0, [face_up]))) == Play(1, [card])


def test_it_takes_the_row_with_the_fewest_bullheads():
    assert choice("medium", turn(dealt(rows=[[55], [7, 8], [60], [70]], hands=[[1], [99]]), 1, 99)) == Row(0, 1)


def test_between_two_ends_it_leaves_the_full_row():
    assert choice("medium", turn(dealt("expert", rows=FULL, hands=[[32], [99]]), 32, 99)) == Row(0, 1)


def test_it_drafts_away_from_the_cards_that_it_holds():
    assert choice("medium", play(deal(start("logic")), Draft(0, 2), Draft(1, 24))).card >= 8


def test_it_does_not_play_a_fifth_and_a_sixth_card_together():
    match = dealt("speed", rows=[FOUR[0], [50], [70], [80]], hands=[[26, 27, 51, 52], [1, 2, 4, 5]])
    assert choice("medium", match) != Play(0, [26, 27])


def test_it_places_the_higher_card_first_when_that_is_cheaper():
    match = turn(dealt("speed", rows=[[3], *FOUR[:3]], hands=[[27, 28], [90, 91]]), [27, 28], [90, 91])
    assert choice("medium", match) == First(0, 28)


def test_it_plans_both_cards_of_a_turn():
    assert choice("medium", dealt("hand", rows=FULL, hands=[[40, 55], [99]])) == Play(0, [40])


@pytest.mark.parametrize(("second", "move"), [(11, Play(0, [11])), (28, Pass(0))])
def test_it_plays_a_second_card_that_costs_less_than_holding_it(second, move):
    assert choice("medium", play(dealt("hand", rows=FULL, hands=[[second, 40], [99]]), Play(0, [40]))) == move


@pytest.mark.parametrize(("rival", "kept"), [(range(90, 99), [20, 22]), ([98, 99], [])])
def test_it_keeps_dear_cards_while_there_is_time_to_play_them(rival, kept):
    assert choice("medium", play(dealt("hand", rows=FULL, hands=[[28, 40], rival]), Play(0, [28]))) == Keep(0, kept)
