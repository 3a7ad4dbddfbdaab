"""Endgames that rollouts play to their end, with hand-built networks, so that no trained weights have a part."""

from random import Random
from statistics import mean

import pytest

from take6.ai.network import blank_networks
from take6.ai.player import learned_move
from tests.ai.helpers import networks_that_prefer
from tests.rules.helpers import dealt

NO_PURE_STRATEGY = {"rows": [[1, 3, 9, 12], [4, 10, 20, 22], [8], [11]], "hands": [[13, 23], [15, 24]]}
ONE_BEST_CARD = {"rows": [[3, 6, 9], [1, 2, 19], [20], [11, 15, 17, 23]], "hands": [[12, 22], [13, 14]]}


def share_of_lower_card(match, networks, work):
    view = match.view(0)
    moves = [learned_move(view, Random(seed), networks, work=work, temperature=0, compiled=True) for seed in range(200)]
    return mean(move == view.prompt.options[0] for move in moves)


def test_with_public_hands_the_cards_are_mixed_as_in_the_equilibrium():
    """The rival's bullheads less the seat's are 18 or 5 after the lower card, and 13 or 18 after the higher.

    The equilibrium plays the lower card 5 times in 18. Uniform play gives a half, and a best response gives none.
    """
    share = share_of_lower_card(dealt("logic", **NO_PURE_STRATEGY), blank_networks(), work=5_000)
    assert share == pytest.approx(5 / 18, abs=0.1)


def test_with_public_hands_a_card_that_is_always_better_is_not_mixed():
    assert share_of_lower_card(dealt("logic", **ONE_BEST_CARD), blank_networks(), work=5_000) > 0.99


def test_without_search_a_close_choice_is_mixed_only_where_hands_are_public():
    networks = networks_that_prefer(-0.01)
    assert share_of_lower_card(dealt("tactical", **NO_PURE_STRATEGY), networks, work=0) == 1
    assert 0.35 < share_of_lower_card(dealt("logic", **NO_PURE_STRATEGY), networks, work=0) < 0.9
