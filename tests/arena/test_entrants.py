import sys

import pytest

from take6 import ArenaError, bots, load_bot
from take6.arena import sources
from take6.arena.entrants import enter
from tests.arena.bots import named

BOT = "class Mine:\n    def choose(self, view, rng): ...\n"


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize("name", bots.NAMES)
def test_every_built_in_bot_loads(name):
    assert type(load_bot(name)) is type(bots.built_in(name))


def test_a_built_in_bot_is_given_its_effort(monkeypatch):
    asked = []
    monkeypatch.setattr(bots, "built_in", lambda name, *, effort: asked.append((name, effort)) or bots.RandomBot())
    load_bot("easy", effort=3)
    load_bot("easy@0", effort=3)
    assert asked == [("easy", 3), ("easy", 0)]


def test_a_class_is_given_an_effort_only_if_it_takes_one():
    assert load_bot(named("Counting"), effort=2).effort == 2
    assert load_bot(named("Counting@0.5"), effort=2).effort == 0.5
    assert type(load_bot(named("First@2"))).__name__ == "First"


@pytest.mark.parametrize("path", [r"C:\Users\ann@home\my bot.py", "C:/bots/BOT.PY", r"\\host\share\a@2.py"])
def test_a_windows_path_is_split_at_its_last_colon(path, monkeypatch):
    monkeypatch.setattr(sources, "_read", lambda *parts: parts)
    assert enter(f"{path}:Mine", 1).source == (path, "Mine")
    entrant = enter(f"{path}:Mine@3", 1)
    assert (entrant.source, entrant.effort) == ((path, "Mine"), 3)


def test_files_of_one_name_stay_apart_and_may_import_their_neighbours(tmp_path):
    for folder in ("old", "new"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / f"{folder}_neighbour.py").write_text(f"AGE = {folder!r}")
        (tmp_path / folder / "bot.py").write_text(f"from {folder}_neighbour import AGE\n{BOT}    age = AGE\n")
    assert [load_bot(f"{tmp_path / folder / 'bot.py'}:Mine").age for folder in ("old", "new")] == ["old", "new"]


def test_an_entrant_keeps_the_code_that_it_was_entered_with(tmp_path):
    file = tmp_path / "bot.py"
    file.write_text(BOT + "    version = 1\n")
    entrant = enter(f"{file}:Mine", 1)
    file.write_text(BOT + "    version = 2\n")
    assert (entrant.load().version, load_bot(f"{file}:Mine").version) == (1, 2)


def test_an_entry_point_adds_a_name_but_replaces_none(tmp_path):
    package = tmp_path / "clever-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: clever\nVersion: 1.0\n")
    points = "[take6.bots]\nclever = tests.arena.bots:Counting\nrandom = tests.arena.bots:First\ngone = nowhere:Bot\n"
    (package / "entry_points.txt").write_text(points)
    sys.path.append(str(tmp_path))
    assert load_bot("clever@4").effort == 4
    assert isinstance(load_bot("random"), bots.RandomBot)
    with pytest.raises(ArenaError, match="gone can't be loaded: ModuleNotFoundError"):
        load_bot("gone")
    with pytest.raises(ArenaError, match=r"There is no bot 'clevr': choose from .*random, .*clever"):
        load_bot("clevr")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "text of 1 to 1,000 characters"),
        ("x" * 1001, "text of 1 to 1,000 characters"),
        ("\x1b[2J", r"no bot '\\x1b\[2J'"),
        ("random@", "An effort is a number from 0 to 100, not ''"),
        ("random@-1", "An effort"),
        ("random@nan", "An effort"),
        ("random@101", "An effort"),
        ("mine.py", "as in mine.py:MyBot"),
        ("missing.py:Mine", "missing.py can't be read"),
        ("nul\0.py:Mine", "can't be read"),
        (named("Frist"), "has no Frist; its bots are First, Counting"),
        (named("NUMBER"), "is not a bot"),
        (named("Path"), "is not a bot"),
        (named("Demanding"), "can't be loaded: TypeError"),
    ],
    ids=range(14),
)
def test_a_wrong_name_is_refused(name, message):
    with pytest.raises(ArenaError, match=message):
        load_bot(name)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("class Mine(:", r"SyntaxError.*line 1"),
        ("\n1 / 0", r"ZeroDivisionError.*bot\.py, line 2"),
        ("raise SystemExit(2)", "SystemExit"),
        ("#" * (sources.LARGEST_FILE + 1), "at most 1 MiB"),
    ],
    ids=range(4),
)
def test_a_broken_file_is_refused(code, message, tmp_path):
    (tmp_path / "bot.py").write_text(code)
    with pytest.raises(ArenaError, match=message):
        load_bot(f"{tmp_path / 'bot.py'}:Mine")
