import pytest

from take6.rules import DealError, First, IllegalMoveError, Placed, Play, Prompt, Row, TurnBegan
from tests.rules.helpers import dealt, finish_deal, happened, play, refused, shuffled, start, turn

ROWS = [[17], [38], [59], [81]]


def revealed(*pairs, rows=ROWS):
    return turn(dealt("speed", rows=rows, hands=pairs), *pairs)


def test_fourteen_cards_last_seven_turns():
    match = shuffled(start("speed", players=7))
    assert [len(hand) for hand in match.hands] == [14] * 7
    assert len(happened(finish_deal(match), TurnBegan)) == 7


def test_any_two_cards_may_be_chosen_and_stay_face_down():
    match = dealt("speed", rows=ROWS, hands=[[1, 2, 3, 4], [5, 6, 7, 8]])
    assert len(match.prompts[0].options) == 6
    match = play(match, Play(0, [4, 1]))
    assert (match.view(0).face_down, match.view(1).hand_sizes, match.view(1).face_up) == ((1, 4), (4, 4), ((), ()))


def test_the_holder_of_the_lowest_card_left_places_both_of_theirs():
    match = play(revealed([40, 41], [18, 99], [19, 60]), First(1, 18), First(2, 60), First(0, 40))
    assert [event.card for event in happened(match, Placed)] == [18, 99, 60, 19, 40, 41]


@pytest.mark.parametrize(("first", "rows"), [(41, ((17,), (38, 41, 46))), (46, ((17, 41), (38, 46)))])
def test_the_player_chooses_which_card_goes_first(first, rows):
    assert play(revealed([41, 46], [90, 91]), First(0, first)).rows[:2] == rows


def test_the_order_is_chosen_in_sight_of_the_rows_as_earlier_players_left_them():
    match = revealed([41, 46], [90, 91])
    assert match.prompts == {0: Prompt(0, "first", (41, 46))}
    view = play(match, First(0, 41)).view(1)
    assert (view.prompt, view.rows[1]) == (Prompt(1, "first", (90, 91)), (38, 41, 46))


def test_a_row_is_chosen_before_the_second_card_is_placed():
    match = play(revealed([4, 9], [90, 91]), First(0, 4))
    assert (match.prompts[0].card, match.view().face_up[0]) == (4, (4, 9))
    assert play(match, Row(0, 2)).rows[2] == (4, 9)


def test_one_player_may_take_two_rows_in_a_turn():
    assert play(revealed([4, 9], [90, 91]), First(0, 9), Row(0, 0), Row(0, 1)).piles[0] == (17, 38)


def test_one_card_is_not_enough():
    with refused(IllegalMoveError, "wrong_count", "Ann can't play 4: the move takes exactly 2 of 4, 9"):
        dealt("speed", rows=ROWS, hands=[[4, 9], [90, 91]]).play(Play(0, [4]))


def test_only_one_of_the_two_revealed_cards_can_go_first():
    with refused(IllegalMoveError, "not_offered", "Ann can't place 90 first: the cards to place are 4, 9"):
        revealed([4, 9], [90, 91]).play(First(0, 90))


def test_a_position_needs_hands_that_can_be_played_in_pairs():
    with refused(DealError, "hand_sizes", "A hand holds 2, 4, 6, 8, 10, 12, 14 cards, not 3"):
        dealt("speed", rows=ROWS, hands=[[1, 2, 3], [4, 5, 6]])
