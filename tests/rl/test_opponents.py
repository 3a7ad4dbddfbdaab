"""Learning at one seat: the batched environment with compiled opponents, and the Gymnasium environment."""

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from take6 import ArenaError, IllegalMoveError, Rules
from take6.rl import take6_v0
from tests.arena.bots import First, named
from tests.rl.helpers import IDS, TABLES, any_actions


def batched_totals(rules, players, opponents, *, size):
    """The learner's total in each game's first match, when it always takes its first legal action."""
    env = take6_v0.batched_env(rules, players=players, size=size, seed=1, opponents=opponents)
    step, totals, playing = env.reset(), np.zeros(size), np.ones(size, bool)
    while playing.any():
        step = env.step(step.action_masks.argmax(1))
        totals -= playing * step.rewards
        playing &= ~step.done
    return totals


def gym_totals(rules, players, opponents, *, matches):
    env, totals = take6_v0.gym_env(rules, players=players, opponents=opponents), np.zeros(matches)
    for number in range(matches):
        done, _ = False, env.reset(seed=number)
        while not done:
            _, reward, done, _, _ = env.step(env.action_masks().argmax())
            totals[number] -= reward
        assert totals[number] == env.match.totals[env.seat]
    return totals


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=IDS)
def test_the_learner_is_always_asked_and_its_rewards_add_up_to_its_total(rules, players):
    opponents = (["hard", "random", "master@0"] * 3)[: players - 1]
    env, rng = (
        take6_v0.batched_env(rules, players=players, size=4, seed=0, opponents=opponents),
        np.random.default_rng(0),
    )
    step, totals, ended = env.reset(), np.zeros(4), np.zeros(4, bool)
    while not ended.all():
        step = env.step(any_actions(step.action_masks, rng))
        sight, totals = take6_v0.fields(step.observations), np.where(step.done, 0, totals - step.rewards)
        assert sight["to_move"][:, 0].all()
        assert sight["totals"][:, 0].tolist() == totals.tolist()
        ended |= step.done


@pytest.mark.slow
@pytest.mark.parametrize("variants", [[], ["tournament"]], ids=str)
def test_compiled_opponents_are_as_strong_as_the_bots_of_their_names(variants):
    rules, means = Rules(variants=variants or ["tactical"]), []
    for opponent in ("random", "hard", "master@0"):
        compiled, plain = batched_totals(rules, 2, opponent, size=3000), gym_totals(rules, 2, opponent, matches=50)
        assert abs(compiled.mean() - plain.mean()) <= 3.5 * compiled.std() / np.sqrt(len(plain))
        means.append(compiled.mean())
    assert means[0] < min(means[1:]) - 2


def test_the_learner_gets_every_seat_and_a_seed_gives_the_same_games():
    def first_steps(made_with, reset_with):
        env = take6_v0.batched_env(Rules(variants=["open"]), size=64, seed=made_with, opponents="hard")
        return env.step(env.reset(seed=reset_with).action_masks.argmax(1)).observations

    assert np.array_equal(first_steps(1, None), first_steps(2, 1))
    assert not np.array_equal(first_steps(1, None), first_steps(2, None))
    assert take6_v0.fields(first_steps(1, None))["leader"][:, :4].any(0).all()


def test_an_illegal_action_changes_no_game():
    env, twin = (take6_v0.batched_env(size=2, seed=0, opponents="random") for _ in range(2))
    legal, _ = env.reset().action_masks.argmax(1), twin.reset()
    for actions, message in (([legal[0], 200], "of game 1 is to play a card"), ([[1], [2]], r"of shape \(2,\)")):
        with pytest.raises(IllegalMoveError, match=message):
            env.step(actions)
    assert np.array_equal(env.step(legal).observations, twin.step(legal).observations)


@pytest.mark.parametrize(
    ("opponents", "message"), [("medium", "are random, hard, master@0"), (["hard"], "3 opponents")]
)
def test_other_opponents_are_refused(opponents, message):
    with pytest.raises(ValueError, match=message):
        take6_v0.batched_env(size=1, opponents=opponents)


def test_gymnasiums_agent_gets_a_warning_and_a_legal_move_for_an_illegal_one():
    env = take6_v0.gym_env()
    env.reset(seed=0)
    with pytest.raises(IllegalMoveError, match="can't take action 109"):
        env.step(109)
    with pytest.warns(UserWarning, match="use action_masks"):
        assert env.step(0)[4]["illegal_action"]
    assert not env.step(env.action_masks().argmax())[4]["illegal_action"]


@pytest.mark.filterwarnings("ignore:An illegal action")
@pytest.mark.parametrize(("rules", "players"), TABLES, ids=IDS)
def test_gymnasiums_checker_passes_and_a_match_is_played_through(rules, players):
    check_env(take6_v0.gym_env(rules, players=players, opponents="easy"), skip_render_check=True)
    gym_totals(rules, players, "random", matches=1)


def test_opponents_sit_clockwise_from_the_learner_and_one_that_fails_is_named():
    env = take6_v0.gym_env(players=3, opponents=[First, "random"])
    with pytest.raises(ResetNeeded):
        env.step(1)
    for seed in range(4):
        done, _ = False, env.reset(seed=seed)
        while not done:
            done = env.step(env.action_space.sample())[2]
        left = (env.seat + 1) % 3
        played = [move.picks for move in env.match.deals[0].moves if (move.kind, move.seat) == ("play", left)]
        assert played == sorted(played)
    with pytest.raises(ArenaError, match="Silent moved illegally"):
        gym_totals(Rules(), 2, named("Silent"), matches=1)
