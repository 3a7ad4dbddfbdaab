"""What happens in a deal. Every event is public."""

from dataclasses import dataclass
from typing import TypeAlias

from take6.rules.cards import Card, Cards, RowIndex, Rows, Seat


@dataclass(frozen=True, slots=True)
class Began:
    """A deal began. Deals count from 0."""

    deal: int


@dataclass(frozen=True, slots=True)
class Drafted:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Laid:
    """The starting rows were laid out."""

    rows: Rows


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """Turns count from 0 in each deal. `leader` is None where all choose at once."""

    turn: int
    leader: Seat | None


@dataclass(frozen=True, slots=True)
class Chose:
    """The seat laid its choice face down."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Revealed:
    """The face-down cards were turned over: `cards` has each seat's."""

    cards: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Played:
    """The seat played a card face up."""

    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Passed:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Took:
    """The seat's `card` took the `cards` of a row, as the `sixth` card or for fitting nowhere. `Placed` follows."""

    seat: Seat
    card: Card
    row: RowIndex
    cards: Cards
    sixth: bool


@dataclass(frozen=True, slots=True)
class Placed:
    """The card joined a row, or started it anew. `rows` are all four afterwards."""

    seat: Seat
    card: Card
    row: RowIndex
    rows: Rows


@dataclass(frozen=True, slots=True)
class Kept:
    """Of a taken row, `cards` went into the hand and `piled` to the pile."""

    seat: Seat
    cards: Cards
    piled: Cards


@dataclass(frozen=True, slots=True)
class Scored:
    """The deal ended with these scores, by seat."""

    scores: tuple[int, ...]


Event: TypeAlias = (
    Began | Drafted | Laid | TurnBegan | Chose | Revealed | Played | Passed | Took | Placed | Kept | Scored
)
Events: TypeAlias = tuple[Event, ...]
