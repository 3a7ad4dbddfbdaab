import os
import subprocess
import sys

import pytest

from take6.rules import Play, Row, Rules
from tests.ai.helpers import played_until, searched
from tests.bots.helpers import choice, play_match
from tests.rules.helpers import dealt, rules_name, shuffled, start, turn


@pytest.mark.parametrize(
    "rules", [rules for rules in Rules.every() if "tournament" not in rules.variants], ids=rules_name
)
def test_master_finishes_a_match_and_a_seed_gives_it_again(rules):
    names = ["master", "hard", "random"]
    assert play_match(rules, names, seed=1) == play_match(rules, names, seed=1)


def test_master_avoids_a_certain_sixth_card():
    match = dealt(rows=[[10, 11, 22, 33, 55], [60], [80], [90]], hands=[[56, 61, 91], [3, 70, 100]])
    assert {choice("master", match, seed) for seed in range(5)} <= {Play(0, [61]), Play(0, [91])}


def test_master_takes_a_dearer_row_to_leave_a_rival_the_sixth_card():
    # Taking the 50 sends the 51 behind the full row, for 15 bullheads.
    rows = [[11, 22, 30, 31, 32], [50], [71], [90]]
    assert choice("master", turn(dealt(rows=rows, hands=[[2], [51]]), 2, 51)) == Row(0, 1)


@pytest.mark.parametrize("name", ["hard", "master"])
def test_a_move_is_the_same_whoever_has_laid_a_card_already(name):
    for seed in range(8):
        match = played_until(start("logic", players=3), ["medium"] * 3, turn=1, seed=seed)
        later, _ = match.play(match.prompts[2].options[0])
        assert choice(name, match, seed) == choice(name, later, seed)


def test_search_does_about_the_work_that_it_is_given_and_no_more():
    views = [shuffled(start(players=4), seed).view(0) for seed in range(8)]
    done = [searched(view, work=20_000).work for view in views]
    assert 20_000 <= max(done) < 24_000


def test_a_draft_is_searched_to_its_end_or_not_at_all():
    view = shuffled(start("logic"), 0).view(0)
    priors = searched(view, work=0).advantages
    assert searched(view, work=5_000).advantages == priors
    thorough = searched(view, work=50_000)
    assert thorough.advantages != priors
    assert thorough.last_rollout.turn == 0
    assert thorough.work < 55_000


def test_a_first_game_needs_neither_the_compiler_nor_pytorch(tmp_path):
    program = """
import sys
from random import Random
from take6 import Match, Rules
from take6.bots import built_in
match, rng = Match.start(Rules(), ["a", "b"]), Random(0)
match, _ = match.deal(match.shuffle(rng))
while match.waiting:
    match, _ = match.play(built_in("master", wait=False).choose(match.view(match.waiting[0]), rng))
print(match.finished, "torch" in sys.modules)
"""
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, text=True).split() == [
        "True",
        "False",
    ]
    assert not list(tmp_path.rglob("*.nbc"))
