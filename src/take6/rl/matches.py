"""Many simulated matches side by side, which the environments and self-play step through."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from take6.rl.actions import refusal
from take6.rl.observations import observe_deals
from take6.rules import IllegalMoveError, Rules, traits_of
from take6.sim.deal import undealt
from take6.sim.simulation import HIGHEST_SEED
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


class Matches:
    def __init__(self, rules: Rules, *, players: int, size: int, seed: int | None = None) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"Give the rules as take6.Rules(variants=[...]), not as {rules!r:.40}")
        if not _is_whole(players):
            raise ValueError(f"'players' must be a whole number, not {players!r:.40}")
        _check_range("size", size, 1, MOST_GAMES)
        self.rules, self.players, self.size = rules, int(players), int(size)
        self._blank = undealt(rules, self.players)
        self.deals = undealt(rules, self.players, self.size)
        self.states = new_match_states(rules, self.players, self.size)
        self.openings = undealt(rules, self.players, self.size if traits_of(rules).passes_hands else 0)
        self._seed(seed)
        self.begin_next_deals(anew=np.ones(self.size, np.bool_))

    def reset(self, seed: int | None) -> None:
        anew = np.ones(self.size, np.bool_)
        if seed is not None:
            self._seed(seed)
            # A new environment deals once before its first reset.
            self.begin_next_deals(anew=anew)
        self.begin_next_deals(anew=anew)

    def advance(self, actions: ArrayLike) -> tuple[NDArray[np.float32], Bools]:
        """Makes the choices and begins the next deals. Gives the rewards, and where a match ended."""
        rewards, done = self.choose(actions)
        self.begin_next_deals(anew=done)
        return rewards, done

    def choose(self, actions: ArrayLike, *, only: int = EVERY_SEAT) -> tuple[NDArray[np.float32], Bools]:
        choices = self._checked(np.asarray(actions), only)
        rewards, done = np.empty(choices.shape, np.float32), np.empty(self.size, np.bool_)
        make_choices(self.deals, self.states, self.openings, choices, only, rewards, done)
        return rewards, done

    def _checked(self, actions: NDArray[np.generic], only: int) -> NDArray[np.int64]:
        shape = self.size, self.players
        if actions.shape != shape or actions.dtype.kind not in "iu":
            message = f"The actions must be integers of shape {shape}, not {actions.dtype} of shape {actions.shape}"
            raise IllegalMoveError("not_actions", message, shape=shape)
        # Always a copy: one layout means one compilation, and no other thread can change what was judged.
        choices = np.array(actions, np.int64, order="C")
        if (place := first_illegal(self.deals, choices, only)) != ALL_LEGAL:
            game, seat = divmod(place, self.players)
            observations, masks, _ = self.observe()
            raise refusal(actions[game, seat], seat, observations[game, seat], masks[game, seat], game=game)
        return choices

    def _seed(self, seed: int | None) -> None:
        if seed is not None:
            _check_range("seed", seed, 0, HIGHEST_SEED)
        self.deals["rng"] = np.random.SeedSequence(seed).generate_state(self.size, np.uint64)

    def begin_next_deals(self, *, anew: Bools) -> None:
        begin_next_deals(self.deals, self.states, self.openings, self._blank, anew)

    def observe(self) -> tuple[NDArray[np.int16], NDArray[np.int8], Bools]:
        return observe_deals(self.deals, self.states)


def _is_whole(number: object) -> bool:
    return isinstance(number, int | np.integer) and not isinstance(number, bool)


def _check_range(name: str, number: int, least: int, most: int) -> None:
    if not _is_whole(number) or not least <= number <= most:
        raise ValueError(f"'{name}' must be a whole number from {least} to {most:,}, not {number!r:.40}")
