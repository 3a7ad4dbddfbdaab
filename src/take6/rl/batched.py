"""Many matches at once, as NumPy arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from take6.rl.matches import Matches
from take6.rules import Rules
from take6.sim.stepping import (
    Bools,
)


class Step(NamedTuple):
    """Each array is by game, then (all but `done`) by seat, and is the caller's to keep."""

    observations: NDArray[np.int16]
    action_masks: NDArray[np.int8]
    """A seat that is not asked has action 0 alone."""
    asked: Bools
    rewards: NDArray[np.float32]
    """Minus the bullheads added to each score in this step."""
    done: Bools
    """Where a match ended. There the rewards are its last, and the rest belongs to the next match."""


class BatchedEnv:
    """`size` matches side by side. Raises `RulesError` if the rules don't suit this many players."""

    def __init__(self, rules: Rules, *, players: int, size: int, seed: int | None = None) -> None:
        self._matches = Matches(rules, players=players, size=size, seed=seed)
        self.rules, self.players, self.size = rules, self._matches.players, self._matches.size

    def reset(self, *, seed: int | None = None) -> Step:
        """Begins every match anew. With a seed, it does as the first reset of an environment made with that seed."""
        self._matches.reset(seed)
        rewards, done = np.zeros((self.size, self.players), np.float32), np.zeros(self.size, np.bool_)
        return Step(*self._matches.observe(), rewards, done)

    def step(self, actions: ArrayLike) -> Step:
        """Takes each asked seat's action, by game and seat. Raises `IllegalMoveError`, and then changes nothing."""
        rewards, done = self._matches.advance(actions)
        return Step(*self._matches.observe(), rewards, done)
