"""Positions so small that their values follow from the rules, whatever the networks think."""

from itertools import combinations
from math import isfinite
from random import Random
from statistics import fmean

import pytest

from take6.analysis import evaluate_options
from take6.rules import Play, Rules
from tests.analysis.helpers import judged, reviews, values
from tests.rules.helpers import dealt, finish_deal, play, playthrough, rules_name, shuffled, some, start, turn

ROWS = [[10], [20, 21, 22, 23, 24], [55], [61]]


def outcomes(match, seat):
    """The seat's score after every way in which the deal can go on."""
    if not match.waiting:
        return {match.totals[seat]}
    options = match.prompts[match.waiting[0]].options
    return set().union(*(outcomes(play(match, move), seat) for move in options))


def test_the_last_row_is_worth_its_bullheads():
    match = turn(dealt(rows=ROWS, hands=[[2], [70]]), 2, 70)
    assert values(match, 0) == values(match, 0, "this_turn") == {(0,): 3, (1,): 11, (2,): 7, (3,): 1}
    assert set(values(match, 0, "too_low").values()) == {1}
    assert set(values(match, 0, "sixth").values()) == {0}


def test_a_pile_is_not_among_the_bullheads_to_come():
    match = turn(dealt(rows=ROWS, hands=[[2], [25]], piles=[[66, 77], [88]]), 2, 25)
    assert values(match, 0) == {(0,): 3, (1,): 11, (2,): 7, (3,): 1}
    assert values(match, 0, "rivals") == {(0,): 11, (1,): 0, (2,): 11, (3,): 11}


def test_in_expert_a_tie_is_between_a_full_row_and_a_free_one():
    match = turn(dealt("expert", rows=ROWS, hands=[[15], [70]]), 15, 70)
    assert values(match, 0) == {(0,): 0, (1,): 11}
    assert values(match, 0, "sixth") == {(0,): 0, (1,): 1}
    assert values(match, 0, "sixth_row") == {(0,): None, (1,): 1}


def test_in_speed_the_order_decides_who_takes_what():
    match = turn(dealt("speed", rows=ROWS, hands=[[11, 12], [70, 71]]), [11, 12], [70, 71])
    # After 12, the 11 fits no row and takes the cheapest.
    assert values(match, 0) == {(11,): 0, (12,): 1}


def test_in_hand_the_last_card_ends_the_deal_and_doubles_the_other_hands():
    match = play(dealt("logic", "hand", rows=[[1], [5], [15], [20]], hands=[[2, 3], [10, 22]]), Play(0, [2]))
    assert (values(match, 0)[(3,)], values(match, 0, "rivals")[(3,)]) == (0, 2 * (3 + 5))


def test_in_hand_what_is_not_kept_counts_once_and_the_hand_twice():
    hands, piles = [[25], [70]], [range(80, 101), []]
    found = values(play(dealt("hand", rows=ROWS, hands=hands, piles=piles), Play(0, [25])), 0)
    assert len(found) == 32
    # One card that is kept can be played at once, to a free place.
    assert [found[kept] for kept in [(), (20,), (21,), (22,)]] == pytest.approx([11, 11 - 3, 11 - 1, 11 - 5], abs=0.2)
    full = play(dealt("hand", rows=ROWS, hands=[[11, 66, 70], [71]], piles=piles), Play(0, [11]))
    assert values(full, 0) == {(): 2 * (5 + 3), (66,): 2 * 3, (70,): 2 * 5}


@pytest.mark.parametrize("variants", [(), ("open",), ("expert",), ("speed",), ("expert", "open")])
def test_with_public_hands_a_value_lies_between_the_ends_that_the_engine_finds(variants):
    certain = 0
    for seed in range(12):
        cards = Random(seed).sample(range(2, 25), 16)
        rows = [sorted(cards[:5]), sorted(cards[5:9]), sorted(cards[9:11]), cards[11:12]]
        match = dealt("logic", *variants, rows=rows, hands=[cards[12:14], cards[14:]])
        while match.waiting:
            seat = match.waiting[0]
            # Once a card lies face down, the engine knows more than the seat.
            for option in () if match.view().chosen else evaluate_options(match.view(seat), effort=0):
                ends = outcomes(play(match, option.move), seat)
                assert min(ends) <= match.totals[seat] + option.bullheads <= max(ends)
                certain += len(ends) == 1 and option.bullheads > 0
            match = play(match, match.prompts[seat].options[0])
    assert certain >= 5


