"""The cards with which a deal starts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, pairwise
from operator import index

from take6.rules.cards import FULL_ROW, ROW_COUNT, Card, Cards, Rows, listed
from take6.rules.errors import DealError


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """Four rows, a hand for each seat and, to start in the middle of a deal, a pile for each seat."""

    rows: Rows
    hands: tuple[Cards, ...]
    piles: tuple[Cards, ...]

    def __init__(
        self,
        rows: Iterable[Iterable[Card]],
        hands: Iterable[Iterable[Card]],
        *,
        piles: Iterable[Iterable[Card]] | None = None,
    ) -> None:
        object.__setattr__(self, "rows", tuple(tuple(map(index, row)) for row in rows))
        object.__setattr__(self, "hands", tuple(tuple(sorted(map(index, hand))) for hand in hands))
        given = [()] * len(self.hands) if piles is None else piles
        object.__setattr__(self, "piles", tuple(tuple(map(index, pile)) for pile in given))


def check_position(position: Position, deck: Cards, players: int) -> None:
    """Refuses a position that no rule set with this deck could hold. Hand sizes are for the turns to judge."""
    for part, found, wanted in (
        ("rows", len(position.rows), ROW_COUNT),
        ("hands", len(position.hands), players),
        ("piles", len(position.piles), players),
    ):
        if found != wanted:
            raise DealError("wrong_number", f"A deal needs {wanted} {part}, not {found}", part=part, wanted=wanted)
    for card, places in Counter(chain(*position.rows, *position.hands, *position.piles)).items():
        if not deck[0] <= card <= deck[-1]:
            message = f"Card {card} is not in this game's deck, which is {deck[0]} to {deck[-1]}"
            raise DealError("not_in_deck", message, card=card, lowest=deck[0], highest=deck[-1])
        if places > 1:
            raise DealError("card_twice", f"Card {card} is in {places} places, and may be in one", card=card)
    for row in position.rows:
        if not 1 <= len(row) <= FULL_ROW:
            raise DealError("row_length", f"A row holds 1 to {FULL_ROW} cards, not {len(row)}", row=row)
        if any(left > right for left, right in pairwise(row)):
            raise DealError("row_order", f"A row must ascend, and {listed(row)} does not", row=row)
