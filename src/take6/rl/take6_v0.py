"""Version 0 of the environments. Its actions, observations and rewards never change: a change is a new version."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, overload

from take6.rl.batched import BatchedEnv, Step
from take6.rl.observations import OBSERVATION_SIZE, fields
from take6.rl.policy import PolicyBot, observe
from take6.rules import Rules
from take6.sim.deal import CHOICES as ACTION_COUNT
from take6.sim.deal import FIRST_ROW, PASS

if TYPE_CHECKING:
    from take6.rl.multi_agent import Take6Env, Take6ParallelEnv
    from take6.rl.opponents import BatchedEnvWithOpponents
    from take6.rl.single_agent import Opponent, Take6GymEnv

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
    "gym_env",
    "observe",
    "parallel_env",
]

_BASE_GAME = Rules()


@overload
def batched_env(
    rules: Rules = ..., *, players: int = ..., size: int, seed: int | None = ..., opponents: None = ...
) -> BatchedEnv: ...
@overload
def batched_env(
    rules: Rules = ..., *, players: int = ..., size: int, seed: int | None = ..., opponents: str | Sequence[str]
) -> "BatchedEnvWithOpponents": ...
def batched_env(
    rules: Rules = _BASE_GAME,
    *,
    players: int = 4,
    size: int,
    seed: int | None = None,
    opponents: str | Sequence[str] | None = None,
) -> "BatchedEnv | BatchedEnvWithOpponents":
    """`size` matches side by side, as NumPy arrays. It needs no extra.

    With `opponents`, which are `random`, `hard` or `master@0`, the caller plays one seat and the arrays are by game.
    """
    if opponents is None:
        return BatchedEnv(rules, players=players, size=size, seed=seed)
    from take6.rl.opponents import BatchedEnvWithOpponents

    return BatchedEnvWithOpponents(rules, players=players, size=size, seed=seed, opponents=opponents)


def gym_env(
    rules: Rules = _BASE_GAME, *, players: int = 4, opponents: "Opponent | Sequence[Opponent]" = "random"
) -> "Take6GymEnv":
    """A Gymnasium environment for one seat, among any bots that the arena takes."""
    _need("Gymnasium")
    from take6.rl.single_agent import Take6GymEnv

    return Take6GymEnv(rules, players=players, opponents=opponents)


def env(rules: Rules = _BASE_GAME, *, players: int = 4, render_mode: str | None = None) -> "Take6Env":
    """A PettingZoo AEC environment."""
    _need("PettingZoo")
    from take6.rl.multi_agent import Take6Env

    return Take6Env(rules, players=players, render_mode=render_mode)


def parallel_env(rules: Rules = _BASE_GAME, *, players: int = 4, render_mode: str | None = None) -> "Take6ParallelEnv":
    """A PettingZoo Parallel environment."""
    _need("PettingZoo")
    from take6.rl.multi_agent import Take6ParallelEnv

    return Take6ParallelEnv(rules, players=players, render_mode=render_mode)


def _need(library: str) -> None:
    if find_spec(library.lower()) is None:
        advice = "pip install '.[rl]' in the project's folder. batched_env works without it"
        raise ModuleNotFoundError(f"This environment needs {library}: {advice}", name=library.lower())
