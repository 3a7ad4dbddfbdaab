"""The PettingZoo environments, under PettingZoo's own tests and beside the engine."""

import pickle
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from take6.rl import take6_v0
from take6.rules import IllegalMoveError, Rules
from tests.rl.helpers import IDS, TABLES, Referee, allowed
from tests.rules.helpers import refused

# PettingZoo excuses only its own games, by name, for having the mask beside the observation.
pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning", "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=IDS)
def test_pettingzoo_accepts_both_environments(rules, players, capsys):
    aec, parallel = (partial(make, rules, players=players) for make in (take6_v0.env, take6_v0.parallel_env))
    seeded = aec(), parallel()
    for env in seeded:
        for seat, agent in enumerate(env.possible_agents):
            env.action_space(agent).seed(seat)
    api_test(seeded[0], num_cycles=100)
    parallel_api_test(seeded[1], num_cycles=100)
    seed_test(aec, num_cycles=30)
    parallel_seed_test(parallel, num_cycles=30)
    assert capsys.readouterr().out.count("Passed") == 2


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=IDS)
def test_the_parallel_masks_and_rewards_are_the_engines(rules, players):
    env, rng = take6_v0.parallel_env(rules, players=players), np.random.default_rng(0)
    observations, infos = env.reset(seed=1)
    referee, totals = Referee(env._matches), np.zeros(players)  # noqa: SLF001
    while env.agents:
        masks = [observations[agent]["action_mask"] for agent in env.agents]
        assert list(map(allowed, masks)) == list(map(referee.legal, range(players)))
        actions = [rng.choice(np.flatnonzero(mask)) for mask in masks]
        asked = {agent: action for agent, action in zip(env.agents, actions, strict=True) if infos[agent]["asked"]}
        observations, rewards, terminations, _, infos = env.step(asked)
        referee.follow(actions)
        totals -= list(rewards.values())
        assert set(terminations.values()) == {referee.match.finished}
    assert tuple(totals) == referee.match.totals
    last = observations["player_0"]
    assert env.observation_space("player_0").contains(last)
    assert tuple(take6_v0.fields(last["observation"])["totals"][:players]) == referee.match.totals


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=IDS)
def test_the_aec_masks_and_rewards_are_the_engines(rules, players):
    env, rng = take6_v0.env(rules, players=players), np.random.default_rng(0)
    env.reset(seed=1)
    referee, totals = Referee(env._matches), np.zeros(players)  # noqa: SLF001
    for agent in env.agent_iter():
        seat, (observation, reward, over, _, _) = env.possible_agents.index(agent), env.last()
        totals[seat] -= reward
        assert over == referee.match.finished
        assert over or seat == referee.match.waiting[0]
        assert allowed(observation["action_mask"]) == referee.legal(seat)
        action = None if over else rng.choice(np.flatnonzero(observation["action_mask"]))
        env.step(action)
        referee.follow({seat: action}, only=seat)
    assert tuple(totals) == referee.match.totals


def test_an_illegal_or_missing_action_changes_nothing():
    env = take6_v0.parallel_env(Rules(variants=["logic"]), players=2)
    env.reset(seed=0)
    before = env.render()
    for actions in {"player_0": 25}, {"player_1": 0}, {"player_0": 1.0}:
        with pytest.raises(IllegalMoveError, match=r"Seat 0 is to draft a card and can't take action (25|None|1\.0):"):
            env.step(actions)
    with refused(IllegalMoveError, "no_such_agent", "There is no agent 'Bo': the agents are player_0, player_1"):
        env.step({"player_0": 1, "Bo": 1})
    assert env.render() == before


@pytest.mark.parametrize("make", [take6_v0.env, take6_v0.parallel_env])
def test_a_step_needs_a_reset_first(make):
    with refused(IllegalMoveError, "no_match", "No match is in play: call reset() to begin one"):
        make().step({})


def test_a_pickled_environment_goes_on_alike():
    env = take6_v0.env()
    env.reset(seed=0)
    copy, action = pickle.loads(pickle.dumps(env)), env.last()[0]["action_mask"].argmax()
    env.step(action)
    copy.step(action)
    assert copy.render() == env.render()
    assert f"face down {action}" in env.render()


def test_the_table_is_rendered_as_text(capsys):
    env = take6_v0.env(Rules(variants=["logic"]), players=2, render_mode="human")
    env.reset()
    for card in [*range(5, 25), 5, 6]:
        env.step(card)
    assert capsys.readouterr().out.split("\n\n")[-2].splitlines() == [
        "Deal 1, turn 2",
        "Row 0: 1 (bullheads 1)",
        "Row 1: 2 (bullheads 1)",
        "Row 2: 3 (bullheads 1)",
        "Row 3: 4 5 6 (bullheads 4)",
        "player_0: total 0, hand 7 9 11 13 15 17 19 21 23, to play a card",
        "player_1: total 0, hand 8 10 12 14 16 18 20 22 24, to play a card",
    ]
    with pytest.raises(ValueError, match="There is no render mode 'rgb_array'"):
        take6_v0.env(render_mode="rgb_array")


def test_without_the_extra_the_batched_environment_works_and_the_others_say_what_to_install():
    script = """
import sys
sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
from take6.rl import take6_v0
print(take6_v0.batched_env(size=2).reset().asked.sum())
for make in take6_v0.env, take6_v0.parallel_env:
    try:
        make()
    except ImportError as error:
        print(error)
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    message = (
        "This environment needs PettingZoo: pip install '.[rl]' in the project's folder. batched_env works without it"
    )
    assert printed.splitlines() == ["8", message, message]