def test_in_open_the_last_to_play_knows_what_each_card_costs_in_this_turn():
    match = play(dealt("open", rows=[[10], [20, 21, 22, 23], [55], [61]], hands=[[24, 90], [25, 62]]), Play(0, [24]))
    assert values(match, 1, "this_turn") == {(25,): 11, (62,): 0}
    assert values(match, 1, "sixth") == {(25,): 1, (62,): 0}


def test_a_chance_is_the_share_of_hidden_hands_that_bring_it_about():
    """Each of two rivals has one unseen card, and 80 is the sixth if just one of them lies between 43 and 80."""
    rows = [[1], [2], [3], [40, 41, 42, 43]]
    match = dealt(rows=rows, hands=[[80], [5], [6]])
    pairs = combinations(match.view(0).unseen, 2)
    chance = fmean(sum(43 < card < 80 for card in pair) == 1 for pair in pairs)
    [option] = evaluate_options(match.view(0))
    assert option.sixth == pytest.approx(chance, abs=0.04)
    assert (option.sixth_row, option.too_low) == (3, 0)


def test_values_ignore_hidden_cards_and_the_others_face_down_choices():
    def options(hands, *before):
        return evaluate_options(
            play(dealt(rows=ROWS, hands=[[2, 25, 56, 99], *hands]), *before).view(0), seed=5, effort=0
        )

    hands = [[3, 26, 57, 70], [4, 27, 58, 71]]
    first = options(hands)
    assert options([[5, 6, 7, 8], [101, 102, 103, 104]]) == first
    assert options(hands, Play(1, [3]), Play(2, [71])) == first
    assert options(hands, Play(2, [4]), Play(1, [70])) == first


def test_a_face_down_card_from_a_public_hand_stays_secret():
    match = dealt("logic", rows=[[1], [5, 6, 7, 8], [15], [20]], hands=[[2, 10, 21], [3, 9, 22]])
    assert values(play(match, Play(1, [9])), 0) == values(play(match, Play(1, [22])), 0) == values(match, 0)


def test_values_ignore_the_order_of_earlier_face_down_moves_and_all_later_moves():
    match = dealt(rows=ROWS, hands=[[11, 25, 56, 99], [12, 26, 57, 70], [13, 27, 58, 71]])
    moves = [Play(0, [11]), Play(1, [12]), Play(2, [13])]
    one, other = play(match, *moves, Play(0, [56])), play(match, *moves[::-1], Play(0, [56]))
    expected = [decision.options for decision in reviews(one, seat=0)]
    for variation in other, finish_deal(one, 1), finish_deal(one, 2):
        assert [decision.options for decision in reviews(variation, seat=0)[:2]] == expected


def test_values_ignore_which_of_many_options_was_chosen():
    match = shuffled(start("speed"))
    options = match.prompts[0].options
    assert len({judged(match, move, effort=0).options for move in options[::30]}) == 1


def test_the_seed_decides_the_rollouts():
    view = shuffled(start(players=4)).view(0)
    assert (
        evaluate_options(view, seed=1, effort=0)
        == evaluate_options(view, seed=1, effort=0)
        != evaluate_options(view, seed=2, effort=0)
    )


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_every_question_of_every_rule_set_has_sound_figures(rules):
    for match in some(playthrough(rules, 3, most_states=120), 1):
        prompt = match.prompts[match.waiting[0]]
        options = evaluate_options(match.view(prompt.seat), effort=0)
        assert tuple(option.move for option in options) == prompt.options
        for option in options:
            assert 0 <= option.this_turn <= option.bullheads <= 2 * 171
            assert isfinite(option.rivals)
            assert 0 <= option.sixth <= 1
            assert 0 <= option.too_low <= 1
            assert (option.sixth_row is None) == (option.sixth == 0)
