"""What a player can do. These are the moves of a record."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeAlias

from take6.rules.cards import Card, Cards, RowIndex, Seat

Kind: TypeAlias = Literal["draft", "play", "row", "first", "keep"]


@dataclass(frozen=True, slots=True)
class _Move:
    seat: Seat
    auto: bool = field(default=False, kw_only=True, compare=False, repr=False)
    """A stand-in bot or a timer made the move for a person."""


@dataclass(frozen=True, slots=True)
class _OneCard(_Move):
    card: Card

    @property
    def picks(self) -> tuple[int, ...]:
        return (self.card,)


@dataclass(frozen=True, slots=True, init=False)
class _SomeCards(_Move):
    cards: Cards

    def __init__(self, seat: Seat, cards: Iterable[Card], *, auto: bool = False) -> None:
        _Move.__init__(self, seat, auto=auto)
        object.__setattr__(self, "cards", tuple(sorted(cards)))

    @property
    def picks(self) -> tuple[int, ...]:
        return self.cards


class Draft(_OneCard):
    """Take a card from the face-up deck."""

    __slots__ = ()
    kind: ClassVar[Kind] = "draft"


class Play(_SomeCards):
    """Play a card, or two in the speed variant."""

    __slots__ = ()
    kind: ClassVar[Kind] = "play"


@dataclass(frozen=True, slots=True)
class Row(_Move):
    """Choose a row, 0 to 3."""

    row: RowIndex
    kind: ClassVar[Kind] = "row"

    @property
    def picks(self) -> tuple[int, ...]:
        return (self.row,)


class First(_OneCard):
    """Say which of two revealed cards is placed first."""

    __slots__ = ()
    kind: ClassVar[Kind] = "first"


class Keep(_SomeCards):
    """Put these cards of a taken row into the hand."""

    __slots__ = ()
    kind: ClassVar[Kind] = "keep"


class Pass(_Move):
    """Play no second card."""

    __slots__ = ()
    kind: ClassVar[Kind] = "play"
    picks: ClassVar[tuple[int, ...]] = ()


Move: TypeAlias = Draft | Play | Row | First | Keep | Pass
