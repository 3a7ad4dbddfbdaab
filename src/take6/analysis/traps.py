"""Where one player's card made another's the sixth."""

from collections.abc import Iterator
from typing import NamedTuple

from take6.rules import Card, Match, RowIndex, Seat, Took, TurnBegan, bullheads
from take6.rules.traps import trap_behind


class Trap(NamedTuple):
    deal: int
    turn: int
    setter: Seat
    bait: Card
    """The card that filled the row."""
    victim: Seat
    card: Card
    row: RowIndex
    bullheads: int


def traps(match: Match) -> Iterator[Trap]:
    for number, deal in enumerate(match.deals):
        turn = -1
        for place, event in enumerate(deal.events):
            if isinstance(event, TurnBegan):
                turn = event.turn
            elif isinstance(event, Took) and (bait := trap_behind(event, deal.events[:place])):
                taken = bullheads(*event.cards)
                yield Trap(number, turn, bait.seat, bait.card, event.seat, event.card, event.row, taken)
