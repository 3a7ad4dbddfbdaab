"""Drawing cards in 64 deals at once, exactly evenly.

Swapping cards would touch a different place in each deal. So each draw is a place among the cards that are left,
and is then counted past the earlier draws, which takes only comparisons.
"""

import numpy as np

from take6.sim.abreast.board import DRAWN, LUCK, ONES, Board
from take6.sim.abreast.lanes import LANES, Lanes, Words, everywhere, load, load_words, scale, store, where
from take6.sim.compiling import inlined, kernel
from take6.sim.deal import CARDS, Deal
from take6.sim.luck import draw

Luck = tuple[Words, Words, Words, Words]

# Lemire's method: a draw that leaves a smaller low half than this would favour some places.
_UNFAIR_BELOW = np.array([0, *(2**16 % left for left in range(1, CARDS + 1))], np.uint16)


@kernel
def prepare_shuffling(board: Board, deal: Deal) -> None:
    store(board, ONES, everywhere(1))
    for word in range(4 * LANES // 8):
        bits = draw(deal)
        for byte in range(8):
            board[LUCK * LANES + 8 * word + byte] = bits >> np.uint64(8 * byte) & np.uint64(255)


@inlined
def _next_words(luck: Luck) -> tuple[Words, Luck]:
    """Eight SFC64 generators, which unlike SplitMix64 need no multiplication."""
    a, b, c, counter = luck
    words = a + b + counter
    return words, (b ^ b >> 11, c + (c << 3), (c << 24 | c >> 40) + words, counter + 1)


@kernel
def draw_places(board: Board, count: int, cards: int) -> None:
    """Writes to `DRAWN` a place among so many cards, then one among the rest, and so on."""
    luck = (
        load_words(board, LUCK),
        load_words(board, LUCK + 1),
        load_words(board, LUCK + 2),
        load_words(board, LUCK + 3),
    )
    for drawn in range(count):
        left, fair = np.uint64(cards - drawn), False
        while not fair:
            first, luck = _next_words(luck)
            second, luck = _next_words(luck)
            places, fair = scale(first, second, left, _UNFAIR_BELOW[left])
            store(board, DRAWN + drawn, places)
    store(board, LUCK, luck[0])
    store(board, LUCK + 1, luck[1])
    store(board, LUCK + 2, luck[2])
    store(board, LUCK + 3, luck[3])


@inlined
def _past(place: Lanes, earlier: Lanes, one: Lanes) -> Lanes:
    return where(place >= earlier, place + one, place)


@kernel
def settle_places(board: Board, count: int) -> None:
    """Turns the places in `DRAWN` into places among all the cards. Four at a time hide each other's latency."""
    # Told that this is 1, LLVM would spend a third instruction on each step.
    one = load(board, ONES)
    for line in range(DRAWN + (count - 1) // 4 * 4, DRAWN - 1, -4):
        a, b, c, d = load(board, line), load(board, line + 1), load(board, line + 2), load(board, line + 3)
        d = _past(d, c, one)
        c, d = _past(c, b, one), _past(d, b, one)
        b, c, d = _past(b, a, one), _past(c, a, one), _past(d, a, one)
        for before in range(line - 1, DRAWN - 1, -1):
            earlier = load(board, before)
            a, b = _past(a, earlier, one), _past(b, earlier, one)
            c, d = _past(c, earlier, one), _past(d, earlier, one)
        store(board, line, a)
        store(board, line + 1, b)
        store(board, line + 2, c)
        store(board, line + 3, d)
