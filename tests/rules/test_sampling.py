from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

from take6.rules import Play
from take6.rules.sampling import sample_deal
from tests.rules.helpers import any_move, dealt, play, shuffled, some, start

MOST_MOVES = 5000


def test_a_sampled_deal_gives_the_view_that_it_was_sampled_from(states):
    rng = Random(0)
    for match in (*some(states, 3), states[-1]):
        for seat in (None, rng.randrange(len(match.players))):
            view = match.view(seat)
            sampled = sample_deal(view, rng)
            # Score sheets are read from the opening position, which a sampled deal does without.
            assert replace(match, _deal=replace(sampled, opening=match._deal.opening)).view(seat) == view
            cards = list(
                chain(*sampled.hands, *sampled.rows, *sampled.piles, *sampled.face_up, sampled.pool, view.taken)
            )
            assert len(set(cards)) == len(cards) == match.rules.hand_size * len(match.players) + 4
            assert set(cards) <= set(match.rules.deck(len(match.players)))
            assert all(set(down) <= set(hand) for down, hand in zip(sampled.face_down, sampled.hands, strict=True))


def test_a_sampled_deal_can_be_played_to_its_end(states):
    rng = Random(0)
    for match in rng.sample(some(states, 1), 2):
        sampled = sample_deal(match.view(match.waiting[0]), rng)
        while sampled.prompts and len(sampled.moves) < MOST_MOVES:
            sampled = sampled.after(any_move(dict(enumerate(sampled.prompts)), rng))
        assert len(sampled.scores) == len(match.players)
        assert not any(sampled.face_up)
        assert "hand" in match.rules.variants or not any(sampled.hands)


def test_with_nothing_hidden_a_sampled_deal_goes_on_as_the_real_one():
    rng = Random(0)
    match = shuffled(start("logic", "open", players=3, deals=2))
    while not match.finished:
        sampled = sample_deal(match.view(), rng)
        while match.waiting:
            move = any_move(match.prompts, rng)
            match, sampled = play(match, move), sampled.after(move)
        assert sampled.events == match.deals[-1].events
        match = shuffled(match) if match.needs_deal else match


def test_every_unseen_card_is_as_likely_to_be_held_and_to_lie_face_down():
    match = dealt("tactical", rows=[[1], [2], [3], [4]], hands=[range(5, 10), range(10, 15)])
    view, rng = play(match, Play(1, [12])).view(0), Random(0)
    guesses = [sample_deal(view, rng) for _ in range(1500)]
    held = Counter(card for sampled in guesses for card in sampled.hands[1])
    face_down = Counter(card for sampled in guesses for card in sampled.face_down[1])
    assert sorted(held) == sorted(face_down) == list(range(10, 25))
    assert all(420 < count < 580 for count in held.values())
    assert all(60 < count < 140 for count in face_down.values())
