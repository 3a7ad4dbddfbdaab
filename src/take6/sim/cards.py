"""Inserting and removing cards in the sorted start of a fixed-size array."""

from take6.sim.compiling import inlined
from take6.sim.deal import Deal, Ints


@inlined
def insert(cards: Ints, size: int, card: int) -> None:
    place = size + 0
    while place > 0 and cards[place - 1] > card:
        cards[place] = cards[place - 1]
        place -= 1
    cards[place] = card


@inlined
def remove(cards: Ints, size: int, card: int) -> None:
    for place in range(size - 1):
        cards[place] = cards[place + (cards[place] >= card)]
    cards[size - 1] = 0


@inlined
def add_to_hand(deal: Deal, seat: int, card: int) -> None:
    insert(deal.hands[seat], deal.hand_size[seat], card)
    deal.hand_size[seat] += 1


@inlined
def take_offered(deal: Deal, seat: int, card: int) -> None:
    remove(deal.offered, deal.offered_size, card)
    deal.offered_size -= 1
    add_to_hand(deal, seat, card)
