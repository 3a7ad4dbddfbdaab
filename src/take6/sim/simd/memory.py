"""The memory of 64 deals: an array of slots, each one vector with a byte for every deal."""

from itertools import accumulate
from typing import TypeAlias

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from take6.rules.cards import ROW_COUNT
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.deal import CARDS, HAND_LIMIT
from take6.sim.simd.vectors import LANES

Memory: TypeAlias = NDArray[np.uint8]

_PARTS = (4, 1, 2, 2, MOST_PLAYERS + 1, CARDS, 3 * ROW_COUNT, (HAND_LIMIT + 1) * MOST_PLAYERS, *[MOST_PLAYERS] * 3, 1)
# The slot at which each part starts.
(
    RNG,
    ONES,
    CARD_KEYS,  # A table by card, the same for all deals.
    UNSEEN,  # A table of the cards to be dealt.
    HANDS,  # A table for each seat, of a hand that is known.
    DRAWN,
    ROWS,  # Each row's end, length and key.
    PLAYS,  # By turn, then by seat. Turn 0 is what is left of a turn that has been revealed.
    REVEALED,  # A turn's cards, ascending.
    TAKEN,  # The bullheads that each of those takes.
    SCORES,  # By seat.
    OPTION,  # Which of the prompt's options a deal tries.
    _SLOTS,
) = accumulate(_PARTS, initial=0)


@register_jitable
def new_memory() -> Memory:
    """Aligned, since a vector that straddles two cache lines costs twice as much to load."""
    buffer = np.zeros((_SLOTS + 1) * LANES, np.uint8)
    return buffer[-np.int64(buffer.ctypes.data) % LANES :]
