"""Drawing cards in 64 deals at once, exactly uniformly.

A Fisher-Yates swap would touch a different address in each deal. So each draw is an index among the cards that are left
(a Lehmer code), which is decoded by comparisons with the earlier draws.
"""

import numpy as np

from take6.sim.compiling import inlined, kernel
from take6.sim.deal import CARDS, Deal
from take6.sim.rng import random_bits
from take6.sim.simd.memory import DRAWN, ONES, RNG, Memory
from take6.sim.simd.vectors import LANES, Lanes, Words, load, load_words, scale, splat, store, where

Generators = tuple[Words, Words, Words, Words]

# Lemire's method: a draw that leaves a smaller low half than this would favour some places.
_UNFAIR_BELOW = np.array([0, *(2**16 % left for left in range(1, CARDS + 1))], np.uint16)


@kernel
def prepare_shuffling(memory: Memory, deal: Deal) -> None:
    store(memory, ONES, splat(1))
    for word in range(4 * LANES // 8):
        bits = random_bits(deal)
        for byte in range(8):
            memory[RNG * LANES + 8 * word + byte] = bits >> np.uint64(8 * byte) & np.uint64(255)


@inlined
def _next_words(rng: Generators) -> tuple[Words, Generators]:
    """Eight SFC64 generators, which unlike SplitMix64 need no multiplication."""
    a, b, c, counter = rng
    words = a + b + counter
    return words, (b ^ b >> 11, c + (c << 3), (c << 24 | c >> 40) + words, counter + 1)


@kernel
def draw_places(memory: Memory, count: int, cards: int) -> None:
    """Writes to `DRAWN` a place among so many cards, then one among the rest, and so on."""
    rng = (
        load_words(memory, RNG),
        load_words(memory, RNG + 1),
        load_words(memory, RNG + 2),
        load_words(memory, RNG + 3),
    )
    for drawn in range(count):
        left, fair = np.uint64(cards - drawn), False
        while not fair:
            first, rng = _next_words(rng)
            second, rng = _next_words(rng)
            places, fair = scale(first, second, left, _UNFAIR_BELOW[left])
            store(memory, DRAWN + drawn, places)
    store(memory, RNG, rng[0])
    store(memory, RNG + 1, rng[1])
    store(memory, RNG + 2, rng[2])
    store(memory, RNG + 3, rng[3])


@inlined
def _past(place: Lanes, earlier: Lanes, one: Lanes) -> Lanes:
    return where(place >= earlier, place + one, place)


@kernel
def settle_places(memory: Memory, count: int) -> None:
    """Turns the places in `DRAWN` into places among all the cards. Four at a time hide each other's latency."""
    # Loaded from memory: given the constant 1, LLVM spends a third instruction on each step.
    one = load(memory, ONES)
    for slot in range(DRAWN + (count - 1) // 4 * 4, DRAWN - 1, -4):
        a, b, c, d = load(memory, slot), load(memory, slot + 1), load(memory, slot + 2), load(memory, slot + 3)
        d = _past(d, c, one)
        c, d = _past(c, b, one), _past(d, b, one)
        b, c, d = _past(b, a, one), _past(c, a, one), _past(d, a, one)
        for before in range(slot - 1, DRAWN - 1, -1):
            earlier = load(memory, before)
            a, b = _past(a, earlier, one), _past(b, earlier, one)
            c, d = _past(c, earlier, one), _past(d, earlier, one)
        store(memory, slot, a)
        store(memory, slot + 1, b)
        store(memory, slot + 2, c)
        store(memory, slot + 3, d)
