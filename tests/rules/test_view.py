import numpy as np

from take6.rules import Landing, Play, Position, Row
from tests.rules.helpers import deal, dealt, play, start, turn

ROWS = [[17, 20, 22, 25, 26], [38], [59], [81]]
HANDS = [[6, 40], [28, 41], [60, 94]]


def test_a_seat_sees_its_own_hand_and_only_the_size_of_the_others():
    view = dealt(rows=ROWS, hands=HANDS).view(1)
    assert (view.hand, view.prompt.choices) == ((28, 41), (28, 41))
    assert (view.hand_sizes, view.known_hands) == ((2, 2, 2), ((), (), ()))


def test_a_spectator_has_no_hand_and_no_prompt():
    view = play(dealt(rows=ROWS, hands=HANDS), Play(0, [6])).view()
    assert (view.seat, view.hand, view.face_down, view.prompt) == (None, (), (), None)


def test_a_seat_sees_its_own_face_down_card():
    view = play(dealt(rows=ROWS, hands=HANDS), Play(0, [6])).view(0)
    assert (view.hand, view.face_down, view.prompt) == ((40,), (6,), None)


def test_to_the_others_a_face_down_card_is_still_in_the_hand():
    view = play(dealt(rows=ROWS, hands=HANDS), Play(0, [6])).view(1)
    assert (view.hand_sizes, view.chosen, view.waiting, view.face_up) == ((2, 2, 2), (0,), (1, 2), ((), (), ()))
    assert 6 in view.unseen


def test_everyone_sees_what_was_revealed_and_taken_and_by_whom():
    match = turn(dealt(rows=ROWS, hands=HANDS), 6, 28, 60)
    assert (match.view().face_up, match.view().hand_sizes, match.view().chosen) == (((6,), (28,), (60,)), (1, 1, 1), ())
    view = play(match, Row(0, 3)).view()
    assert (view.piles, view.totals) == (((81,), (17, 20, 22, 25, 26), ()), (1, 12, 0))


def test_the_unseen_cards_are_the_rest_of_the_deck():
    view = dealt("tactical", rows=[[1, 2, 3], [4], [5], [6]], hands=[[7, 9], [8, 10]], piles=[[11], []]).view(0)
    assert view.unseen == (8, 10, *range(12, 25))


def test_a_view_says_where_a_card_would_land():
    view = dealt(rows=ROWS, hands=HANDS).view(0)
    assert view.landings(40) == (Landing(1, (), False, (tuple(ROWS[0]), (38, 40), (59,), (81,))),)
    assert view.landings(28) == (Landing(0, tuple(ROWS[0]), True, ((28,), (38,), (59,), (81,))),)
    assert [landing.takes for landing in view.landings(6)] == list(view.rows)
    assert view.landings(6, rows=((9,), (8,), (5,), (7,)))[0].row == 2


def test_a_view_before_the_first_deal_is_empty():
    view = start().view(0)
    assert (view.deal, view.turn, view.rows, view.hand, view.events) == (-1, -1, (), (), ())


def test_a_view_carries_the_events_of_every_deal_in_order():
    match = deal(turn(dealt(rows=ROWS, hands=[[40], [41]], deals=2), 40, 41), Position(ROWS, HANDS[:2]))
    first, second = match.deals
    assert (match.view(0).deal, match.view(0).events) == (1, first.events + second.events)


def test_a_view_holds_plain_numbers_whatever_it_is_asked_with():
    view = dealt(rows=ROWS, hands=HANDS).view(np.int64(1))
    [landing] = view.landings(np.int16(41))
    assert repr((view.seat, landing.rows[1])) == "(1, (38, 41))"
