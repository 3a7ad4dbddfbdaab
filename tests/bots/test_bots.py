from collections import Counter
from random import Random

import pytest

from take6.bots import NAMES, built_in
from take6.rules import IllegalMoveError, Rules
from tests.bots.helpers import EFFORT, play_match
from tests.rules.helpers import playthrough, refused, rules_name, shuffled, some, start

STRONGEST_FIRST = ["medium", "easy", "random"]


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_every_bot_answers_every_kind_of_prompt_with_one_of_its_options(rules):
    for players in (rules.player_counts[0], rules.player_counts[-1]):
        for seed, match in enumerate(some(playthrough(rules, players), 6)):
            view = match.view(match.waiting[-1])
            assert {built_in(name, effort=EFFORT).choose(view, Random(seed)) for name in NAMES} <= {
                *view.prompt.options
            }


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_the_bots_finish_a_match_and_a_seed_gives_it_again(rules):
    assert play_match(rules, STRONGEST_FIRST, seed=1) == play_match(rules, STRONGEST_FIRST, seed=1)


@pytest.mark.parametrize(
    ("variants", "matches"),
    [([], 90), (["tactical", "open"], 60), (["logic", "expert"], 60), (["speed"], 45), (["hand"], 45)],
    ids=str,
)
def test_medium_beats_easy_and_easy_beats_random(variants, matches):
    totals = Counter()
    for seed in range(matches):
        names = STRONGEST_FIRST[seed % 3 :] + STRONGEST_FIRST[: seed % 3]
        totals.update(dict(zip(names, play_match(Rules(variants=variants), names, seed).totals, strict=True)))
    assert totals["medium"] < totals["easy"] < totals["random"]


@pytest.mark.parametrize("variants", [[], ["logic", "expert"], ["open"], ["speed"], ["hand"]], ids=str)
def test_hard_beats_medium(variants):
    totals = Counter()
    for seed in range(120):
        names = ["hard", "medium"][:: 1 if seed % 2 else -1]
        totals.update(dict(zip(names, play_match(Rules(variants=variants), names, seed).totals, strict=True)))
    assert totals["hard"] < totals["medium"]


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_needs_a_prompt(name):
    message = "This view has no prompt: give a bot the view of a seat that the table waits for"
    with refused(IllegalMoveError, "no_prompt", message):
        built_in(name).choose(shuffled(start()).view(), Random(0))
