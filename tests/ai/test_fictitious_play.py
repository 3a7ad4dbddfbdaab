"""Endgames that rollouts play to their end, with hand-built networks, so that no trained weights have a part."""

from random import Random
from statistics import mean

from take6.ai.network import blank_networks
from take6.ai.player import learned_move
from tests.ai.helpers import networks_that_prefer
from tests.rules.helpers import dealt, finish_deal, turn

MATCHING_PENNIES = {"rows": [[9, 10, 15], [12], [2, 8, 17, 24], [5, 11, 13]], "hands": [[20, 22], [14, 16]]}
ONE_BEST_CARD = {"rows": [[3, 6, 9], [1, 2, 19], [20], [11, 15, 17, 23]], "hands": [[12, 22], [13, 14]]}


def share_of_lower_card(match, networks, work):
    view = match.view(0)
    moves = [learned_move(view, Random(seed), networks, work=work, temperature=0, compiled=True) for seed in range(200)]
    return mean(move == view.prompt.options[0] for move in moves)


def test_with_public_hands_matching_pennies_is_played_as_a_mix():
    match = dealt("logic", **MATCHING_PENNIES)
    totals = [[finish_deal(turn(match, own, rivals)).totals for rivals in match.hands[1]] for own in match.hands[0]]
    assert [[own - rivals for own, rivals in line] for line in totals] == [[0, 10], [10, 0]]
    assert 0.35 < share_of_lower_card(match, blank_networks(), work=5_000) < 0.65


def test_with_public_hands_a_card_that_is_always_better_is_not_mixed():
    assert share_of_lower_card(dealt("logic", **ONE_BEST_CARD), blank_networks(), work=5_000) > 0.99


def test_without_search_a_close_choice_is_mixed_only_where_hands_are_public():
    networks = networks_that_prefer(-0.01)
    assert share_of_lower_card(dealt("tactical", **MATCHING_PENNIES), networks, work=0) == 1
    assert 0.35 < share_of_lower_card(dealt("logic", **MATCHING_PENNIES), networks, work=0) < 0.9
