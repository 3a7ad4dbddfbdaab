"""What an observation holds, and what it must not."""

from hashlib import sha256
from random import Random

import numpy as np
import pytest

from take6.rl.matches import Matches
from take6.rl.observations import observe_deals
from take6.rl.take6_v0 import OBSERVATION_SIZE, batched_env, fields, observe
from take6.rules import Rules
from take6.sim.observations import OBSERVATION
from tests.rl.helpers import IDS, TABLES, allowed, any_actions
from tests.rules.helpers import dealt, turn


def exchange_secrets(deal, observer, rng):
    """Deals the others' hidden cards anew, and has them lay other cards face down."""
    own = set(deal.hands[observer, : deal.hand_size[observer]])
    hidden = [card for card in range(deal.lowest, deal.highest + 1) if not deal.seen[card] and card not in own]
    rng.shuffle(hidden)
    for seat in set(range(deal.players)) - {observer}:
        hand = deal.hands[seat, : deal.hand_size[seat]]
        hand[:] = sorted(card if deal.seen[card] else hidden.pop() for card in hand)
        laid = np.count_nonzero(deal.face_down[seat])
        deal.face_down[seat, :laid] = rng.sample(hand.tolist(), laid)


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=IDS)
def test_hidden_and_face_down_cards_make_no_difference(rules, players):
    players = max(players, 3)  # With a trimmed deck, each of two players can work out the other's hand.
    env, rng, chance = Matches(rules, players=players, size=1, seed=3), np.random.default_rng(0), Random(0)
    env.reset(None)
    observations, masks, asked = env.observe()
    exchanges = 0
    for _ in range(90):
        observer, other = chance.randrange(players), env.deals.copy()
        exchange_secrets(other[0], observer, chance)
        exchanges += any((other[name] != env.deals[name]).any() for name in ("hands", "face_down"))
        for seen, expected in zip(observe_deals(other, env.states), (observations, masks, asked), strict=True):
            assert np.array_equal(seen[0, observer], expected[0, observer])
        # One seat at a time, so that cards lie face down between steps.
        env.begin_next_deals(anew=env.choose(any_actions(masks, rng), only=int(asked.argmax()))[1])
        observations, masks, asked = env.observe()
    no_secrets = {"logic", "tournament"} & set(rules.variants) and {"open", "hand"} & set(rules.variants)
    assert (exchanges == 0) == bool(no_secrets)


def test_each_field_says_what_the_seat_sees():
    rows, hands = [[10, 11], [20], [30], [55]], [[12, 70], [3, 80], [60, 90]]
    match = turn(dealt(rows=rows, hands=hands, piles=[[22], [], [1, 2]], target=66), 12, 3, 60)
    observation, mask = observe(match.view(1))
    observation = fields(observation)
    assert allowed(mask) == {105, 106, 107, 108}
    assert allowed(observation["hand"]) == {80}
    assert allowed(observation["unseen"]) == set(range(1, 105)) - {10, 11, 20, 30, 55, 12, 3, 60, 80, 22, 1, 2}
    assert {name: np.trim_zeros(observation[name].ravel(), "b").tolist() for name in OBSERVATION.names[2:]} == {
        **{name: [] for name in OBSERVATION.names[2:]},
        "rows": [10, 11, 0, 0, 0, 20, 0, 0, 0, 0, 30, 0, 0, 0, 0, 55],
        "row_ends": [10, 11, 20, 20, 30, 30, 55, 55],
        "row_lengths": [2, 1, 1, 1],
        "row_bullheads": [8, 3, 3, 7],
        "face_up": [3, 0, 60, 0, 12],
        "hand_sizes": [1, 1, 1],
        "pile_sizes": [0, 2, 1],
        "scores": [0, 2, 5],
        "totals": [0, 2, 5],
        "to_move": [1],
        "question": [0, 1],
        "target": [66],
        "players": [3],
        "deck": [1, 104],
        "turn_rule": [1],
    }


def test_a_begun_move_shows_in_the_observation():
    env = batched_env(Rules(variants=["speed"]), players=2, size=1, seed=0)
    first = env.reset().action_masks.argmax(-1)
    observation = fields(env.step(first).observations)[0, 1]
    assert observation["face_down"].tolist() == [first[0, 1], 0]
    assert (observation["hand"][first[0, 1]], observation["hand"].sum(), observation["hand_sizes"][0]) == (0, 13, 14)


def test_the_layout_of_version_0_is_frozen():
    layout = " ".join(f"{name}{OBSERVATION[name].shape}" for name in OBSERVATION.names)
    assert (OBSERVATION_SIZE, sha256(layout.encode()).hexdigest()[:12]) == (613, "6fc7567f3e18")


def test_only_observations_have_fields():
    with pytest.raises(ValueError, match="An observation has 613 numbers, not 109"):
        fields(np.zeros(109))
