"""Trains an agent for the base game with sb3-contrib's MaskablePPO, and is that agent as a bot.

pip install ".[rl]" sb3-contrib
python examples/maskable_ppo.py
take6 league examples/maskable_ppo.py:Trained random easy medium hard
"""

from pathlib import Path
from random import Random
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from torch import Tensor, nn

from take6.rl import take6_v0

MODEL = Path(__file__).with_suffix(".zip")
STEPS = 120_000
CARDS = np.arange(1, 105)
FEATURES, WIDTH = 11, 32


def features(observation: NDArray[np.int16]) -> NDArray[np.float32]:
    """A few numbers for each action. A network learns from these in minutes, and from the raw observation in hours."""
    sight = take6_v0.fields(observation)
    ends, prices, unseen_up_to = sight["row_ends"][:, 1], sight["row_bullheads"], sight["unseen"].cumsum()
    gaps = np.where(CARDS[:, None] > ends, CARDS[:, None] - ends, 999)
    row, fits = gaps.argmin(1), gaps.min(1) < 999
    length, between = fits * sight["row_lengths"][row], unseen_up_to[CARDS] - fits * unseen_up_to[ends[row]]
    price, turn = np.where(fits, prices[row], prices.min()), np.full(len(CARDS), sight["turn"])
    found = np.zeros((take6_v0.ACTION_COUNT, FEATURES), np.float32)
    kinds = [~fits, length == 3, length == 4, length == 5]
    found[CARDS, :9] = np.stack([*kinds, length / 5, np.log1p(between) / 2, price / 5, CARDS / 52 - 1, turn / 9], 1)
    found[take6_v0.FIRST_ROW :, 9] = prices / 2
    found[:, 10] = np.pad(sight["hand"], (0, 4))
    return found


class Scorer(nn.Module):
    """One small network scores every action, so what it learns about one card holds for all."""

    latent_dim_pi, latent_dim_vf = take6_v0.ACTION_COUNT, WIDTH

    def __init__(self) -> None:
        super().__init__()
        self.actor = nn.Sequential(nn.Linear(FEATURES, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))
        self.critic = nn.Sequential(nn.Linear(FEATURES, WIDTH), nn.ReLU())

    def forward(self, flat: Tensor) -> tuple[Tensor, Tensor]:
        return self.forward_actor(flat), self.forward_critic(flat)

    def forward_actor(self, flat: Tensor) -> Tensor:
        return self.actor(flat.unflatten(1, (-1, FEATURES))).squeeze(2)

    def forward_critic(self, flat: Tensor) -> Tensor:
        actions = flat.unflatten(1, (-1, FEATURES))
        return (self.critic(actions) * actions[..., -1:]).sum(1) / 5


class Policy(MaskableActorCriticPolicy):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.action_net = nn.Identity()

    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = Scorer()


def make_env() -> gymnasium.Env[Any, Any]:
    space = gymnasium.spaces.Box(-np.inf, np.inf, (take6_v0.ACTION_COUNT, FEATURES))
    env = gymnasium.wrappers.TransformObservation(take6_v0.gym_env(opponents="medium"), features, space)
    return gymnasium.wrappers.TransformReward(env, lambda bullheads: float(bullheads) / 5)


def train() -> None:
    envs = make_vec_env(make_env, n_envs=32, seed=1)
    settings = {"n_steps": 64, "batch_size": 256, "n_epochs": 3, "gamma": 1.0, "gae_lambda": 0.7}
    model = MaskablePPO(Policy, envs, learning_rate=lambda left: 0.01 * left, seed=1, verbose=1, **settings)
    model.learn(STEPS, log_interval=10).save(MODEL)


class Trained(take6_v0.PolicyBot):
    def act(self, observation: NDArray[np.int16], action_mask: NDArray[np.int8], rng: Random) -> int:
        return int(trained.predict(features(observation), action_masks=action_mask, deterministic=True)[0])


torch.set_num_threads(1)
if __name__ == "__main__":
    train()
else:
    # As the file loads, and not in the first move, which has a time limit.
    trained = MaskablePPO.load(MODEL)
