"""A Gymnasium environment: one seat learns, and any bots play the others on the engine."""

import warnings
from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from take6.arena.entrants import enter
from take6.arena.errors import ArenaError, BotError
from take6.arena.runners import open_runner
from take6.bots import Bot
from take6.rl.actions import checked_action
from take6.rl.lineup import opponents_by_seat
from take6.rl.observations import OBSERVATION_SIZE
from take6.rl.policy import observe
from take6.rl.spaces import Actions, observation_space
from take6.rules import Match, Rules
from take6.sim.deal import CHOICES, PASS
from take6.sim.views import completes_move, move_of

Observation: TypeAlias = NDArray[np.int16]
Opponent: TypeAlias = str | Bot | type[Bot]


class Take6GymEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": []}  # noqa: RUF012

    def __init__(self, rules: Rules, *, players: int, opponents: Opponent | Sequence[Opponent]) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"Give the rules as take6.Rules(variants=[...]), not as {rules!r:.40}")
        self.match = self._start = Match.start(rules, [f"player_{seat}" for seat in range(players)])
        """The match in play, with every hand: for a record, and not for the agent."""
        self.seat = 0
        """The learner's, which is drawn anew for each match."""
        self._runners = [open_runner(enter(bot, effort=1)) for bot in opponents_by_seat(opponents, players)]
        for runner in self._runners:
            runner.load()
        self.observation_space = observation_space()["observation"]
        self.action_space = self._actions = Actions()
        self._rng, self._begun = Random(), list[int]()
        self._show_the_end()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._rng = Random(self.np_random.bytes(16))
        while True:
            self.match, self.seat, self._begun = self._start, self._rng.randrange(len(self._start.players)), []
            for runner in self._runners:
                runner.forget_failures()
                runner.begin_match(Random(self._rng.getrandbits(64)))
            self._play_until_asked()
            if not self.match.finished:
                return self._observation.copy(), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium expects any action of the space to work, so one that the mask forbids is replaced at random."""
        if self.seat not in self.match.waiting:
            raise ResetNeeded("No match is in play: call reset()")
        prompt, before = self.match.prompts[self.seat], self.match.totals[self.seat]
        is_forbidden = self.action_space.contains(action) and not self._mask[action]
        if is_forbidden:
            warnings.warn("An illegal action was replaced by a random legal one: use action_masks()", stacklevel=2)
            action = self.np_random.choice(np.flatnonzero(self._mask))
        self._begun.append(checked_action(action, self.seat, self._observation, self._mask))
        if completes_move(prompt, self._begun):
            self.match, _ = self.match.play(move_of(prompt, self._begun))
            self._begun = []
        self._play_until_asked()
        reward = float(before - self.match.totals[self.seat])
        return (
            self._observation.copy(),
            reward,
            self.match.finished,
            False,
            self._info() | {"illegal_action": is_forbidden},
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as sb3-contrib asks for it."""
        return self._mask.astype(np.bool_)

    def close(self) -> None:
        for runner in self._runners:
            runner.close()

    def _play_until_asked(self) -> None:
        while not self.match.finished and self.seat not in self.match.waiting:
            if self.match.needs_deal:
                self.match, _ = self.match.deal(self.match.shuffle(self._rng))
                continue
            seat = self.match.waiting[0]
            runner = self._runners[(seat - self.seat) % len(self.match.players) - 1]
            try:
                self.match, _ = self.match.play(runner.ask(self.match.view(seat)))
            except BotError as error:
                raise ArenaError("bot_failed", f"The opponent {runner.entrant.name} {error}") from error
        if self.match.finished:
            self._show_the_end()
        else:
            self._observation, self._mask = observe(self.match.view(self.seat), begun=self._begun)
            self._actions.legal = self._mask

    def _show_the_end(self) -> None:
        self._observation, self._mask = np.zeros(OBSERVATION_SIZE, np.int16), np.zeros(CHOICES, np.int8)
        self._mask[PASS] = 1
        self._actions.legal = self._mask

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._mask.copy()}
