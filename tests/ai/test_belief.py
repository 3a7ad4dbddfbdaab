from statistics import mean

import pytest

from take6.rules import Rules
from take6.sim.deal import LENGTH
from tests.ai.helpers import played_until, searched
from tests.rules.helpers import playthrough, rules_name, some, start


def hands_of(deal):
    return [deal.hands[seat, : deal.hand_size[seat]].tolist() for seat in range(deal.players)]


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_the_history_replays_to_the_present_and_a_sampled_world_fits_the_view(rules):
    asked_to_play = [match for match in playthrough(rules, 3) if {p.kind for p in match.prompts.values()} == {"play"}]
    for match in some(asked_to_play, 6):
        view = match.view(match.waiting[0])
        _, world, replayed, *_ = searched(view, work=1)
        rows = zip(replayed.row_cards.tolist(), replayed.rows[:, LENGTH], strict=True)
        assert tuple(tuple(cards[:length]) for cards, length in rows) == view.rows
        hands = hands_of(world)
        assert tuple(map(len, hands)) == view.hand_sizes
        assert hands[view.seat] == list(view.hand)
        hidden = [set(hand) - set(known) for hand, known in zip(hands, view.known_hands, strict=True)]
        assert all(hand == sorted({*hand, *known}) for hand, known in zip(hands, view.known_hands, strict=True))
        del hidden[view.seat]
        assert len(set(view.unseen) & set().union(*hidden)) == sum(map(len, hidden))


def sampled_worlds(names, seeds, **when):
    for seed in range(seeds):
        match = played_until(start("tactical", players=4, deals=3), names, seed=seed, **when)
        found = searched(match.view(0), work=1, seed=seed)
        if len(found.advantages) > 1:
            yield match, found.world


def test_noisy_rivals_are_told_from_careful_ones():
    levels = [world.noise for _, world in sampled_worlds(["master", "master", "random", "master"], 40, turn=6)]
    careful, careless = mean(float(level[1]) for level in levels), mean(float(level[2]) for level in levels)
    assert careful < 0.25
    assert careless > 0.55


def test_earlier_deals_tell_how_a_rival_plays_before_its_first_card():
    names = ["master", "master", "random", "master"]
    levels = [world.noise for _, world in sampled_worlds(names, 15, deal_number=2, turn=0)]
    assert mean(float(level[1]) for level in levels) < 0.15
    assert mean(float(level[2]) for level in levels) > 0.7


def test_sampled_hands_hold_more_of_the_true_cards_than_chance_would_give():
    right = [
        len(set(sampled) & set(true)) / len(true)
        for match, world in sampled_worlds(["master"] * 4, 300, turn=7)
        for sampled, true in zip(hands_of(world)[1:], match.hands[1:], strict=True)
    ]
    # Chance gives a third, with a standard error of 0.01.
    assert mean(right) > 0.36
