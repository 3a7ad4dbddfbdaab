from random import Random

import pytest

from take6.rules import Draft, Drafted, IllegalMoveError, Play, Prompt
from tests.rules.helpers import deal, dealt, finish_deal, happened, play, refused, start

LEFT_OVER = (3, 11, 12, 20)


def drafted():
    """Two players have taken turns from the top of the deck down, and passed over four cards."""
    cards = [card for card in range(24, 0, -1) if card not in LEFT_OVER]
    return play(deal(start("logic")), *(Draft(pick % 2, card) for pick, card in enumerate(cards)))


def test_nothing_is_left_to_chance():
    assert start("logic").shuffle(Random(0)) is None


def test_the_trimmed_deck_lies_face_up_for_the_first_seat():
    match = deal(start("logic", players=3))
    assert match.prompts == {0: Prompt(0, "draft", tuple(range(1, 35)))}
    assert (match.view().pool, match.view().unseen, match.rows) == (tuple(range(1, 35)), (), ())


def test_a_drafted_card_goes_into_the_hand_for_all_to_see():
    match, events = deal(start("logic")).play(Draft(0, 13))
    assert events == (Drafted(0, 13),)
    assert match.view().known_hands == ((13,), ())
    assert 13 not in match.view().pool


def test_the_last_four_cards_start_the_rows_in_ascending_order():
    match = drafted()
    assert match.rows == ((3,), (11,), (12,), (20,))
    assert match.hands == ((2, 5, 7, 9, 13, 15, 17, 19, 22, 24), (1, 4, 6, 8, 10, 14, 16, 18, 21, 23))
    assert (match.view().pool, match.waiting) == ((), (0, 1))


def test_each_deal_has_its_own_draft_which_runs_clockwise_from_its_first_seat():
    match = start("logic", players=3, deals=4)
    for order in ([0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]):
        match = finish_deal(deal(match))
        assert [event.seat for event in happened(match, Drafted)] == order * 10


@pytest.mark.parametrize("variant", ["speed", "hand"])
def test_the_draft_fills_hands_of_fourteen(variant):
    assert len(happened(finish_deal(deal(start("logic", variant))), Drafted)) == 28


def test_hands_stay_public_without_giving_away_a_face_down_card():
    before = drafted()
    assert play(before, Play(0, [13])).view(1).known_hands == before.hands


def test_hands_are_public_when_a_position_stands_in_for_the_draft():
    assert dealt("logic", rows=[[1], [2], [3], [4]], hands=[[5], [6]]).view().known_hands == ((5,), (6,))


def test_a_card_is_drafted_once():
    left = ", ".join(map(str, range(1, 24)))
    with refused(IllegalMoveError, "not_offered", f"Bo can't draft 24: the cards left are {left}"):
        play(deal(start("logic")), Draft(0, 24), Draft(1, 24))


def test_nobody_drafts_out_of_turn():
    with refused(IllegalMoveError, "out_of_turn", "Ann can't move now: the table waits for Bo"):
        play(deal(start("logic")), Draft(0, 24), Draft(0, 23))
