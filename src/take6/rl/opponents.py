"""Many matches at once in which one seat learns, and compiled bots play the others."""

from collections.abc import Sequence
from math import exp
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from take6.ai.candidates import CANDIDATES, list_candidates
from take6.ai.policy import BASE_TEMPERATURE
from take6.ai.weights import shipped_networks, weight_set_for
from take6.ai.workspace import Workspace, Workspaces, new_workspace
from take6.bots.learned import HARD_TEMPERATURE
from take6.rl.actions import refusal
from take6.rl.batched import Step
from take6.rl.lineup import opponents_by_seat
from take6.rl.matches import Matches
from take6.rl.observations import OBSERVATION_SIZE, fields
from take6.rules import IllegalMoveError, Rules
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import CHOICES, OVER, Deal, Deals, Floats, Ints
from take6.sim.observations import observe_seat
from take6.sim.random_play import move_at_random
from take6.sim.rng import random_below, random_float
from take6.sim.stepping import Bools, MatchStates, is_last, note_opening
from take6.sim.turns import all_choose, choose, is_asked, list_options

_AT_RANDOM = -1.0
_TEMPERATURES = {"random": _AT_RANDOM, "hard": HARD_TEMPERATURE, "master@0": 0.0}
_TO_BE_DRAWN = -1


class BatchedEnvWithOpponents:
    """As `BatchedEnv`, for one seat: its arrays have no axis for the seat, and the learner is always asked."""

    def __init__(
        self, rules: Rules, *, players: int, size: int, opponents: str | Sequence[str], seed: int | None = None
    ) -> None:
        self._matches = Matches(rules, players=players, size=size, seed=seed)
        self.rules, self.players, self.size = rules, self._matches.players, self._matches.size
        names = opponents_by_seat(opponents, self.players)
        for name in names:
            if name not in list(_TEMPERATURES):
                raise ValueError(f"The compiled opponents are {', '.join(_TEMPERATURES)}, and not {name!r:.40}")
        self._temperatures = np.array([_TEMPERATURES[name] for name in names])
        self._networks, self._workspace = shipped_networks(weight_set_for(rules)), new_workspace()
        self._seats = np.zeros(self.size, np.int64)
        self._unused_seed: int | None = None
        self.reset(seed=seed)
        self._unused_seed = seed

    def reset(self, *, seed: int | None = None) -> Step:
        """Begins every match anew. With a seed, it does as the first reset of an environment made with that seed."""
        self._matches.reset(self._unused_seed if seed is None else seed)
        self._unused_seed = None
        self._seats[:] = _TO_BE_DRAWN
        return self._until_asked(np.zeros(self.size, np.int64), acts=False)

    def step(self, actions: ArrayLike) -> Step:
        """Takes the learner's action in each game. Raises `IllegalMoveError`, and then changes nothing."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            message = f"The actions must be integers of shape {(self.size,)}, not {given.dtype} of shape {given.shape}"
            raise IllegalMoveError("not_actions", message, shape=(self.size,))
        choices = np.array(given, np.int64)
        if (game := _first_illegal(self._matches.deals, self._seats, choices)) < self.size:
            observations, masks = self._observe()
            raise refusal(given[game], int(self._seats[game]), observations[game], masks[game], game=game)
        self._unused_seed = None
        return self._until_asked(choices, acts=True)

    def _until_asked(self, choices: Ints, *, acts: bool) -> Step:
        matches, rewards, done = self._matches, np.zeros(self.size, np.float32), np.zeros(self.size, np.bool_)
        table = matches.deals, matches.states, matches.openings, self._seats
        bots, ended = (self._temperatures, self._workspace, self._networks), np.empty(self.size, np.bool_)
        while _play_until_asked(*table, choices, acts, *bots, rewards, ended):
            acts = False
            done |= ended
            self._seats[ended] = _TO_BE_DRAWN
            matches.begin_next_deals(anew=ended)
        return Step(*self._observe(), np.ones(self.size, np.bool_), rewards, done)

    def _observe(self) -> tuple[NDArray[np.int16], NDArray[np.int8]]:
        observations, masks = np.zeros((self.size, OBSERVATION_SIZE), np.int16), np.zeros((self.size, CHOICES), np.int8)
        _observe_learners(self._matches.deals, self._matches.states, self._seats, fields(observations), masks)
        return observations, masks


@compiled
def _first_illegal(deals: Deals, seats: Ints, choices: Ints) -> int:
    """The first game whose choice is illegal, or else the number of games."""
    options = np.empty(CHOICES, np.int16)
    for game in range(len(deals)):
        legal = False
        for place in range(list_options(deals[game], seats[game], options)):
            legal |= options[place] == choices[game]
        if not legal:
            return game
    return len(deals)


@compiled
def _play_until_asked(
    deals: Deals,
    matches: MatchStates,
    openings: Deals,
    seats: Ints,
    choices: Ints,
    acts: bool,
    temperatures: NDArray[np.float64],
    workspaces: Workspaces,
    networks: Floats,
    rewards: Floats,
    ended: Bools,
) -> bool:
    """Makes the learner's choice if it `acts`, and then the opponents'. Gives whether any deal is over."""
    options, candidates, any_over = np.empty(CHOICES, np.int16), np.empty((2, CANDIDATES)), False
    for game in range(len(deals)):
        deal, match = deals[game], matches[game]
        if seats[game] == _TO_BE_DRAWN:
            seats[game] = random_below(deal, deal.players)
        learner = seats[game]
        rewards[game] += deal.score[learner]
        if acts:
            note_opening(deal, match, openings, game)
            choose(deal, learner, choices[game])
        while deal.asks != OVER and not is_asked(deal, learner):
            note_opening(deal, match, openings, game)
            temperature = temperatures[deal.seat - learner - 1 + deal.players * (deal.seat < learner)]
            if temperature == _AT_RANDOM:
                move_at_random(deal, options)
            else:
                choose(deal, deal.seat + 0, _by_the_policy(workspaces[0], networks, deal, temperature, candidates))
        rewards[game] -= deal.score[learner]
        ended[game] = deal.asks == OVER and is_last(deal, match)
        any_over |= deal.asks == OVER
    return any_over


@kernel
def _by_the_policy(workspace: Workspace, networks: Floats, deal: Deal, temperature: float, candidates: Floats) -> int:
    """What `learned_move` does without search."""
    temperature = max(temperature, BASE_TEMPERATURE * (deal.hands_public and all_choose(deal)), 1e-6)
    count, total = list_candidates(workspace, networks, deal, deal.seat + 0, candidates), 0.0
    for place in range(count):
        total += exp(candidates[1, place] / temperature)
        candidates[1, place] = total
    drawn, place = random_float(deal) * total, 0
    while place < count - 1 and candidates[1, place] <= drawn:
        place += 1
    return int(candidates[0, place])


@compiled
def _observe_learners(deals: Deals, matches: MatchStates, seats: Ints, observations: NDArray[Any], masks: Ints) -> None:
    options = np.empty(CHOICES, np.int16)
    for game in range(len(deals)):
        observe_seat(deals[game], matches[game], seats[game], observations[game])
        for place in range(list_options(deals[game], seats[game], options)):
            masks[game, options[place]] = 1
