"""The Gymnasium spaces of one agent."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray

from take6.rl.observations import OBSERVATION_SIZE, fields
from take6.rules.cards import FULL_ROW
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.deal import CARDS, CHOICES, HAND_LIMIT
from take6.sim.observations import LARGEST

_HIGHEST = {
    1: "hand unseen offered to_move leader question turn_rule expert draft tournament",
    2: "played",
    FULL_ROW: "row_lengths",
    MOST_PLAYERS: "players",
    HAND_LIMIT: "hand_sizes",
    27: "row_bullheads",  # 55 and four more multiples of 11.
    CARDS: "face_down rows row_ends known_hands face_up pile_sizes deck",
    350: "scores turn",  # Twice the deck's bullheads are 342, and seven seats have 350 turns.
    LARGEST: "totals deal deal_limit target",
}


class Actions(Discrete[np.int64]):
    """Given no mask, `sample` keeps to the legal actions: PettingZoo's parallel seed test samples without one."""

    def __init__(self) -> None:
        super().__init__(CHOICES)
        self.legal: NDArray[np.int8] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is not None:
            return super().sample(mask, probability)
        return super().sample(self.legal if mask is None else mask)


def observation_space() -> Dict:
    highest = np.zeros(OBSERVATION_SIZE, np.int16)
    for bound, names in _HIGHEST.items():
        for name in names.split():
            fields(highest)[name] = bound
    return Dict({"observation": Box(0, highest, dtype=np.int16), "action_mask": Box(0, 1, (CHOICES,), np.int8)})
