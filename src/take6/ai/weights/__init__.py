"""The networks' weights. A weight set is one file here, and is trained for some of the rule sets."""

from functools import cache
from pathlib import Path

import numpy as np

from take6.ai.network import VECTORS, blank_networks
from take6.rules import Rules, traits_of
from take6.sim.deal import Floats

SHIPPED = Path(__file__).parent
NETWORK_NAMES = ("play", "row", "first", "keep", "draft", "foresight", "draft_foresight")
"""The keys in a weights file. The last two are the value networks."""
_VECTORS_USED = VECTORS + 2


def weight_set_for(rules: Rules) -> str:
    """Each way of running a turn has a set. The usual way has `classic`, `thinking` for drafts, and `expert`."""
    traits = traits_of(rules)
    if traits.one_seat_a_turn:
        return "hand"
    if traits.plays_face_up:
        return "open"
    if traits.cards_a_turn > 1:
        return "speed"
    if traits.drafts:
        return "thinking"
    return "expert" if traits.both_ends else "classic"


@cache
def shipped_networks(weight_set: str) -> Floats:
    return load_networks(SHIPPED / f"{weight_set}.npz")


def load_networks(path: Path) -> Floats:
    networks = blank_networks()
    with np.load(path, allow_pickle=False) as stored:
        for name, weights in stored.items():
            networks[NETWORK_NAMES.index(name)].reshape(-1, weights.shape[1])[: len(weights)] = weights
    return networks


def save_networks(networks: Floats, path: Path) -> None:
    """At half precision, without the networks that are blank. The file is replaced whole or not at all."""
    stored = {
        name: np.concatenate([*network[:VECTORS], network[VECTORS, :_VECTORS_USED]]).astype(np.float16)
        for name, network in zip(NETWORK_NAMES, networks, strict=True)
        if network.any()
    }
    partial = path.with_suffix(".part")
    with partial.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **stored)
    partial.replace(path)
