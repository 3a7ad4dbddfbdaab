import pytest

from take6.rules import Rules, bullheads


@pytest.mark.parametrize(
    ("count", "cards"),
    [
        (7, [55]),
        (5, [11, 22, 33, 44, 66, 77, 88, 99]),
        (3, [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]),
        (2, [5, 15, 25, 35, 45, 65, 75, 85, 95]),
    ],
)
def test_the_cards_with_several_bullheads(count, cards):
    assert [card for card in range(1, 105) if bullheads(card) == count] == cards


def test_the_deck_is_104_cards_with_171_bullheads():
    assert Rules().deck(2) == tuple(range(1, 105))
    assert bullheads(*Rules().deck(2)) == 171


def test_no_cards_have_no_bullheads():
    assert bullheads() == 0


@pytest.mark.parametrize("card", [0, -1, 105])
def test_a_card_outside_the_deck_has_no_bullheads_to_count(card):
    with pytest.raises(ValueError, match=f"^There is no card {card}: the cards are 1 to 104$"):
        bullheads(card)
