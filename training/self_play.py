"""Self-play: the tables at which each weight set is trained."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from take6.ai.weights import weight_set_for
from take6.ai.workspace import new_workspace
from take6.rl.matches import Matches
from take6.rules import Rules, traits_of
from take6.sim.deal import Floats, Ints, undealt
from training.samples import NEW_DEAL, Samples, collect_samples

_SEATS = 1600
"""About how many seats are in play at once."""
_POPULARITY = {2: 3.0, 3: 1.5, 4: 6.0, 5: 1.5, 10: 2.0}
"""By number of players, where it isn't 0.7."""


class Batch(NamedTuple):
    """One network's share of `Samples`."""

    table: Floats
    count: Ints
    to_come: Floats
    features: Floats
    advantages: Floats
    importance: Floats


def tables_of(weight_set: str) -> dict[tuple[Rules, int], float]:
    """Each rule set and number of players, with its share of the seats. A tournament's deals are those of logic."""
    tables = {
        (rules, players): _POPULARITY.get(players, 0.7) * _weight(rules, players)
        for rules in Rules.every()
        if weight_set_for(rules) == weight_set and not traits_of(rules).passes_hands
        for players in rules.player_counts
    }
    return {table: weight / sum(tables.values()) for table, weight in tables.items()}


def _weight(rules: Rules, players: int) -> float:
    if not rules.variants:
        return 4.0 if players == 4 else 1.5
    return 2.0 if len(rules.variants) == 1 and rules.variants != ("tactical",) else 1.0


class SelfPlay:
    def __init__(self, weight_set: str, seed: int) -> None:
        seeds = Random(seed)
        self._envs = [
            Matches(rules, players=players, size=round(share * _SEATS / players) + 1, seed=seeds.getrandbits(64))
            for (rules, players), share in tables_of(weight_set).items()
        ]
        self._stages = [np.full(env.size, NEW_DEAL) for env in self._envs]
        self._samples = Samples.with_capacity(2 * sum(env.size * env.players for env in self._envs))
        self._workspace, self._spare = new_workspace(), undealt(Rules(), 2, 2)
        self.deals_played = 0

    def step(self, networks: Floats) -> Iterator[tuple[int, Batch]]:
        """Moves every table on by one choice, and gives the samples by network."""
        self._samples.filled[:] = 0
        for env, stages in zip(self._envs, self._stages, strict=True):
            choices = np.zeros((env.size, env.players), np.int64)
            collect_samples(env.deals, stages, self._workspace, networks, self._spare, self._samples, choices)
            _, done = env.advance(choices)
            stages[done] = NEW_DEAL
            self.deals_played += int(done.sum())
        return _by_network(self._samples)


def _by_network(samples: Samples) -> Iterator[tuple[int, Batch]]:
    networks = samples.network[: samples.filled[0]]
    of_options = np.repeat(networks, samples.count[: samples.filled[0]])
    for network in np.unique(networks):
        positions, options = np.flatnonzero(networks == network), np.flatnonzero(of_options == network)
        by_position = (values[positions] for values in (samples.table, samples.count, samples.to_come))
        by_option = (values[options] for values in (samples.features, samples.advantages, samples.importance))
        yield int(network), Batch(*by_position, *by_option)
