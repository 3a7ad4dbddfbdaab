"""A separate, short self-play run, frozen as an opponent that `master` has never met. It plays without search."""

from functools import cache
from pathlib import Path
from random import Random

from take6 import Move, View
from take6.ai.player import learned_move
from take6.ai.weights import load_networks
from take6.sim.deal import Floats


@cache
def _networks() -> Floats:
    return load_networks(Path(__file__).with_name("classic.npz"))


class Rival:
    """For the base and tactical games."""

    def choose(self, view: View, rng: Random) -> Move:
        return learned_move(view, rng, _networks(), work=0, temperature=0.0, compiled=True)
