"""PettingZoo's Parallel API: every asked seat acts in each step."""

from typing import Any, TypeAlias

from pettingzoo import ParallelEnv

from take6.rl.seats import Observation, Seats
from take6.rules import IllegalMoveError
from take6.rules.cards import listed

Observations: TypeAlias = dict[str, Observation]
Infos: TypeAlias = dict[str, dict[str, Any]]


class Take6ParallelEnv(Seats, ParallelEnv[str, Observation, Any]):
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
