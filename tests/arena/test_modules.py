import importlib
import pickle
import shutil
import sys
from random import Random

import pytest

from take6 import ArenaError, load_bot, run_arena
from tests.arena.bots import First
from tests.arena.folders import AT_ONCE, late, old_and_new, write
from tests.rules.helpers import dealt

OWN_PATH = "import os, sys\nsys.path.insert(0, os.path.join(os.path.dirname(__file__), {!r}))\n"
UNPICKLED = "import pickle, types; policy = types.SimpleNamespace(PLACE=pickle.loads(b'cpolicy\\nSaved\\n.').place)"
WAYS = {
    "at once": (AT_ONCE, "policy.py"),
    "late": (late("import policy"), "policy.py"),
    "by name": (late("import importlib; policy = importlib.import_module('policy')"), "policy.py"),
    "by pickle": (late(UNPICKLED), "policy.py"),
    "a package": (late("import policy"), "policy/__init__.py"),
    "a namespace package": (late("from helpers import policy"), "helpers/policy.py"),
    "with its folder put first": (OWN_PATH.format("") + late("import policy"), "policy.py"),
    "from a folder that it adds": (OWN_PATH.format("lib") + late("import policy"), "lib/policy.py"),
}
VIEW = dealt(rows=[[10], [20], [30], [40]], hands=[[1, 2, 3], [4, 5, 6]]).view(0)


class Last:
    def choose(self, view, rng):
        return view.prompt.options[-1]


def figures(bots, **options):
    return [(bot.bullheads, bot.faults) for bot in run_arena(bots, deals=6, **options).bots]


def card_of(bot):
    return bot.choose(VIEW, Random(0)).picks[0]


@pytest.mark.parametrize("way", WAYS)
def test_each_bot_plays_by_its_own_module(way, tmp_path):
    expected = figures([First, Last])
    assert expected[0] != expected[1]
    assert figures(old_and_new(tmp_path, *WAYS[way]), workers=1) == expected


@pytest.mark.parametrize("way", WAYS)
def test_so_do_bots_that_a_program_has_loaded(way, tmp_path):
    old, new = map(load_bot, old_and_new(tmp_path, *WAYS[way]))
    assert [card_of(bot) for bot in (old, new, old, new)] == [1, 3, 1, 3]


def test_so_do_bots_in_processes_started_from_one_bots_folder(tmp_path, monkeypatch):
    bots = old_and_new(tmp_path, late("import policy"))
    monkeypatch.syspath_prepend(tmp_path / "old")
    assert figures(bots, workers=2) == figures([First, Last])


def test_a_bot_without_its_module_does_not_get_anothers(tmp_path):
    old, new = old_and_new(tmp_path)
    (tmp_path / "new" / "policy.py").unlink()
    load_bot(old)
    shutil.rmtree(tmp_path / "old")
    with pytest.raises(ArenaError, match="No module named 'policy'"):
        load_bot(new)


def test_the_calling_program_keeps_its_module_of_that_name_and_shares_it_with_the_bot_beside_it(tmp_path, monkeypatch):
    names = old_and_new(tmp_path, late("import mine as policy"), "mine.py")
    monkeypatch.syspath_prepend(tmp_path / "old")
    mine = importlib.import_module("mine")
    mine.PLACE = 1
    old, new = map(load_bot, names)
    assert [card_of(bot) for bot in (old, new, old, new)] == [2, 3, 2, 3]
    assert sys.modules.pop("mine") is mine


def test_two_bots_in_one_folder_do_not_share_a_modules_state(tmp_path):
    write(tmp_path, {"policy.py": "", "a.py": f"{AT_ONCE}policy.PLACE = 0", "b.py": f"{AT_ONCE}policy.PLACE = 1"})
    assert [card_of(bot) for bot in [load_bot(f"{tmp_path / name}:Bot") for name in ("a.py", "b.py")]] == [1, 2]


def test_a_neighbour_hides_no_library(tmp_path):
    bot = "import colorsys, segno, take6\nassert colorsys.ONE_THIRD and segno.make and take6.Match\n" + AT_ONCE
    write(tmp_path, {"bot.py": bot, "policy.py": "PLACE = 0", "colorsys.py": "", "segno.py": "", "take6.py": ""})
    assert card_of(load_bot(f"{tmp_path / 'bot.py'}:Bot")) == 1


def test_a_bot_may_load_another_and_be_pickled(tmp_path):
    old, new = old_and_new(tmp_path, late("import policy"))
    asks_the_other = f"import take6; take6.load_bot({new!r}).choose(view, rng); import policy"
    write(tmp_path / "old", {"bot.py": late(asks_the_other)})
    assert card_of(pickle.loads(pickle.dumps(load_bot(old)))) == 1
