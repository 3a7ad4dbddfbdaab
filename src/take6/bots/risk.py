"""What cards are likely to cost in this turn."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import chain

from take6.rules import Card, Cards, Landing, Rows, View, bullheads
from take6.rules.cards import DECK, FULL_ROW

AVERAGE_BULLHEADS = bullheads(*DECK) / len(DECK)
# What it costs, in bullheads, to lose a row's left end to a lower card and land somewhere unplanned.
UNPLANNED = 0.5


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
    """The cards that other seats may get in first: those face up, and those to come, as if picked at random."""

    def __init__(self, view: View, *, cards_each: int) -> None:
        self._view = view
        self._cards_each = cards_each
        self._unseen = view.unseen
        self._face_up = sorted(chain(*view.face_up))
        self._to_come = [seat for seat, cards in enumerate(view.face_up) if seat != view.seat and not cards]

    def risk(self, card: Card) -> float:
        """The bullheads that the card can expect to take."""
        _, rows = place(self._view, (other for other in self._face_up if other < card), self._view.rows)
        landing = cheapest(self._view, card, rows)
        row = rows[landing.row]
        if row[-1] < card:
            free_places = FULL_ROW - len(row)
            sixth = sum(self._chances(row[-1], card)[free_places::FULL_ROW])
            return sixth * (bullheads(*row) + free_places * AVERAGE_BULLHEADS)
        undercut = 1 - self._chances(0, card)[0]
        if landing.takes and not landing.sixth:
            # A lower card takes a row first, and often leaves this one a place behind it.
            return bullheads(*row) * (1 - undercut / 2)
        return bullheads(*landing.takes) + undercut * UNPLANNED

    def _chances(self, low: Card, high: Card) -> list[float]:
        """The chance that none, one, two and so on of the cards to come lie between the two."""
        chances = [1.0]
        unseen_share = _between(self._unseen, low, high) / max(len(self._unseen), 1)
        for seat in self._to_come:
            known, size = self._view.known_hands[seat], self._view.hand_sizes[seat]
            hit = (_between(known, low, high) + (size - len(known)) * unseen_share) / size
            for _ in range(self._cards_each):
                counts = zip([*chances, 0], [0, *chances], strict=True)
                chances = [as_many * (1 - hit) + one_fewer * hit for as_many, one_fewer in counts]
        return chances


def _between(cards: Cards, low: Card, high: Card) -> int:
    return bisect_left(cards, high) - bisect_left(cards, low)
