"""Many matches at once, as NumPy arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from take6.rl.actions import refusal
from take6.rl.observations import observe_deals
from take6.rules import IllegalMoveError, Rules
from take6.sim.deal import undealt
from take6.sim.stepping import (
    ALL_LEGAL,
    EVERY_SEAT,
    Bools,
    begin_next_deals,
    first_illegal,
    make_choices,
    new_match_states,
)

MOST_GAMES = 1_000_000
HIGHEST_SEED = 2**64 - 1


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
        if not isinstance(rules, Rules):
            raise TypeError(f"Give the rules as take6.Rules(variants=[...]), not as {rules!r:.40}")
        if not _is_whole(players):
            raise ValueError(f"'players' must be a whole number, not {players!r:.40}")
        _check_range("size", size, 1, MOST_GAMES)
        self.rules, self.players, self.size = rules, int(players), int(size)
        self._blank = undealt(rules, self.players)
        self._deals = undealt(rules, self.players, self.size)
        self._matches = new_match_states(rules, self.players, self.size)
        self._openings = undealt(rules, self.players, self.size if "tournament" in rules.variants else 0)
        self._seed(seed)
        self._begin_next_deals(anew=np.ones(self.size, np.bool_))

    def reset(self, *, seed: int | None = None) -> Step:
        """Begins every match anew. With a seed, it does as the first reset of an environment made with that seed."""
        anew = np.ones(self.size, np.bool_)
        if seed is not None:
            self._seed(seed)
            # A new environment deals once before its first reset.
            self._begin_next_deals(anew=anew)
        self._begin_next_deals(anew=anew)
        return Step(*self._observe(), np.zeros((self.size, self.players), np.float32), ~anew)

    def step(self, actions: ArrayLike) -> Step:
        """Takes each asked seat's action, by game and seat. Raises `IllegalMoveError`, and then changes nothing."""
        rewards, done = self._advance(actions)
        return Step(*self._observe(), rewards, done)

    def _advance(self, actions: ArrayLike) -> tuple[NDArray[np.float32], Bools]:
        """`step`, without the cost of observing."""
        rewards, done = self._choose(actions)
        self._begin_next_deals(anew=done)
        return rewards, done

    def _choose(self, actions: ArrayLike, *, only: int = EVERY_SEAT) -> tuple[NDArray[np.float32], Bools]:
        choices = self._checked(np.asarray(actions), only)
        rewards, done = np.empty(choices.shape, np.float32), np.empty(self.size, np.bool_)
        make_choices(self._deals, self._matches, self._openings, choices, only, rewards, done)
        return rewards, done

    def _checked(self, actions: NDArray[np.generic], only: int) -> NDArray[np.int64]:
        shape = self.size, self.players
        if actions.shape != shape or actions.dtype.kind not in "iu":
            message = f"The actions must be integers of shape {shape}, not {actions.dtype} of shape {actions.shape}"
            raise IllegalMoveError("not_actions", message, shape=shape)
        # Always a copy: one layout means one compilation, and no other thread can change what was judged.
        choices = np.array(actions, np.int64, order="C")
        if (place := first_illegal(self._deals, choices, only)) != ALL_LEGAL:
            game, seat = divmod(place, self.players)
            observations, masks, _ = self._observe()
            raise refusal(actions[game, seat], seat, observations[game, seat], masks[game, seat], game=game)
        return choices

    def _seed(self, seed: int | None) -> None:
        if seed is not None:
            _check_range("seed", seed, 0, HIGHEST_SEED)
        self._deals["rng"] = np.random.SeedSequence(seed).generate_state(self.size, np.uint64)

    def _begin_next_deals(self, *, anew: Bools) -> None:
        begin_next_deals(self._deals, self._matches, self._openings, self._blank, anew)

    def _observe(self) -> tuple[NDArray[np.int16], NDArray[np.int8], Bools]:
        return observe_deals(self._deals, self._matches)


def _is_whole(number: object) -> bool:
    return isinstance(number, int | np.integer) and not isinstance(number, bool)


def _check_range(name: str, number: int, least: int, most: int) -> None:
    if not _is_whole(number) or not least <= number <= most:
        raise ValueError(f"'{name}' must be a whole number from {least} to {most:,}, not {number!r:.40}")
