import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from typer.testing import CliRunner

from take6 import run_arena
from take6.cli import app
from tests.arena import bots
from tests.arena.bots import named
from tests.arena.stalling import has_ended, stall_at, stalled_processes, wait_for

COMMAND = [sys.executable, "-m", "take6", "arena"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs process groups and terminals")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "--workers", "1", "--deals", "6", *arguments], catch_exceptions=False)


def test_json_is_one_line_with_an_entry_for_each_seat():
    names = ["easy@0", "random", "random", "random"]
    done = arena(*names, "--variant", "Tactical", "--variant", "expert", "--seed", "5", "--json")
    assert (done.exit_code, done.stderr, done.stdout.count("\n")) == (0, "", 1)
    line = json.loads(done.stdout)
    expected = run_arena(names, deals=8, variants=["tactical", "expert"], seed=5, workers=1)
    fields = ["name", "bullheads", "ci95", "wins", "edge", "edge_ci95", "faults"]
    assert (list(line), line["deals"]) == (["deals", "seconds", "bots"], 8)
    assert line["bots"] == [{field: getattr(bot, field) for field in fields} for bot in expected.bots]


def test_the_table_shows_each_figure():
    easy, _ = run_arena(["easy", "random"], deals=6, workers=1).bots
    shown = " ".join(arena("easy", "random").stdout.split())
    assert shown.startswith("6 deals of the base game")
    assert " 1 easy " not in shown
    assert f"easy {easy.bullheads:.2f} ± {easy.ci95:.2f} {easy.wins:.1%} {easy.edge:+.1%} ± " in shown


def test_names_stay_text_in_the_table_the_csv_and_the_chart():
    shutil.copy(bots.__file__, "=[red]$_$牛.py")
    name = "=[red]$_$牛.py:First"
    done = arena(name, "random", "--csv", "out.csv", "--chart", "out.svg")
    assert (done.exit_code, done.stderr) == (0, "")
    assert name in done.stdout
    assert f">{name}<" in Path("out.svg").read_text(encoding="utf-8")
    rows = list(csv.DictReader(Path("out.csv").read_text(encoding="utf-8").splitlines()))
    assert [row["name"] for row in rows] == [f"'{name}", "random"]
    expected = run_arena([name, "random"], deals=6, workers=1)
    assert [float(row["edge"]) for row in rows] == [bot.edge for bot in expected.bots]


def test_one_rotation_has_no_intervals_and_is_still_shown():
    done = arena("easy", "random", "--deals", "1", "--chart", "out.PNG")
    assert done.stdout.startswith("2 deals")
    assert Path("out.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("options", [[], ["--records", "matches"]])
def test_a_fault_is_told_once_with_a_record_that_shows_it_again(options):
    done = arena("random", named("Raising"), "--json", *options)
    faulty = json.loads(done.stdout)["bots"][1]
    assert (done.exit_code, faulty["faults"]) == (0, 6)
    assert done.stderr.count(f"{named('Raising')} (bot 2, at seat 1 of match 1) raised KeyError: '[/bold] lost'") == 1
    record = faulty["first_fault"]["record"]
    assert record in done.stderr
    again = CliRunner().invoke(app, ["hint", record, "--seat", "1", "--bot", named("Raising"), "--json"])
    assert "raised KeyError" in json.loads(again.stdout)["error"]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["random", "mastr"], 2, "There is no bot 'mastr': choose from random, "),
        (["random"], 2, "The game is for 2 to 10 players, not 1"),
        (["random"] * 6 + ["--variant", "tournament"], 2, "for 2 to 5 players, not 6"),
        (["easy", "easy", "--variant", "open", "--variant", "hand"], 2, "can't be combined"),
        (["easy", "easy", "--deals", "0"], 2, "from 1 to 1,000,000,000"),
        (["easy", "easy", "--chart", "out.txt"], 2, ".png, .svg, .pdf"),
        (["easy", "easy", "--csv", "missing/out.csv"], 1, "can't be written"),
        (["easy", "easy", "--csv", "."], 1, "can't be written"),
        (["easy", "nobody", "--csv", "out.csv"], 2, "no bot"),
    ],
)
def test_a_refusal_is_one_plain_line_and_leaves_no_file(arguments, status, message, tmp_path):
    done = arena(*arguments, "--json")
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert message in done.stderr
    assert not any(tmp_path.iterdir())


def test_without_matplotlib_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    done = arena("easy", "easy", "--chart", "out.png")
    assert (done.exit_code, done.stdout) == (1, "")
    assert ".[chart]" in done.stderr


@pytest.mark.parametrize("workers", ["1", "2"])
def test_what_a_bot_prints_goes_to_standard_error(workers):
    command = [*COMMAND, named("Chatty"), "random", "--deals", "4", "--workers", workers, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["deals"] == 4
    assert min(done.stderr.count("thinking"), done.stderr.count("beneath Python")) >= 40


@posix
@pytest.mark.parametrize(("workers", "name"), [("1", "SIGINT"), ("2", "SIGINT"), ("1", "SIGHUP"), ("2", "SIGTERM")])
def test_a_signal_leaves_the_result_so_far_even_while_a_bot_hangs(workers, name, tmp_path, monkeypatch):
    stall_at(21, tmp_path, monkeypatch, deals=22)
    number = getattr(signal, name)
    options = ["--deals", "1000000000", "--workers", workers, "--json", "--csv", "out.csv", "--records", "matches"]
    with subprocess.Popen(
        [*COMMAND, named("Stalling"), "random", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        try:
            bot, _ = stalled_processes(tmp_path)
            wait_for(Path("matches/match-0000000001.json").exists)
            os.killpg(process.pid, number)
            # The pipes close only when every worker has ended too.
            output, errors = process.communicate(timeout=120)
        except BaseException:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    line = json.loads(output)
    assert (process.returncode, errors) == (128 + number, f"Stopped after {line['deals']} of 1,000,000,000 deals.\n")
    wait_for(lambda: has_ended(bot))
    expected = run_arena([named("First"), "random"], deals=line["deals"], workers=1)
    assert [bot["bullheads"] for bot in line["bots"]] == [bot.bullheads for bot in expected.bots]
    assert Path("out.csv").read_text().count("\n") == 3


@posix
def test_a_terminal_shows_a_progress_bar(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    command = [*COMMAND, "random", "random", "--deals", "6", "--workers", "1", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert json.loads(process.stdout.read())["deals"] == 6
    assert b"6/6" in shown
