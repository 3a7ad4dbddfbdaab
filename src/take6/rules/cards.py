"""Cards, rows and the bullheads on them."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from take6.rules.errors import Take6Error

Card: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]
Rows: TypeAlias = tuple[Cards, ...]
RowIndex: TypeAlias = int
Seat: TypeAlias = int

DECK: Cards = tuple(range(1, 105))
ROW_COUNT = 4
FULL_ROW = 5

_T = TypeVar("_T")


def _printed_on(card: Card) -> int:
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    return 2 if card % 5 == 0 else 1


_BULLHEADS = {card: _printed_on(card) for card in DECK}


def bullheads(*cards: Card) -> int:
    """The penalty points on the cards, added up."""
    try:
        return sum(map(_BULLHEADS.__getitem__, cards))
    except KeyError as missing:
        raise _no_such_card(missing.args[0]) from None


def check_card(card: Card) -> None:
    if card not in _BULLHEADS:
        raise _no_such_card(card)


def _no_such_card(card: object) -> Take6Error:
    return Take6Error("no_such_card", f"There is no card {card!r:.40}: the cards are 1 to 104", card=card)


def without(cards: Cards, gone: Cards) -> Cards:
    for card in gone:
        if card in cards:
            place = cards.index(card)
            cards = cards[:place] + cards[place + 1 :]
    return cards


def together(cards: Cards, more: Cards) -> Cards:
    return tuple(sorted(cards + more))


def put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    """The tuple with one seat's or one row's entry exchanged."""
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def drop(items: tuple[_T, ...], index: int) -> tuple[_T, ...]:
    return items[:index] + items[index + 1 :]


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
