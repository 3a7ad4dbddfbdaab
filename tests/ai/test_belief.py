from statistics import mean

import pytest

from take6.rules import Rules
from take6.sim.deal import LENGTH
from tests.ai.helpers import networks_that_prefer, played_until, searched
from tests.rules.helpers import dealt, play, playthrough, rules_name, some, start, turn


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


@pytest.mark.parametrize(("direction", "least", "most"), [(-1, 0.9, 1), (0, 0.35, 0.65), (1, 0, 0.1)])
def test_sampled_hands_follow_from_the_policy_and_the_rivals_plays(direction, least, most):
    """The rival has played the middle of the deck, in the order that the policy would. Half the unseen cards are above.

    If it plays low cards first, it can hold only high ones, and the other way round. If it doesn't care, it holds any.
    """
    middle = [50, 51, 52, 53, 54, 55][:: direction or 1][::-1]
    own = [20, 21, 22, 23, 24, 80, 81, 82, 83, 84]
    match = dealt(rows=[[1], [2], [3], [104]], hands=[own, [*middle, 10, 30, 70, 90]])
    for card, rivals_card in zip(own, middle, strict=False):
        match = turn(match, card, rivals_card)
        while len(match.waiting) == 1:
            match = play(match, match.view(match.waiting[0]).prompt.options[0])
    networks = networks_that_prefer(direction)
    hands = [
        hands_of(searched(match.view(0), work=1_000, seed=seed, networks=networks).world)[1] for seed in range(100)
    ]
    assert least <= mean(card > 55 for hand in hands for card in hand) <= most
