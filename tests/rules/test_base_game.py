from itertools import chain
from random import Random

import pytest

from take6.rules import Began, Chose, Laid, Placed, Play, Prompt, Revealed, Row, Scored, Took, TurnBegan
from tests.rules.helpers import dealt, finish_deal, happened, play, shuffled, start, turn

ROWS = [[17], [38], [59], [81]]
ONE_FULL = [[17, 20, 22, 25, 26], [38], [59], [81]]


@pytest.mark.parametrize("players", range(2, 11))
def test_a_deal_is_ten_cards_each_and_four_rows_of_one(players):
    match = shuffled(start(players=players))
    assert [len(hand) for hand in match.hands] == [10] * players
    assert [len(row) for row in match.rows] == [1] * 4
    assert len(set(chain(*match.hands, *match.rows))) == 10 * players + 4


def test_a_shuffle_follows_its_seed_and_draws_on_the_whole_deck():
    positions = [start().shuffle(Random(seed)) for seed in range(60)]
    assert positions[7] == start().shuffle(Random(7)) != positions[8]
    assert {card for position in positions for card in chain(*position.hands)} == set(range(1, 105))


def test_a_deal_lasts_ten_turns():
    match = finish_deal(shuffled(start(players=3)))
    assert happened(match, TurnBegan) == [TurnBegan(number, None) for number in range(10)]
    assert match.hands == ((), (), ())


def test_all_are_asked_at_once_and_nothing_moves_until_the_last_has_chosen():
    match = dealt(rows=ROWS, hands=[[18, 90], [39, 91], [60, 92]])
    assert match.prompts[1] == Prompt(1, "play", (39, 91))
    match = play(match, Play(2, [60]), Play(0, [18]))
    assert match.waiting == (1,)
    assert match.rows == ((17,), (38,), (59,), (81,))
    assert play(match, Play(1, [39])).rows == ((17, 18), (38, 39), (59, 60), (81,))


def test_a_card_follows_the_nearest_row_end_below_it_however_near_a_higher_one_is():
    match = turn(dealt(rows=[[81], [17], [59], [38]], hands=[[58], [104]]), 58, 104)
    assert match.rows == ((81, 104), (17,), (59,), (38, 58))


def test_only_the_last_card_of_a_row_counts():
    match = turn(dealt(rows=[[30, 70], [12], [85], [95]], hands=[[31], [96]]), 31, 96)
    assert match.rows[:2] == ((30, 70), (12, 31))


def test_cards_are_placed_from_the_lowest_whoever_chose_first():
    match = turn(dealt(rows=ROWS, hands=[[47], [41], [43]]), 47, 41, 43)
    assert [event.seat for event in happened(match, Placed)] == [1, 2, 0]
    assert match.rows[1] == (38, 41, 43, 47)


def test_the_fifth_card_is_safe_and_the_sixth_takes_the_five():
    match = turn(dealt(rows=[[17, 20, 22, 25], *ROWS[1:]], hands=[[29], [27], [31]]), 29, 27, 31)
    assert match.piles == ((17, 20, 22, 25, 27), (), ())
    assert match.rows[0] == (29, 31)
    assert match.totals == (12, 0, 0)


def test_a_sixth_card_has_no_choice_of_a_cheaper_row():
    match = turn(dealt(rows=[[3], [17, 20, 22, 25, 26], [59], [81]], hands=[[28], [82]]), 28, 82)
    assert happened(match, Took) == [Took(0, 28, 1, (17, 20, 22, 25, 26), sixth=True)]


@pytest.mark.parametrize("row", range(4))
def test_a_card_below_every_row_takes_whichever_its_player_chooses(row):
    match = turn(dealt(rows=ONE_FULL, hands=[[6], [103]]), 6, 103)
    assert match.prompts == {0: Prompt(0, "row", (0, 1, 2, 3), card=6)}
    match = play(match, Row(0, row))
    assert happened(match, Took) == [Took(0, 6, row, tuple(ONE_FULL[row]), sixth=False)]
    assert match.rows[row][0] == 6


def test_the_row_is_chosen_with_every_card_of_the_turn_in_sight():
    match = turn(dealt(rows=ONE_FULL, hands=[[6], [28], [60]]), 6, 28, 60)
    assert match.view(0).face_up == ((6,), (28,), (60,))


def test_the_chosen_row_decides_what_later_cards_take():
    match = turn(dealt(rows=ONE_FULL, hands=[[6], [28]]), 6, 28)
    assert play(match, Row(0, 0)).totals == (12, 0)
    assert play(match, Row(0, 3)).totals == (1, 12)


def test_a_second_low_card_follows_the_first():
    match = play(turn(dealt(rows=ROWS, hands=[[9], [6]]), 9, 6), Row(1, 2))
    assert match.rows[2] == (6, 9)
    assert match.piles == ((), (59,))


def test_taken_cards_stay_in_the_pile_and_make_the_score():
    match = turn(dealt(rows=ONE_FULL, hands=[[2, 28], [82, 83]]), 28, 82)
    assert match.hands[0] == (2,)
    match = play(turn(match, 2, 83), Row(0, 1))
    assert match.piles[0] == (17, 20, 22, 25, 26, 38)
    assert match.deals[0].scores == (13, 0)


def test_a_position_may_bring_piles_with_it():
    assert turn(dealt(rows=ROWS, hands=[[18], [39]], piles=[[55], [1, 10]]), 18, 39).totals == (7, 4)


def test_each_move_tells_what_it_brought_about():
    match = dealt(rows=ONE_FULL, hands=[[40], [28]])
    assert match.deals[0].events == (Began(0), Laid(match.rows), TurnBegan(0, None))
    match, events = match.play(Play(0, [40]))
    assert events == (Chose(0),)
    _, events = match.play(Play(1, [28]))
    assert events == (
        Chose(1),
        Revealed(((40,), (28,))),
        Took(1, 28, 0, (17, 20, 22, 25, 26), sixth=True),
        Placed(1, 28, 0, ((28,), (38,), (59,), (81,))),
        Placed(0, 40, 1, ((28,), (38, 40), (59,), (81,))),
        Scored((0, 12)),
    )
