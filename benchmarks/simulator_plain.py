"""The measure for the simulator: base deals at random, one at a time, in a loop that does nothing else.

It keeps no more than the rules need, draws only the cards in play, and plays each hand in the order dealt.
Some indices are unsigned to spare Numba's check for negative ones.
"""

import numpy as np
from numba import njit

from take6.rules.cards import FULL_ROW, ROW_COUNT
from take6.sim.deal import BULLHEADS, CARDS, Ints

TURNS = 10
_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@njit(inline="always")
def _below(rng_state: np.uint64, limit: int) -> int:
    bits = (rng_state ^ (rng_state >> np.uint64(30))) * _MIXERS[0]
    bits = (bits ^ (bits >> np.uint64(27))) * _MIXERS[1]
    return int(np.int64(bits >> np.uint64(32))) * limit >> 32


@njit(error_model="numpy")
def play_deals(players: int, deals: int, seed: int) -> Ints:
    """Each seat's bullheads over all the deals."""
    deck, rng_state = np.arange(1, CARDS + 1), np.uint64(seed)
    ends, lengths, costs = np.empty(ROW_COUNT, np.int64), np.empty(ROW_COUNT, np.int64), np.empty(ROW_COUNT, np.int64)
    revealed, scores = np.empty(players, np.int64), np.zeros(players, np.int64)
    for _ in range(deals):
        for place in range(ROW_COUNT + TURNS * players):
            rng_state += _STEP
            other = np.uint64(place + _below(rng_state, CARDS - place))
            deck[place], deck[other] = deck[other], deck[place]
        for row in range(ROW_COUNT):
            ends[row], lengths[row], costs[row] = deck[row], 1, BULLHEADS[deck[row]]
        for turn in range(TURNS):
            for seat in range(players):
                # A card carries its seat through the sort, which has no branch to mispredict.
                play = deck[ROW_COUNT + turn * players + seat] << 4 | seat
                for rank in range(seat):
                    revealed[rank], play = min(revealed[rank], play), max(revealed[rank], play)
                revealed[seat] = play
            for play in revealed:
                card, best = play >> 4, 1 << 20
                for row in range(ROW_COUNT):
                    # Below the row's end, the difference wraps round to more than any cost.
                    distance = min((card - ends[row]) & 511, CARDS + costs[row])
                    best = min(best, distance << 2 | row)
                row = best & 3
                takes = (best >> 2 > CARDS) | (lengths[row] == FULL_ROW)
                taken = costs[row] * takes
                scores[play & 15] += taken
                ends[row], lengths[row] = card, lengths[row] * (not takes) + 1
                costs[row] += BULLHEADS[np.uint64(card)] - taken
    return scores
