from itertools import chain

import pytest

from take6.rules import DealError, IllegalMoveError, Placed, Play, Played, Rules, TurnBegan
from tests.rules.helpers import dealt, finish_deal, happened, play, refused, shuffled, start, turn

ROWS = [[17], [38], [59], [81]]
HANDS = [[47, 90], [41, 91], [43, 92]]


def test_card_1_is_the_marker_and_so_not_in_the_deck():
    assert Rules(variants=["open"]).deck(9) == tuple(range(2, 105))
    with refused(DealError, "not_in_deck", "Card 1 is not in this game's deck, which is 2 to 104"):
        dealt("open", rows=ROWS, hands=[[1], [2]])


@pytest.mark.parametrize(("players", "highest"), [(2, 25), (4, 45), (9, 95)])
def test_a_trimmed_deck_moves_up_by_one(players, highest):
    match = shuffled(start("tactical", "open", players=players))
    assert sorted(chain(*match.rows, *match.hands)) == list(range(2, highest + 1))


@pytest.mark.parametrize("variants", [[], ["tactical"], ["logic"]])
def test_ten_players_need_card_1_too(variants):
    assert Rules(variants=["open", *variants]).deck(10) == tuple(range(1, 105))


def test_a_card_lies_face_up_and_unplaced_while_the_next_player_chooses():
    match, events = dealt("open", rows=ROWS, hands=HANDS).play(Play(0, [47]))
    assert events == (Played(0, 47),)
    view = match.view(1)
    assert (view.waiting, view.face_up, view.hand_sizes, view.rows[1]) == ((1,), ((47,), (), ()), (1, 2, 2), (38,))


def test_the_cards_are_placed_lowest_first_once_all_have_played():
    match = turn(dealt("open", rows=ROWS, hands=HANDS), 47, 41, 43)
    assert [event.card for event in happened(match, Placed)] == [41, 43, 47]


def test_play_runs_clockwise_from_a_marker_that_passes_to_the_left():
    match = finish_deal(shuffled(start("open", players=3)))
    assert [event.leader for event in happened(match, TurnBegan)] == [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]
    assert [event.seat for event in happened(match, Played)][:9] == [0, 1, 2, 1, 2, 0, 2, 0, 1]


def test_each_deal_is_led_by_its_first_seat_wherever_the_marker_stopped():
    match = start("open", players=4, deals=5)
    for first_seat in (0, 1, 2, 3, 0):
        match = shuffled(match)
        assert (match.view().leader, match.waiting) == (first_seat, (first_seat,))
        match = finish_deal(match)


def test_nobody_plays_before_their_time():
    with refused(IllegalMoveError, "out_of_turn", "Cy can't move now: the table waits for Bo"):
        play(dealt("open", rows=ROWS, hands=HANDS), Play(0, [47]), Play(2, [43]))
