import json
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from take6 import Match, Play, Position, Rules, load_bot, save_record
from take6.bots import NAMES
from take6.cli import app
from take6.records.moves import move_to_json
from tests.arena.bots import named

ROWS = [[10], [20], [40], [60]]


@pytest.fixture(autouse=True)
def match(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    match, _ = Match.start(Rules(), ["Ann", "Bo"]).deal(Position(ROWS, [[2, 25, 41, 99], [26, 30, 70, 71]]))
    match, _ = match.play(Play(1, [26]))
    save_record(match, "match.json")
    return match


def hint(*arguments):
    return CliRunner().invoke(app, ["hint", *arguments], catch_exceptions=False)


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("seed", range(4))
def test_each_file_gets_the_bots_move_for_the_seed_whatever_the_seat_cannot_see(match, seed):
    other, _ = Match.start(Rules(), ["Ann", "Bo"]).deal(Position(ROWS, [[2, 25, 41, 99], [3, 4, 5, 6]]))
    save_record(other.play(Play(1, [5]))[0], "other.json")
    done = hint("match.json", "other.json", "--seat", "0", "--bot", "random", "--seed", str(seed), "--json")
    move = move_to_json(load_bot("random").choose(match.view(0), Random(seed)))
    assert done.exit_code == 0
    assert lines(done) == [{"file": "match.json", "move": move}, {"file": "other.json", "move": move}]


def test_the_strongest_bot_is_the_default_and_is_given_the_effort(monkeypatch):
    asked, stand_in = set(), load_bot("random")
    monkeypatch.setattr("take6.bots.built_in", lambda name, *, effort: asked.add((name, effort)) or stand_in)
    assert hint("match.json", "--seat", "0", "--effort", "0.5").exit_code == 0
    assert asked == {(NAMES[-1], 0.5)}


def test_a_refused_file_does_not_stop_the_others():
    Path("broken.json").write_text("{")
    done = hint("missing.json", "broken.json", "match.json", "--seat", "0", "--bot", "easy", "--json")
    assert done.exit_code == 1
    assert [list(line) for line in lines(done)] == [["file", "error"], ["file", "error"], ["file", "move"]]


@pytest.mark.parametrize(
    ("seat", "bot", "message"),
    [
        ("1", "easy", "Bo has already chosen this turn: the table waits for Ann"),
        ("2", "easy", "There is no seat 2: the seats are 0 to 1"),
        ("-1", "easy", "There is no seat -1: the seats are 0 to 1"),
        ("0", named("Bluffing"), "moved illegally: Seat 0 can't play 200: the hand holds 2, 25, 41, 99"),
    ],
    ids=range(4),
)
def test_a_file_without_a_move_has_an_error(seat, bot, message):
    done = hint("match.json", "--seat", seat, "--bot", bot, "--json")
    assert done.exit_code == 1
    assert lines(done)[0]["error"].endswith(message)


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [("--bot", "mastr", "There is no bot"), ("--effort", "nan", "An effort"), ("--seed", "-1", "'seed' must be")],
)
def test_a_wrong_option_is_refused(option, value, message):
    done = hint("match.json", "--seat", "0", option, value, "--json")
    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr.startswith(message)


def test_what_a_bot_prints_goes_to_standard_error():
    done = hint("match.json", "--seat", "0", "--bot", named("Chatty"), "--json")
    assert lines(done) == [{"file": "match.json", "move": {"seat": 0, "play": [2]}}]
    assert "thinking" in done.stderr


def test_every_kind_of_move_is_worded_for_people():
    rng, files = Random(1), {}
    for variants in (["logic", "speed"], ["hand"]):
        match = Match.start(Rules(variants=variants), ["Ann", "Bo"])
        match, _ = match.deal(match.shuffle(rng))
        while match.waiting:
            prompt = match.prompts[match.waiting[0]]
            if prompt.seat == 0:
                files[f"{type(prompt.options[0]).__name__}.json"] = match
            match, _ = match.play(rng.choice(prompt.options))
    for file, match in files.items():
        save_record(match, file)
    told = hint(*sorted(files), "--seat", "0", "--bot", named("First")).stdout.splitlines()
    verbs = [line.partition(": Ann should ")[2].split()[0] for line in told]
    assert verbs == ["draft", "place", "keep", "pass,", "play", "choose"]
