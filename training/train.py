"""Training one weight set, from nothing or from its checkpoint."""

import json
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from take6.ai.network import VALUE, blank_networks
from take6.ai.weights import NETWORK_NAMES, load_networks, save_networks
from training.learner import Learner
from training.self_play import SelfPlay

_SECONDS_BETWEEN_CHECKPOINTS = 20
_WARM_UP_STEPS = 40
"""Played without learning, so that the tables are no longer all at the same turn."""


@dataclass
class Progress:
    """Stored beside the weights, which are the rest of the checkpoint."""

    seconds: float = 0.0
    deals: int = 0


def train(weight_set: str, folder: Path, *, minutes: float, rate: float, seed: int) -> Iterator[tuple[Progress, str]]:
    """Trains until the weights have had `minutes` of processor time in all, and reports at each checkpoint.

    The learning rate decays from `rate` to 0 over the whole time, so more minutes resume a finished run.
    """
    weights, progress_file = folder / f"{weight_set}.npz", folder / f"{weight_set}.json"
    # The variants begin with what the classic game has taught.
    start = next((path for path in (weights, folder / "classic.npz") if path.exists()), None)
    networks = load_networks(start) if start else blank_networks()
    progress = (
        Progress(**json.loads(progress_file.read_text())) if progress_file.exists() and weights.exists() else Progress()
    )
    if progress.seconds >= 60 * minutes:
        return
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    self_play, learners = SelfPlay(weight_set, seed + progress.deals), dict[int, Learner]()
    for _ in range(_WARM_UP_STEPS):
        self_play.step(networks)
    while progress.seconds < 60 * minutes:
        began, self_play.deals_played = time.process_time(), 0
        done = progress.seconds / (60 * minutes)
        while time.process_time() - began < min(_SECONDS_BETWEEN_CHECKPOINTS, 3 * minutes):
            for network, batch in self_play.step(networks):
                if network not in learners:
                    learners[network] = Learner(networks[network], predicts_value=network >= VALUE)
                learners[network].learn(batch, batch_size=int(300 + 900 * done), rate=rate * (1 - done) ** 1.5)
        progress.seconds += time.process_time() - began
        progress.deals += self_play.deals_played
        save_networks(networks, weights)
        partial = progress_file.with_suffix(".part")
        partial.write_text(json.dumps(asdict(progress) | {"seconds": round(progress.seconds, 1)}) + "\n")
        partial.replace(progress_file)
        yield progress, " ".join(f"{NETWORK_NAMES[key]} {learners[key].error ** 0.5:.2f}" for key in sorted(learners))
