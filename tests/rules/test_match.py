import pickle
from pathlib import Path

import numpy as np
import pytest

from take6.rules import Play, Position, Prompt, Row
from tests.rules.helpers import deal, dealt, play, start, turn

ROWS = [[55], [66], [70], [81]]
ROW_WORTH = {7: 0, 5: 1, 3: 2, 1: 3}


def short_deal(match, *, loser, takes):
    """A deal of one turn, in which one seat takes so many bullheads and the others none."""
    cards = [2 if seat == loser else 3 + seat for seat in range(len(match.players))]
    match = deal(match, Position(ROWS, [[card] for card in cards]))
    return play(turn(match, *cards), Row(loser, ROW_WORTH[takes]))


def test_a_new_match_waits_for_cards():
    match = start()
    assert (match.needs_deal, match.finished, match.waiting, match.deals, match.totals) == (True, False, (), (), (0, 0))


def test_a_match_is_one_deal_by_default_and_the_lowest_total_wins():
    match = short_deal(start(), loser=0, takes=3)
    assert (match.finished, match.needs_deal, match.winners) == (True, False, (1,))


def test_a_match_of_three_deals_adds_them_up():
    match = short_deal(short_deal(start(deals=3), loser=0, takes=7), loser=1, takes=5)
    assert (match.finished, match.needs_deal, match.winners) == (False, True, ())
    match = short_deal(match, loser=1, takes=3)
    assert match.view().scores == ((7, 0), (0, 5), (0, 3))
    assert (match.finished, match.totals, match.winners) == (True, (7, 8), (0,))


@pytest.mark.parametrize(("target", "finished"), [(11, True), (12, True), (13, False)])
def test_a_target_ends_the_match_once_a_total_reaches_it(target, finished):
    match = short_deal(start(target=target), loser=0, takes=7)
    assert not match.finished
    assert short_deal(match, loser=0, takes=5).finished == finished


def test_a_target_is_for_one_total_and_not_for_their_sum():
    assert not short_deal(short_deal(start(target=8), loser=0, takes=7), loser=1, takes=7).finished


def test_the_deal_in_which_the_target_is_reached_is_played_out():
    match = play(turn(dealt(rows=ROWS, hands=[[2, 90], [1, 82]], target=3), 2, 82), Row(0, 2))
    assert (match.totals, match.finished) == ((3, 0), False)
    match = play(turn(match, 90, 1), Row(1, 0))
    assert (match.totals, match.winners) == ((3, 7), (0,))


def test_with_both_set_the_target_may_come_first():
    assert short_deal(start(deals=2, target=7), loser=0, takes=7).finished


def test_with_both_set_the_last_deal_may_come_first():
    match = short_deal(start(deals=2, target=66), loser=0, takes=7)
    assert not match.finished
    assert short_deal(match, loser=0, takes=7).finished


def test_players_who_tie_share_the_win():
    assert short_deal(start(players=3), loser=1, takes=1).winners == (0, 2)
    assert short_deal(short_deal(start(deals=2), loser=0, takes=5), loser=1, takes=5).winners == (0, 1)


def test_a_new_deal_starts_with_empty_piles_and_the_totals_so_far():
    match = deal(short_deal(start(deals=2), loser=0, takes=7), Position(ROWS, [[2], [3]]))
    assert (match.piles, match.totals) == (((), ()), (7, 0))


def test_a_deal_remembers_its_position_and_moves_and_which_were_made_for_a_person():
    position = Position(ROWS, [[82], [83]])
    (history,) = play(deal(start(), position), Play(1, [83], auto=True), Play(0, [82])).deals
    assert (history.position, history.moves, history.scores) == (position, (Play(1, [83]), Play(0, [82])), (0, 0))
    assert [move.auto for move in history.moves] == [True, False]


def test_a_match_and_a_view_that_the_first_release_pickled_are_played_on():
    match, view = pickle.loads(Path(__file__).with_name("first_release.pickle").read_bytes())
    expected = play(dealt(rows=[[10], [20], [40], [60]], hands=[[2, 25], [26, 70]]), Play(0, [2]))
    assert (match, view) == (expected, expected.view(1))
    assert match.play(Play(1, [26])) == expected.play(Play(1, [26]))


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_match_is_pickled_at_every_protocol(protocol):
    match = play(dealt(rows=[[10], [20], [40], [60]], hands=[[2, 25], [26, 70]]), Play(0, [2]))
    assert pickle.loads(pickle.dumps(match, protocol)) == match


def test_a_prompt_of_numpy_integers_puts_none_into_the_moves_that_prompts_share():
    prompt = Prompt(np.int64(77), "play", tuple(np.array([11, 12])))
    assert {repr(prompt.move(11)), repr(prompt.options[0])} == {"Play(seat=77, cards=(11,))"}
