"""PettingZoo's AEC API: one asked seat acts in each step."""

from typing import Any

from pettingzoo import AECEnv

from take6.rl.seats import Observation, Seats


class Take6Env(Seats, AECEnv[str, Observation, Any]):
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
