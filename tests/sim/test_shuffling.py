"""Both kernels' shuffles are uniform, by tests that are shown to catch one that isn't."""

from math import factorial

import numpy as np
import pytest

from take6.rules import Rules
from take6.sim.compiling import compiled
from take6.sim.deal import undealt
from take6.sim.dealing import draw_card
from take6.sim.simd.memory import DRAWN, RNG, new_memory
from take6.sim.simd.shuffling import draw_places, prepare_shuffling, settle_places
from take6.sim.simd.vectors import LANES

SHUFFLES = 1000 * LANES
# A fair shuffle strays this many standard deviations less than once in 10,000 seeds.
LIMIT = 4.5


@compiled
def _shuffle_simd(memory, cards, shuffles):
    for done in range(0, len(shuffles), LANES):
        draw_places(memory, shuffles.shape[1], cards)
        settle_places(memory, shuffles.shape[1])
        for lane in range(LANES):
            for place in range(shuffles.shape[1]):
                shuffles[done + lane, place] = memory[(DRAWN + place) * LANES + lane]


@compiled
def _prepare(deals, memory):
    prepare_shuffling(memory, deals[0])


@compiled
def _shuffle_scalar(deals, deck, shuffles):
    for done in range(len(shuffles)):
        for card in range(len(deck)):
            deck[card] = card
        for place in range(shuffles.shape[1]):
            shuffles[done, place] = draw_card(deals[0], deck, len(deck) - place)


def seeded_board():
    memory = new_memory()
    _prepare(undealt(Rules(), 2), memory)
    return memory


def simd(cards, drawn, count=SHUFFLES):
    shuffles = np.zeros((count, drawn), np.uint8)
    _shuffle_simd(seeded_board(), cards, shuffles)
    return shuffles


def scalar(cards, drawn, count=SHUFFLES):
    shuffles = np.zeros((count, drawn), np.uint8)
    _shuffle_scalar(undealt(Rules(), 2), np.zeros(cards, np.int16), shuffles)
    return shuffles


def biased(cards, drawn, count=SHUFFLES):
    """Fisher-Yates that scales a single byte to a place, which is the tempting shortcut."""
    rng, decks, every = (
        np.random.default_rng(0),
        np.tile(np.arange(cards, dtype=np.uint8), (count, 1)),
        np.arange(count),
    )
    for place in range(drawn):
        other = place + (rng.integers(256, size=count) * (cards - place) >> 8)
        decks[every, place], decks[every, other] = decks[every, other], decks[every, place]
    return decks[:, :drawn]


def straying(counts, freedom):
    """Chi-squared against equal counts, in standard deviations from what chance gives."""
    return abs(((counts - counts.mean()) ** 2).sum() / counts.mean() - freedom) / (2 * freedom) ** 0.5


def places_stray(shuffles, cards):
    counts = np.array([np.bincount(place, minlength=cards) for place in shuffles.T])
    return straying(counts, len(counts) * (cards - 1))


def pairs_stray(first, second, cards, *, same_deck):
    counts = np.bincount(first.astype(int).ravel() * cards + second.ravel(), minlength=cards**2)
    counts = counts[~np.eye(cards, dtype=bool).ravel()] if same_deck else counts
    return straying(counts, len(counts) - 1)


@pytest.mark.parametrize("shuffle", [simd, scalar])
@pytest.mark.parametrize(("cards", "drawn"), [(104, 104), (104, 44), (44, 44), (63, 27)])
def test_any_card_is_as_likely_in_any_place_and_beside_any_other(shuffle, cards, drawn):
    shuffles = shuffle(cards, drawn)
    ordered = np.sort(shuffles[:2000]).astype(int)
    assert (np.diff(ordered) > 0).all()
    assert ordered.max() == cards - 1
    assert places_stray(shuffles, cards) < LIMIT
    for first, second in [(0, 1), (3, 4), (0, drawn - 1), (drawn - 2, drawn - 1)]:
        assert pairs_stray(shuffles[:, first], shuffles[:, second], cards, same_deck=True) < LIMIT


@pytest.mark.parametrize("shuffle", [simd, scalar])
def test_every_order_of_a_small_hand_is_as_likely(shuffle):
    _, counts = np.unique(shuffle(6, 6) @ 6 ** np.arange(6), return_counts=True)
    assert len(counts) == factorial(6)
    assert straying(counts, len(counts) - 1) < LIMIT


@pytest.mark.parametrize("apart", [1, 4, 32, LANES])
def test_one_deal_says_nothing_about_another(apart):
    firsts = simd(104, 1, 4 * SHUFFLES)
    assert pairs_stray(firsts[:-apart], firsts[apart:], 104, same_deck=False) < LIMIT


def test_these_checks_catch_a_biased_shuffle():
    shuffles = biased(104, 44)
    assert places_stray(shuffles, 104) > LIMIT
    assert pairs_stray(shuffles[:, 0], shuffles[:, 1], 104, same_deck=True) > LIMIT


def test_the_draws_are_numpys_sfc64_with_the_unfair_ones_rejected():
    """Leaving out the rejection would be a bias of 0.1%, too slight for the counts above to show."""
    memory, shuffles, generators = seeded_board(), np.zeros((200 * LANES, 1), np.uint8), []
    for state in memory[RNG * LANES : (RNG + 4) * LANES].view(np.uint64).reshape(4, 8).T:
        generators.append(generator := np.random.SFC64())
        generator.state = {**generator.state, "state": {"state": state.copy()}}
    words = np.stack([generator.random_raw(600) for generator in generators], axis=1)
    products = words.view(np.uint16).reshape(-1, LANES).astype(int) * 99
    fair = (products % 2**16 >= 2**16 % 99).all(axis=1)
    _shuffle_simd(memory, 99, shuffles)
    assert not fair[:200].all()
    assert np.array_equal(shuffles.reshape(-1, LANES), products[fair][:200] >> 16)
