"""Playing as the `random` bot does."""

from take6.rules.cards import ROW_COUNT
from take6.sim.compiling import inlined, kernel
from take6.sim.deal import FIRST_ROW, HAND_LIMIT, KEEP, OVER, PASS, ROW, Deal, Ints
from take6.sim.placing import cheapest
from take6.sim.rng import random_below
from take6.sim.turns import choose, list_options


@kernel
def play_out_at_random(deal: Deal, options: Ints) -> None:
    """`options` is a buffer the size of a deck."""
    while deal.asks != OVER:
        move_at_random(deal, options)


@inlined
def move_at_random(deal: Deal, options: Ints) -> None:
    """For the first seat that is asked."""
    seat = deal.seat
    count = list_options(deal, seat, options)
    if deal.asks == KEEP:
        kept = _some_to_keep(deal, count - 1, HAND_LIMIT - deal.hand_size[seat])
        for place in range(count - 1):
            if kept >> place & 1:
                choose(deal, seat, options[place])
        choose(deal, seat, PASS)
    elif deal.asks == ROW and count == ROW_COUNT:
        choose(deal, seat, FIRST_ROW + cheapest(deal.rows))
    else:
        choose(deal, seat, options[random_below(deal, count)])


@kernel
def _some_to_keep(deal: Deal, cards: int, free_places: int) -> int:
    """A bit mask of the cards to keep, uniform over all the sets that fit in the hand."""
    while True:
        kept, count = random_below(deal, 1 << cards), 0
        for place in range(cards):
            count += kept >> place & 1
        if count <= free_places:
            return kept
