"""A turn in 64 deals at once, with no branch that depends on a card.

A card goes to the row with the least distance: the gap to the row's end if it fits there, and otherwise the row's key.
A key is 128, plus four times the row's bullheads, plus its index. So every key is above every gap, no two are equal,
and the lowest belongs to the first of the cheapest rows.
"""

from take6.rules.cards import FULL_ROW
from take6.sim.compiling import inlined, kernel
from take6.sim.simd.memory import CARD_KEYS, REVEALED, ROWS, SCORES, TAKEN, Memory
from take6.sim.simd.vectors import Flags, Lanes, load, look_up, maximum, minimum, splat, store, where

Row = tuple[Lanes, Lanes, Lanes]
"""Its end, length and key."""

EMPTY_ROW = 128
A_BULLHEAD = 4
NO_CARD = 255


@inlined
def load_row(memory: Memory, row: int) -> Row:
    return load(memory, ROWS + 3 * row), load(memory, ROWS + 3 * row + 1), load(memory, ROWS + 3 * row + 2)


@inlined
def store_row(memory: Memory, row: int, state: Row) -> None:
    store(memory, ROWS + 3 * row, state[0])
    store(memory, ROWS + 3 * row + 1, state[1])
    store(memory, ROWS + 3 * row + 2, state[2])


@inlined
def new_row(memory: Memory, row: int, card: Lanes) -> Row:
    return card, splat(1), look_up(memory, CARD_KEYS, card) + (EMPTY_ROW + row)


@inlined
def either_row(flags: Flags, chosen: Row, otherwise: Row) -> Row:
    end, length, key = otherwise
    return where(flags, chosen[0], end), where(flags, chosen[1], length), where(flags, chosen[2], key)


@inlined
def _distance(row: Row, card: Lanes) -> Lanes:
    end, _, key = row
    return where(card > end, card - end, key)


@kernel
def reveal(memory: Memory, plays: int, players: int) -> None:
    """Sorts the seats' cards, from the slot `plays` on, into `REVEALED`."""
    for seat in range(players):
        card = load(memory, plays + seat)
        for slot in range(REVEALED, REVEALED + seat):
            other = load(memory, slot)
            store(memory, slot, minimum(card, other))
            card = maximum(card, other)
        store(memory, REVEALED + seat, card)


@kernel
def place_revealed(memory: Memory, count: int) -> None:
    a, b, c, d = load_row(memory, 0), load_row(memory, 1), load_row(memory, 2), load_row(memory, 3)
    for rank in range(count):
        card = load(memory, REVEALED + rank)
        to_a, to_b, to_c, to_d = _distance(a, card), _distance(b, card), _distance(c, card), _distance(d, card)
        least = minimum(minimum(to_a, to_b), minimum(to_c, to_d))
        on_a, on_b, on_c, on_d = to_a == least, to_b == least, to_c == least, to_d == least
        _, length, key = either_row(on_a, a, either_row(on_b, b, either_row(on_c, c, d)))
        takes = (least >= EMPTY_ROW) | (length == FULL_ROW)
        left = where(takes, key & EMPTY_ROW + A_BULLHEAD - 1, key)
        store(memory, TAKEN + rank, key - left >> 2)
        row = card, where(takes, 1, length + 1), left + look_up(memory, CARD_KEYS, card)
        a, b = either_row(on_a, row, a), either_row(on_b, row, b)
        c, d = either_row(on_c, row, c), either_row(on_d, row, d)
    store_row(memory, 0, a)
    store_row(memory, 1, b)
    store_row(memory, 2, c)
    store_row(memory, 3, d)


@kernel
def score_turn(memory: Memory, plays: int, seat: int, count: int) -> None:
    card, score = load(memory, plays + seat), load(memory, SCORES + seat)
    for rank in range(count):
        score = where(card == load(memory, REVEALED + rank), score + load(memory, TAKEN + rank), score)
    store(memory, SCORES + seat, score)
