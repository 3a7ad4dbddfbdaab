"""Version 0 of the environments. Its actions, observations and rewards never change: a change is a new version."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from take6.rl.batched import BatchedEnv, Step
from take6.rl.observations import OBSERVATION_SIZE, fields
from take6.rl.policy import PolicyBot, observe
from take6.rules import Rules
from take6.sim.deal import CHOICES as ACTION_COUNT
from take6.sim.deal import FIRST_ROW, PASS

if TYPE_CHECKING:
    from take6.rl.multi_agent import Take6Env, Take6ParallelEnv

__all__ = [
    "ACTION_COUNT",
    "FIRST_ROW",
    "OBSERVATION_SIZE",
    "PASS",
    "BatchedEnv",
    "PolicyBot",
    "Step",
    "batched_env",
    "env",
    "fields",
    "observe",
    "parallel_env",
]

_BASE_GAME = Rules()


def batched_env(rules: Rules = _BASE_GAME, *, players: int = 4, size: int, seed: int | None = None) -> BatchedEnv:
    """`size` matches side by side, as NumPy arrays. It needs no extra."""
    return BatchedEnv(rules, players=players, size=size, seed=seed)


def env(rules: Rules = _BASE_GAME, *, players: int = 4, render_mode: str | None = None) -> "Take6Env":
    """A PettingZoo AEC environment."""
    _need_pettingzoo()
    from take6.rl.multi_agent import Take6Env

    return Take6Env(rules, players=players, render_mode=render_mode)


def parallel_env(rules: Rules = _BASE_GAME, *, players: int = 4, render_mode: str | None = None) -> "Take6ParallelEnv":
    """A PettingZoo Parallel environment."""
    _need_pettingzoo()
    from take6.rl.multi_agent import Take6ParallelEnv

    return Take6ParallelEnv(rules, players=players, render_mode=render_mode)


def _need_pettingzoo() -> None:
    if find_spec("pettingzoo") is None:
        advice = "pip install '.[rl]' in the project's folder. batched_env works without it"
        message = f"This environment needs PettingZoo: {advice}"
        raise ModuleNotFoundError(message, name="pettingzoo")
