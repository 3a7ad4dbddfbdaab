"""The part of a rule set that says where a card goes."""

from dataclasses import dataclass
from typing import ClassVar

from take6.rules.cards import FULL_ROW, Card, Cards, RowIndex, Rows, put, together
from take6.rules.frozen import fast_constructor


@dataclass(frozen=True, slots=True)
class Landing:
    """One way to place a card: the row, the cards that it takes there, and all rows afterwards."""

    row: RowIndex
    takes: Cards
    sixth: bool
    rows: Rows


_new_landing = fast_constructor(Landing)


@dataclass(frozen=True)
class Placing:
    """The base game's way. A variant is a subclass, and `Traits` explains the class variables."""

    name: ClassVar[str | None] = None
    both_ends: ClassVar[bool] = False

    def nearest(self, rows: Rows, card: Card) -> tuple[RowIndex, ...]:
        """The row that ends closest below the card; none if the card is too low for all."""
        nearest: tuple[RowIndex, ...] = ()
        end = 0
        for index, row in enumerate(rows):
            if end < row[-1] < card:
                nearest, end = (index,), row[-1]
        return nearest

    def landings(self, rows: Rows, card: Card) -> tuple[Landing, ...]:
        """Where the card may go. With more than one landing, its player chooses."""
        nearest = self.nearest(rows, card)
        if not nearest:
            return tuple([_take(rows, index, card, sixth=False) for index in range(len(rows))])
        if len(nearest) == 1:
            return (_join(rows, nearest[0], card),)
        return tuple([_join(rows, index, card) for index in nearest])


def _join(rows: Rows, index: RowIndex, card: Card) -> Landing:
    row = rows[index]
    if len(row) == FULL_ROW:
        return _take(rows, index, card, sixth=True)
    return _new_landing(index, (), False, put(rows, index, together(row, (card,))))


def _take(rows: Rows, index: RowIndex, card: Card, *, sixth: bool) -> Landing:
    return _new_landing(index, rows[index], sixth, put(rows, index, (card,)))
