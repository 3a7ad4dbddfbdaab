"""A turn in 64 deals at once, with no branch that depends on a card.

A row's price is 128, plus four times its bullheads, plus its index. So every price is above every gap between two
cards, no two are equal, and the lowest belongs to the first of the cheapest rows.
"""

from take6.rules.cards import FULL_ROW
from take6.sim.abreast.board import PRICES, REVEALED, ROWS, SCORES, TAKEN, Board
from take6.sim.abreast.lanes import Flags, Lanes, everywhere, higher, load, look_up, lower, store, where
from take6.sim.compiling import inlined, kernel

Row = tuple[Lanes, Lanes, Lanes]
"""Its end, length and price."""

EMPTY_ROW = 128
A_BULLHEAD = 4
NO_CARD = 255


@inlined
def load_row(board: Board, row: int) -> Row:
    return load(board, ROWS + 3 * row), load(board, ROWS + 3 * row + 1), load(board, ROWS + 3 * row + 2)


@inlined
def store_row(board: Board, row: int, state: Row) -> None:
    store(board, ROWS + 3 * row, state[0])
    store(board, ROWS + 3 * row + 1, state[1])
    store(board, ROWS + 3 * row + 2, state[2])


@inlined
def new_row(board: Board, row: int, card: Lanes) -> Row:
    return card, everywhere(1), look_up(board, PRICES, card) + (EMPTY_ROW + row)


@inlined
def either_row(flags: Flags, chosen: Row, otherwise: Row) -> Row:
    end, length, price = otherwise
    return where(flags, chosen[0], end), where(flags, chosen[1], length), where(flags, chosen[2], price)


@inlined
def _distance(row: Row, card: Lanes) -> Lanes:
    end, _, price = row
    return where(card > end, card - end, price)


@kernel
def reveal(board: Board, plays: int, players: int) -> None:
    """Sorts the seats' cards, from the line `plays` on, into `REVEALED`."""
    for seat in range(players):
        card = load(board, plays + seat)
        for line in range(REVEALED, REVEALED + seat):
            other = load(board, line)
            store(board, line, lower(card, other))
            card = higher(card, other)
        store(board, REVEALED + seat, card)


@kernel
def place_revealed(board: Board, count: int) -> None:
    a, b, c, d = load_row(board, 0), load_row(board, 1), load_row(board, 2), load_row(board, 3)
    for rank in range(count):
        card = load(board, REVEALED + rank)
        to_a, to_b, to_c, to_d = _distance(a, card), _distance(b, card), _distance(c, card), _distance(d, card)
        least = lower(lower(to_a, to_b), lower(to_c, to_d))
        on_a, on_b, on_c, on_d = to_a == least, to_b == least, to_c == least, to_d == least
        _, length, price = either_row(on_a, a, either_row(on_b, b, either_row(on_c, c, d)))
        takes = (least >= EMPTY_ROW) | (length == FULL_ROW)
        left = where(takes, price & EMPTY_ROW + A_BULLHEAD - 1, price)
        store(board, TAKEN + rank, price - left >> 2)
        row = card, where(takes, 1, length + 1), left + look_up(board, PRICES, card)
        a, b = either_row(on_a, row, a), either_row(on_b, row, b)
        c, d = either_row(on_c, row, c), either_row(on_d, row, d)
    store_row(board, 0, a)
    store_row(board, 1, b)
    store_row(board, 2, c)
    store_row(board, 3, d)


@kernel
def score_turn(board: Board, plays: int, seat: int, count: int) -> None:
    card, score = load(board, plays + seat), load(board, SCORES + seat)
    for rank in range(count):
        score = where(card == load(board, REVEALED + rank), score + load(board, TAKEN + rank), score)
    store(board, SCORES + seat, score)
