import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from take6 import load_record, run_league
from take6.cli import app
from tests.arena.folders import JAVASCRIPT, late, old_and_new, write


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def league(*arguments):
    return CliRunner().invoke(app, ["league", "--workers", "1", *arguments], catch_exceptions=False)


@pytest.mark.slow
def test_a_class_with_every_kind_of_bad_bot_gets_its_ranking(tmp_path):
    old_and_new(tmp_path / "class", late("import policy"))
    bad = {
        "loops.py": late("while view.turn == 9 and view.prompt.kind == 'play': pass").replace("policy.PLACE", "0"),
        "exits.py": late("import os; os._exit(0)"),
        "prints.py": late("print('thinking')").replace("policy.PLACE", "0"),
        "broken.py": "import not_installed\n" + late("pass"),
        "js/command.txt": JAVASCRIPT,
    }
    write(tmp_path / "class", bad)
    files = ["--csv", "out.csv", "--chart", "out.svg", "--records", "matches"]
    options = ["--deals", "60", "--move-seconds", "2", "--workers", "2", "--json", *files]
    done = subprocess.run([sys.executable, "-m", "take6", "league", "class", *options], capture_output=True, text=True)
    assert (done.returncode, done.stdout.count("\n")) == (0, 1), done.stderr
    bots = {bot["name"].split("/")[1].partition(".")[0]: bot for bot in json.loads(done.stdout)["bots"]}
    assert [bot["rank"] for bot in bots.values()] == list(range(1, 8))
    assert [(bots[name]["deals"], bots[name]["faults"]) for name in ("js", "old", "new", "prints")] == [(60, 0)] * 4
    last = load_record(max(Path("matches").glob("match-*")))
    for name, descending in (("old", False), ("new", True)):
        seat = last.players.index(bots[name]["name"])
        played = [move.picks for move in last.deals[0].moves if (move.kind, move.seat) == ("play", seat)]
        assert played == sorted(played, reverse=descending)
    assert [(name, bots[name]["status"]) for name in list(bots)[4:]] == [
        ("loops", "withdrawn"),
        ("exits", "withdrawn"),
        ("broken", "not_loaded"),
    ]
    for name, reason in (("loops", "more than 2 s"), ("exits", "status 0"), ("broken", "'not_installed'")):
        assert reason in bots[name]["error"]
        assert reason in done.stderr
    assert "[prints] thinking" in done.stderr
    rows = list(csv.DictReader(Path("out.csv").read_text(encoding="utf-8").splitlines()))
    assert [(row["name"], int(row["rank"])) for row in rows] == [(bot["name"], bot["rank"]) for bot in bots.values()]
    assert all(f"{bot['rank']}. {bot['name']}" in Path("out.svg").read_text(encoding="utf-8") for bot in bots.values())


def test_the_table_gives_each_rank_with_those_that_it_could_be():
    first, second, _ = run_league(["random", "medium", "nobody"], deals=100, players=2, workers=1).bots
    shown = " ".join(league("random", "medium", "nobody", "--deals", "100", "--players", "2").stdout.split())
    assert (
        f"1 medium {first.bullheads:.2f} ± {first.ci95:.2f} {first.wins:.1%} 1 2 random {second.bullheads:.2f}" in shown
    )
    assert "3 nobody not loaded" in shown
    assert "3. There is no bot 'nobody'" in shown


def test_a_league_in_which_nobody_can_play_fails():
    done = league("nobody", "--json", "--chart", "out.png")
    assert (done.exit_code, json.loads(done.stdout)["bots"][0]["status"]) == (1, "not_loaded")
    assert done.stderr.endswith("No bot could play.\n")


def test_an_unforeseen_error_still_leaves_the_result_so_far(monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr("take6.arena.executors.InProcess.submit", fail)
    with pytest.raises(MemoryError):
        league("easy", "random", "--csv", "out.csv")
    assert Path("out.csv").read_text().count("\n") == 3
