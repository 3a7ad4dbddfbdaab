import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from take6.cli import app
from tests.records.samples import WHOLE_DEAL, deal, play, record

COMMAND = [sys.executable, "-m", "take6", "replay"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs devices and terminals")


@pytest.fixture
def saved(tmp_path):
    def save(document, name="match.json"):
        (tmp_path / name).write_text(json.dumps(document))
        return str(tmp_path / name)

    return save


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *arguments], catch_exceptions=False)


def test_json_gives_the_last_state(saved):
    file = saved(record())
    result = replay(file, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "file": file,
        "finished": True,
        "rows": [[2], [26], [40], [60, 70]],
        "hands": [[], []],
        "totals": [3, 12],
        "winners": [0],
        "waiting": [],
    }


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (record(deal(play(1, 70))), {"hands": [[2, 25], [26]], "waiting": [0]}),
        (record(rules={"deals": 2}), {"totals": [3, 12], "waiting": []}),
        (record({"moves": [{"seat": 0, "draft": 5}]}, rules={"variants": ["logic"]}), {"rows": [], "waiting": [1]}),
        (
            record(deal(play(0, 2), {"seat": 0, "row": 3}), rules={"variants": ["hand"]}),
            {"rows": [[10], [20, 21, 22, 23], [40], [2]], "totals": [0, 0], "waiting": [0]},
        ),
    ],
    ids=["face down", "between deals", "in a draft", "before a keep"],
)
def test_json_of_an_unfinished_match(saved, document, expected):
    state = json.loads(replay(saved(document), "--json").stdout)
    assert state == {**state, **expected, "finished": False, "winners": []}


def test_each_file_gets_its_line_in_order_under_the_name_given(saved, tmp_path):
    files = [saved(record(deal(play(0, 3))), "bad.json"), f"{tmp_path}/./none.json", str(tmp_path), saved(record())]
    result = replay(*files, "--json")
    lines = list(map(json.loads, result.stdout.splitlines()))
    assert (result.exit_code, result.stderr) == (1, "")
    assert [line["file"] for line in lines] == files
    assert ["error" in line for line in lines] == [True, True, True, False]
    assert lines[0]["error"].startswith("Deal 1, move 1: Ann can't play 3")


def test_people_get_a_refusal_as_one_line_and_the_other_files_too(saved):
    result = replay("no\nsuch.json", saved(record()))
    assert result.exit_code == 1
    assert result.stderr.startswith("no\\nsuch.json: The file can't be read")
    assert result.stderr.count("\n") == 1
    assert "Ann wins" in result.stdout


def test_names_stay_text(saved):
    result = replay(saved(record(players=["[red]Ann[/x] :cow:", "Bo\x1b]0;hi\a\r\n"])))
    assert r"Players: [red]Ann[/x] :cow:, Bo\x1b]0;hi\x07\r\n" in result.stdout
    assert result.stdout.replace("\n", "").isprintable()


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_an_old_console_gets_escapes(saved, encoding):
    good = saved(record(players=["小明", "Bo"]))
    bad = saved(record(deal(play(0, 3)), players=["小明", "Bo"]), "bad.json")
    done = subprocess.run([*COMMAND, good, bad], capture_output=True, env={**os.environ, "PYTHONIOENCODING": encoding})
    assert b"wins with 3 bullheads" in done.stdout
    assert done.stderr.count(b"\n") == 1
    assert b"can't play 3" in done.stderr


def test_a_closed_pipe_ends_the_command_quietly(saved):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, saved(record())], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_one_line(saved):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run([*COMMAND, saved(record())], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "The output can't be written: No space left on device\n")


@posix
def test_a_record_may_come_through_a_pipe():
    # Longer than a pipe holds, so that it arrives in pieces.
    text = json.dumps(record(deal(*WHOLE_DEAL))).rjust(200_000)
    done = subprocess.run([*COMMAND, "/dev/stdin", "--json"], input=text, capture_output=True, text=True)
    assert json.loads(done.stdout)["totals"] == [3, 12]


@posix
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colours_unless_it_declines(saved, no_color, coloured):
    screen, terminal = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run([*COMMAND, saved(record(deal()))], stdout=terminal, env=environment, check=True, timeout=60)
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert (b"\x1b[" in shown) is coloured
