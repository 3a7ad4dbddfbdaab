"""Expert: a card may go to either end of a row."""

from typing import ClassVar

from take6.rules.cards import Card, RowIndex, Rows
from take6.rules.placing import Placing


class Expert(Placing):
    name: ClassVar[str] = "expert"
    both_ends: ClassVar[bool] = True

    def nearest(self, rows: Rows, card: Card) -> tuple[RowIndex, ...]:
        """The rows with the nearest end: two if they are equally near, none if the card lies inside every row."""
        gaps = {index: max(card - row[-1], row[0] - card) for index, row in enumerate(rows)}
        least = min((gap for gap in gaps.values() if gap > 0), default=None)
        return tuple(index for index, gap in gaps.items() if gap == least)
