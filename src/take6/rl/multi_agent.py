"""The two PettingZoo environments: one match, with an agent at each seat."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Space
from numpy.typing import NDArray
from pettingzoo import AECEnv, ParallelEnv

from take6.rl.actions import checked_action
from take6.rl.matches import Matches
from take6.rl.rendering import as_text
from take6.rl.spaces import Actions, observation_space
from take6.rules import IllegalMoveError, Rules
from take6.rules.cards import listed
from take6.sim.stepping import EVERY_SEAT

Observation: TypeAlias = dict[str, NDArray[Any]]
Observations: TypeAlias = dict[str, Observation]
Infos: TypeAlias = dict[str, dict[str, Any]]

RENDER_MODES = ("ansi", "human")


class Seats:
    """What both have in common."""

    def __init__(self, rules: Rules, *, players: int, render_mode: str | None = None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"There is no render mode {render_mode!r:.40}: choose 'ansi', 'human' or None")
        self._matches = Matches(rules, players=players, size=1)
        self.metadata: dict[str, Any] = {
            "name": "take6_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._actions = {agent: Actions() for agent in self.possible_agents}
        self._observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self.action_spaces: dict[str, Any] = dict(self._actions)
        self.observation_spaces: dict[str, Any] = dict(self._observation_spaces)
        self._refresh()

    def observation_space(self, agent: str) -> Space[Any]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> Actions:
        return self._actions[agent]

    def render(self) -> str | None:
        text = as_text(self._matches.deals[0], self._matches.states[0])
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self, seed: int | None) -> None:
        self._matches.reset(seed)
        self.agents = list(self.possible_agents)
        self._show()

    def _check_running(self) -> None:
        if not self.agents:
            raise IllegalMoveError("no_match", "No match is in play: call reset() to begin one")

    def _play(self, actions: Mapping[str, object], *, only: int = EVERY_SEAT) -> tuple[dict[str, float], bool]:
        """Gives the rewards, and whether the match is over. Its last position stays, to be observed."""
        choices = np.zeros((1, len(self._seats)), np.int64)
        for agent, seat in self._seats.items():
            if self._asked[seat] and only in (EVERY_SEAT, seat):
                choices[0, seat] = checked_action(actions.get(agent), seat, self._observations[seat], self._masks[seat])
        rewards, done = self._matches.choose(choices, only=only)
        if not done[0]:
            self._matches.begin_next_deals(anew=done)
        self._show()
        return dict(zip(self._seats, rewards[0].tolist(), strict=True)), bool(done[0])

    def _show(self) -> None:
        self._refresh()
        if self.render_mode == "human":
            self.render()

    def _refresh(self) -> None:
        observations, masks, asked = self._matches.observe()
        self._observations, self._masks, self._asked = observations[0], masks[0], asked[0]
        for agent, seat in self._seats.items():
            self._actions[agent].legal = self._masks[seat]

    def _observation(self, agent: str) -> Observation:
        seat = self._seats[agent]
        return {"observation": self._observations[seat].copy(), "action_mask": self._masks[seat].copy()}

    def _infos(self) -> dict[str, dict[str, Any]]:
        return {agent: {"asked": bool(self._asked[seat])} for agent, seat in self._seats.items()}


class Take6Env(Seats, AECEnv[str, Observation, Any]):
    """PettingZoo's AEC API: one asked seat acts in each step."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._select(over=False)

    def observe(self, agent: str) -> Observation:
        return self._observation(agent)

    def step(self, action: Any) -> None:
        """Raises `IllegalMoveError`, and then changes nothing."""
        self._check_running()
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.rewards, over = self._play({agent: action}, only=self._seats[agent])
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._select(over=over)

    def _select(self, *, over: bool) -> None:
        self.terminations = dict.fromkeys(self.agents, over)
        self.infos = self._infos()
        self.agent_selection = self.possible_agents[int(self._asked.argmax())]


class Take6ParallelEnv(Seats, ParallelEnv[str, Observation, Any]):
    """PettingZoo's Parallel API: every asked seat acts in each step."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observations, Infos]:
        self._begin(seed)
        return self._observe_all(), self._infos()

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is not asked may be left out. Raises `IllegalMoveError`, and then changes nothing."""
        self._check_running()
        for agent in actions:
            if agent not in self._seats:
                message = f"There is no agent {agent!r:.40}: the agents are {listed(self.agents)}"
                raise IllegalMoveError("no_such_agent", message, agent=agent)
        rewards, over = self._play(actions)
        terminations, truncations = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, False)
        if over:
            self.agents = []
        return self._observe_all(), rewards, terminations, truncations, self._infos()

    def _observe_all(self) -> Observations:
        return {agent: self._observation(agent) for agent in self.possible_agents}
