"""The random number generator: SplitMix64, whose state each deal carries."""

import numpy as np

from take6.sim.compiling import inlined
from take6.sim.deal import Deal

_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@inlined
def random_bits(deal: Deal) -> np.uint64:
    deal.rng += _STEP
    return mixed(deal.rng)


@inlined
def mixed(bits: np.uint64) -> np.uint64:
    """Also a good hash."""
    bits = (bits ^ (bits >> np.uint64(30))) * _MIXERS[0]
    bits = (bits ^ (bits >> np.uint64(27))) * _MIXERS[1]
    return bits ^ (bits >> np.uint64(31))


@inlined
def random_below(deal: Deal, limit: int) -> int:
    """From 0 to `limit` - 1, uniform to within 2 ** -48."""
    return int(np.int64(random_bits(deal) >> np.uint64(16))) * limit >> 48


@inlined
def random_float(deal: Deal) -> float:
    """From 0 to just under 1."""
    return float(np.int64(random_bits(deal) >> np.uint64(11))) * 2.0**-53
