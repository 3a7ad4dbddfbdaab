"""The part of a rule set that says where a card goes."""

from dataclasses import dataclass
from typing import ClassVar

from take6.rules.cards import FULL_ROW, Card, Cards, RowIndex, Rows, put, together


@dataclass(frozen=True, slots=True)
class Landing:
    """One way to place a card: the row, the cards that it takes there, and all rows afterwards."""

    row: RowIndex
    takes: Cards
    sixth: bool
    rows: Rows


@dataclass(frozen=True)
class Placing:
    """The base game's way, which a variant overrides."""

    name: ClassVar[str | None] = None

    def nearest(self, rows: Rows, card: Card) -> tuple[RowIndex, ...]:
        """The row that ends closest below the card; none if the card is too low for all."""
        fitting = [(row[-1], index) for index, row in enumerate(rows) if row[-1] < card]
        return (max(fitting)[1],) if fitting else ()

    def landings(self, rows: Rows, card: Card) -> tuple[Landing, ...]:
        """Where the card may go. With more than one landing, its player chooses."""
        nearest = self.nearest(rows, card)
        if not nearest:
            return tuple(Landing(index, row, False, put(rows, index, (card,))) for index, row in enumerate(rows))
        return tuple(_join(rows, index, card) for index in nearest)


def _join(rows: Rows, index: RowIndex, card: Card) -> Landing:
    row = rows[index]
    if len(row) == FULL_ROW:
        return Landing(index, row, True, put(rows, index, (card,)))
    return Landing(index, (), False, put(rows, index, together(row, (card,))))
