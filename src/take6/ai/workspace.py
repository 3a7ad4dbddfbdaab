"""Preallocated buffers for features and activations, so that kernels allocate nothing."""

from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from take6.rules.cards import ROW_COUNT
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.deal import CARDS, HAND_LIMIT

Workspace: TypeAlias = Any
"""A record of the type `WORKSPACE`."""
Workspaces: TypeAlias = NDArray[Any]

WIDTH = 64
TABLE_FEATURES = 64
OPTION_FEATURES = 64
MOST_OPTIONS = 112
"""Enough for a whole deck and a pass, rounded up to whole cache lines."""
DRAFT_REACH = 4
"""How many neighbours of a card to each side a drafter looks at."""

WORKSPACE = np.dtype(
    [
        ("table", np.float32, (1, TABLE_FEATURES)),
        ("features", np.float32, (MOST_OPTIONS, OPTION_FEATURES)),
        ("hidden1", np.float32, (MOST_OPTIONS, WIDTH)),
        ("hidden2", np.float32, (MOST_OPTIONS, WIDTH)),
        ("summary", np.float32, (4, 1, WIDTH)),
        ("advantages", np.float32, MOST_OPTIONS),  # By option, in bullheads: higher is better.
        ("cumulative", np.float32, MOST_OPTIONS),
        # Prefix sums, by card, over the cards below it that rivals may hold.
        ("rival_cards", np.int16, MOST_OPTIONS),  # Their number.
        ("expected_plays", np.float32, MOST_OPTIONS),  # The number expected to be played in this turn.
        ("rival_bullheads", np.int16, MOST_OPTIONS),
        ("own_cards", np.int16, MOST_OPTIONS),  # The number of the seat's own cards below a card.
        ("options", np.int64, MOST_OPTIONS),
        ("holder", np.int16, CARDS + 1 + 2 * DRAFT_REACH),
        ("rows", np.int16, (ROW_COUNT, 4)),
        ("face_up", np.int16, (MOST_PLAYERS, 2)),
        # For `features.pairs`.
        ("partners", np.int64, HAND_LIMIT),
        ("pair_risks", np.float32, (MOST_OPTIONS, HAND_LIMIT)),
        ("drawn", np.int64, MOST_OPTIONS),
        ("pairs_ahead", np.int16, MOST_OPTIONS),
        ("landings", np.int16, (MOST_PLAYERS, MOST_OPTIONS, 4)),
        ("plays_to_come", np.int64),  # The number of cards that rivals have yet to play in this turn.
        ("work", np.int64),  # The work done so far. Evaluating one option is one unit.
    ],
    align=True,
)


def new_workspace() -> Workspaces:
    """In an array of one."""
    return aligned((1,), np.dtype((np.record, WORKSPACE)))


def aligned(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    """Zeros aligned to a cache line, since a vector that straddles two is twice as slow to load."""
    size = prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + size].view(dtype).reshape(shape)
