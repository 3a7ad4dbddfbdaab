"""Shuffling: a new deal, or the cards that a seat can't see."""

from take6.rules.cards import ROW_COUNT
from take6.sim.cards import add_to_hand
from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, NOBODY, Deal, Ints
from take6.sim.rng import random_below
from take6.sim.turns import begin_turn, lay_row


@kernel
def begin_deal(deal: Deal) -> None:
    """Shuffles and deals an undealt deal, or lays out its draft."""
    deal.turn = -1
    for card in range(deal.lowest, deal.highest + 1):
        deal.offered[deal.offered_size] = card
        deal.offered_size += 1
        deal.seen[card] = deal.hands_public
    if deal.hands_public:
        deal.asks, deal.seat = DRAFT, deal.first_seat
    else:
        deal_at_random(deal)


@kernel
def deal_at_random(deal: Deal) -> None:
    """Fills the hands and the rows from the offered cards."""
    left = int(deal.offered_size)
    for seat in range(deal.players):
        while deal.hand_size[seat] < deal.full_hand:
            add_to_hand(deal, seat, draw_card(deal, deal.offered, left))
            left -= 1
    for row in range(ROW_COUNT):
        lay_row(deal, row, draw_card(deal, deal.offered, left - row))
    deal.offered_size = 0
    begin_turn(deal)


@kernel
def draw_card(deal: Deal, cards: Ints, left: int) -> int:
    """One of the first `left` cards, which then becomes the last of them."""
    place = random_below(deal, left)
    cards[place], cards[left - 1] = cards[left - 1], cards[place]
    return int(cards[left - 1])


@kernel
def list_unseen(deal: Deal, seat: int, unseen: Ints) -> int:
    """Writes the cards whose place the seat, or `NOBODY` for a spectator, doesn't know, and gives their number."""
    count = held = 0
    for card in range(deal.lowest, deal.highest + 1):
        if seat != NOBODY and held < deal.hand_size[seat] and deal.hands[seat, held] == card:
            held += 1
        elif not deal.seen[card]:
            unseen[count] = card
            count += 1
    return count


@kernel
def drop_hidden(deal: Deal, seat: int) -> int:
    """Leaves in a hand only what everyone saw go into it, and gives the number of cards dropped."""
    size, known = int(deal.hand_size[seat]), 0
    for place in range(size):
        deal.hands[seat, known] = deal.hands[seat, place]
        known += int(deal.seen[deal.hands[seat, place]])
    deal.hand_size[seat] = known
    return size - known


@kernel
def redeal_unseen(deal: Deal, seat: int, unseen: Ints) -> None:
    """Deals anew all that the seat can't see. `unseen` is a buffer the size of a deck."""
    left = list_unseen(deal, seat, unseen)
    for rival in range(deal.players):
        if rival != seat:
            for _ in range(drop_hidden(deal, rival)):
                add_to_hand(deal, rival, draw_card(deal, unseen, left))
                left -= 1
