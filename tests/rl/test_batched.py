"""The batched environment, against the engine."""

from copy import deepcopy

import numpy as np
import pytest

from take6.rl.take6_v0 import ACTION_COUNT, OBSERVATION_SIZE, batched_env, fields, observe
from take6.rules import IllegalMoveError, Rules, RulesError
from tests.rl.helpers import IDS, TABLES, Referee, allowed, any_actions
from tests.rules.helpers import refused


def play_beside_the_engine(env, step):
    """Plays the first game's match to its end, and gives the engine's match and the step that ended it."""
    referee, rng, rewards = Referee(env._matches), np.random.default_rng(0), np.zeros(env.players)  # noqa: SLF001
    while not referee.match.finished:
        assert tuple(np.flatnonzero(step.asked[0])) == referee.match.waiting
        assert [allowed(mask) for mask in step.action_masks[0]] == list(map(referee.legal, range(env.players)))
        seat = int(rng.choice(referee.match.waiting))
        observation, mask = observe(referee.match.view(seat), begun=referee.begun[seat])
        assert observation.tolist() == step.observations[0, seat].tolist()
        assert mask.tolist() == step.action_masks[0, seat].tolist()
        actions = any_actions(step.action_masks, rng)
        step = env.step(actions)
        referee.follow(actions[0])
        rewards += step.rewards[0]
        assert tuple(-rewards) == referee.match.totals
        assert step.done[0] == referee.match.finished
    return referee.match, step


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=IDS)
def test_masks_rewards_and_observations_agree_with_the_engine(rules, players):
    tournament = "tournament" in rules.variants
    env = batched_env(rules if tournament else Rules(variants=rules.variants, deals=2), players=players, size=2, seed=1)
    match, _ = play_beside_the_engine(env, env.reset())
    assert len(match.deals) == (players if tournament else 2)


@pytest.mark.parametrize(
    ("rules", "deals"),
    [
        (Rules(), {1}),
        (Rules(target=40), range(2, 9)),
        (Rules(deals=2, target=1000), {2}),
        (Rules(deals=9, target=1), {1}),
        (Rules(variants=["open"], deals=4), {4}),
        (Rules(variants=["tournament", "open"]), {3}),
    ],
)
def test_a_match_has_the_length_of_its_rules_and_the_next_begins_at_once(rules, deals):
    env = batched_env(rules, players=3, size=1, seed=2)
    step = env.reset()
    for _ in range(2):
        match, step = play_beside_the_engine(env, step)
        assert len(match.deals) in deals
        assert not fields(step.observations)["totals"].any()


def test_the_arrays_have_these_shapes_and_types():
    env = batched_env(players=3, size=5, seed=0)
    first = env.reset()
    for step in first, env.step(first.action_masks.argmax(-1).astype(np.uint8)):
        assert [(array.shape, array.dtype.name) for array in step] == [
            ((5, 3, OBSERVATION_SIZE), "int16"),
            ((5, 3, ACTION_COUNT), "int8"),
            ((5, 3), "bool"),
            ((5, 3), "float32"),
            ((5,), "bool"),
        ]


def test_a_seed_gives_the_same_games_again_and_each_game_is_its_own():
    env = batched_env(size=50, seed=7)
    first = env.reset().observations
    assert len(np.unique(first[:, 0], axis=0)) == 50
    assert not np.array_equal(env.reset().observations, first)
    assert np.array_equal(env.reset(seed=7).observations, first)
    assert np.array_equal(batched_env(size=3, seed=7).reset().observations, first[:3])
    assert not np.array_equal(batched_env(size=50, seed=8).reset().observations, first)


@pytest.mark.parametrize("action", [0, -1, 105, 109, 2**16, 2**40])
def test_an_illegal_action_is_named_and_changes_nothing(action):
    env = batched_env(size=3, seed=0)
    step = env.reset()
    untouched, actions = deepcopy(env), step.action_masks.argmax(-1)
    wrong = actions.copy()
    wrong[2, 1] = action
    legal = ", ".join(map(str, np.flatnonzero(step.action_masks[2, 1])))
    message = f"Seat 1 of game 2 is to play a card and can't take action {action}: the legal actions are {legal}"
    with refused(IllegalMoveError, "illegal_action", message):
        env.step(wrong)
    assert all(map(np.array_equal, env.step(actions), untouched.step(actions)))


def test_the_action_of_a_seat_that_is_not_asked_is_ignored():
    env = batched_env(Rules(variants=["logic"]), players=3, size=1, seed=0)
    env.reset()
    assert fields(env.step([[7, 8, -999]]).observations)["known_hands"][0, 0, :3, 0].tolist() == [7, 0, 0]


def test_legality_is_judged_from_the_deals_as_they_stand():
    env, other = batched_env(size=2, seed=0), batched_env(size=2, seed=1)
    env.reset()
    actions = other.reset().action_masks.argmax(-1)
    env._matches.deals[:] = other._matches.deals  # noqa: SLF001
    assert all(map(np.array_equal, env.step(actions), other.step(actions)))


@pytest.mark.parametrize(
    ("actions", "given"), [([1, 2], "int64 of shape (2,)"), ([[1.0, 2.0]], "float64 of shape (1, 2)")]
)
def test_actions_of_the_wrong_shape_or_type_are_refused(actions, given):
    with refused(IllegalMoveError, "not_actions", f"The actions must be integers of shape (1, 2), not {given}"):
        batched_env(players=2, size=1).step(actions)


def test_an_impossible_environment_is_refused():
    with pytest.raises(RulesError, match="2 to 7 players, not 8"):
        batched_env(Rules(variants=["hand"]), players=8, size=1)
    with pytest.raises(ValueError, match="'players' must be a whole number, not '4'"):
        batched_env(players="4", size=1)
    for size in 0, 10**6 + 1, True:
        with pytest.raises(ValueError, match=f"'size' must be a whole number from 1 to 1,000,000, not {size}"):
            batched_env(size=size)
    for seed in -1, 2**64, 0.5:
        with pytest.raises(ValueError, match=f"'seed' must be a whole number from 0 to .*, not {seed}"):
            batched_env(size=1, seed=seed)
    with pytest.raises(TypeError, match=r"Give the rules as take6\.Rules"):
        batched_env("tactical", size=1)
