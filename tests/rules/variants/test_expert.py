import pytest

from take6.rules import First, IllegalMoveError, Play, Prompt, Row, Took
from tests.rules.helpers import dealt, happened, play, refused, turn

ROWS = [[21, 26], [42, 47], [63], [98]]
ONE_FULL = [[21, 26], [42, 43, 45, 46, 47], [63], [98]]


def placed(card, rows):
    """Ann plays the card, and Bo one that is out of the way."""
    return turn(dealt("expert", rows=rows, hands=[[card], [104]]), card, 104)


@pytest.mark.parametrize(
    ("card", "row", "cards"),
    [(33, 0, (21, 26, 33)), (35, 1, (35, 42, 47)), (2, 0, (2, 21, 26)), (62, 2, (62, 63)), (64, 2, (63, 64))],
)
def test_a_card_goes_to_the_nearest_end_on_either_side(card, row, cards):
    match = placed(card, ROWS)
    assert (match.rows[row], match.totals) == (cards, (0, 0))


def test_a_card_inside_a_row_goes_to_another_however_far():
    assert placed(43, ROWS).rows[:2] == ((21, 26, 43), (42, 47))


@pytest.mark.parametrize("card", [41, 48])
def test_a_sixth_card_at_either_end_takes_the_five(card):
    match = placed(card, ONE_FULL)
    assert happened(match, Took) == [Took(0, card, 1, (42, 43, 45, 46, 47), sixth=True)]
    assert match.rows[1] == (card,)


def test_a_lower_card_may_close_a_left_end_to_a_higher_one():
    match = turn(dealt("expert", rows=ROWS, hands=[[41], [39]]), 41, 39)
    assert match.rows[:2] == ((21, 26, 41), (39, 42, 47))


def test_a_card_inside_all_four_rows_takes_any():
    match = placed(50, [[10, 71], [20, 72], [30, 73], [40, 74]])
    assert match.prompts == {0: Prompt(0, "row", (0, 1, 2, 3), card=50)}
    match = play(match, Row(0, 1))
    assert (match.rows[1], match.piles[0]) == ((50,), (20, 72))


@pytest.mark.parametrize(("row", "cards"), [(0, (21, 26, 34)), (1, (34, 42, 47))])
def test_between_two_ends_equally_near_the_player_chooses(row, cards):
    match = placed(34, ROWS)
    assert match.prompts == {0: Prompt(0, "row", (0, 1), card=34)}
    match = play(match, Row(0, row))
    assert (match.rows[row], match.piles[0]) == (cards, ())


@pytest.mark.parametrize(("row", "pile"), [(0, ()), (1, (42, 43, 45, 46, 47))])
def test_of_two_ends_equally_near_only_a_full_row_is_taken(row, pile):
    assert play(placed(34, ONE_FULL), Row(0, row)).piles[0] == pile


def test_with_speed_the_order_of_a_pair_decides_whether_both_reach_a_left_end():
    match = turn(dealt("expert", "speed", rows=ROWS, hands=[[39, 41], [99, 100]]), [39, 41], [99, 100])
    assert play(match, First(0, 41)).rows[:2] == ((21, 26), (39, 41, 42, 47))
    assert play(match, First(0, 39)).rows[:2] == ((21, 26, 41), (39, 42, 47))


@pytest.mark.parametrize(("row", "asked"), [(0, "play"), (1, "keep")])
def test_with_hand_a_tie_offers_cards_to_keep_only_if_a_row_was_taken(row, asked):
    match = dealt("expert", "hand", rows=ONE_FULL, hands=[[34, 99], [100]])
    assert play(match, Play(0, [34]), Row(0, row)).prompts[0].kind == asked


def test_a_tie_opens_no_third_row():
    with refused(IllegalMoveError, "not_offered", "Ann can't choose row 2: the rows to choose from are 0, 1"):
        placed(34, ROWS).play(Row(0, 2))
