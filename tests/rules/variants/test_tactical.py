from itertools import chain

import pytest

from take6.rules import DealError
from tests.rules.helpers import dealt, refused, shuffled, start


def cards_in_play(*variants, players):
    match = shuffled(start("tactical", *variants, players=players))
    return sorted(chain(*match.rows, *match.hands))


@pytest.mark.parametrize(("players", "highest"), [(2, 24), (3, 34), (4, 44), (9, 94), (10, 104)])
def test_every_card_of_the_trimmed_deck_is_in_play(players, highest):
    assert cards_in_play(players=players) == list(range(1, highest + 1))


@pytest.mark.parametrize("variant", ["speed", "hand"])
@pytest.mark.parametrize(("players", "highest"), [(2, 32), (4, 60), (7, 102)])
def test_hands_of_fourteen_get_a_larger_deck(variant, players, highest):
    assert cards_in_play(variant, players=players) == list(range(1, highest + 1))


def test_with_two_players_each_can_work_out_the_other_hand():
    match = shuffled(start("tactical"))
    assert match.view(0).known_hands == ((), ())
    assert match.view(0).unseen == match.hands[1]


def test_a_card_above_the_trimmed_deck_is_refused():
    with refused(DealError, "not_in_deck", "Card 25 is not in this game's deck, which is 1 to 24"):
        dealt("tactical", rows=[[1], [2], [3], [4]], hands=[[24], [25]])
