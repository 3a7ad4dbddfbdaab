"""What a card is likely to cost in this turn."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import chain

from take6.rules import Card, Cards, Landing, Rows, View, bullheads
from take6.rules.cards import FULL_ROW

AVERAGE_BULLHEADS = 171 / 104


def cheapest(view: View, card: Card, rows: Rows) -> Landing:
    return min(view.landings(card, rows=rows), key=lambda landing: bullheads(*landing.takes))


def place(view: View, cards: Iterable[Card], rows: Rows) -> tuple[int, Rows]:
    """The bullheads that the cards take when placed in this order, and the rows afterwards."""
    taken = 0
    for card in cards:
        landing = cheapest(view, card, rows)
        taken, rows = taken + bullheads(*landing.takes), landing.rows
    return taken, rows


class Rivals:
    """The cards that other seats may get in before this seat's: those face up, and those still to be chosen."""

    def __init__(self, view: View, cards_each: int) -> None:
        self._view = view
        self._cards_each = cards_each
        self._unseen = view.unseen
        self._face_up = sorted(chain(*view.face_up))
        self._to_choose = [seat for seat, cards in enumerate(view.face_up) if seat != view.seat and not cards]

    def risk(self, card: Card, rows: Rows) -> float:
        """The bullheads that the card can expect to take."""
        _, rows = place(self._view, (other for other in self._face_up if other < card), rows)
        landing = cheapest(self._view, card, rows)
        row = rows[landing.row]
        if landing.takes and not landing.sixth:
            return bullheads(*row) * (1 + self._chances(0, card)[0]) / 2
        if card < row[0]:
            return bullheads(*landing.takes)
        room = FULL_ROW - len(row)
        chances = self._chances(row[-1], card)
        return sum(chances[room::FULL_ROW]) * (bullheads(*row) + room * AVERAGE_BULLHEADS)

    def _chances(self, low: Card, high: Card) -> list[float]:
        """By count, the chance that so many cards are played between the two, if every rival picks at random."""
        view, chances = self._view, [1.0]
        unseen_share = _between(self._unseen, low, high) / max(len(self._unseen), 1)
        for seat in self._to_choose:
            known, size = view.known_hands[seat], view.hand_sizes[seat]
            hit = (_between(known, low, high) + (size - len(known)) * unseen_share) / size
            for _ in range(self._cards_each):
                chances = [
                    same * (1 - hit) + fewer * hit for same, fewer in zip([*chances, 0], [0, *chances], strict=True)
                ]
        return chances


def _between(cards: Cards, low: Card, high: Card) -> int:
    return bisect_left(cards, high) - bisect_left(cards, low)
