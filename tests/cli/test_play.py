import shlex
from concurrent.futures import Future
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from take6 import analysis, load_record, save_record
from take6.ai import precompile
from take6.cli import app
from take6.cli.play import prompts, record_file, session
from take6.cli.play.seating import resumed_seating
from take6.rules import Keep, Match, Pass, Play, Position, Prompt, Row, Rules
from tests.arena.bots import named
from tests.arena.folders import JAVASCRIPT
from tests.rules.helpers import deal, dealt, rules_name

ROWS = [[10], [20, 21, 22, 23, 24], [55], [61]]


class Cold:
    """Stands in for the process that compiles, and leaves nothing in the cache."""

    cached = False

    def request(self, kernel):
        future = Future()
        future.set_result(self.cached)
        return future

    def is_ready(self, kernel):
        return self.cached

    def close(self):
        pass


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(precompile, "BackgroundCompiler", Cold)
    save_record(dealt(rows=ROWS, hands=[[2, 25, 62], [70, 71, 72]]), "start.json")


def play(*arguments, typed="", **options):
    command = ["play", "--effort", "0", *arguments]
    return CliRunner().invoke(app, command, input=typed, catch_exceptions=False, **options)


def resume(typed, **options):
    return play("--resume", "start.json", "--save", "match.json", typed=typed, **options)


def own_moves():
    return [move for move in load_record("match.json").deals[0].moves if move.seat == 0]


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_every_rule_set_is_played_to_its_end(rules, monkeypatch):
    rng, asked = Random(0), []

    def typed():
        prompt = asked.pop() if asked else None
        if prompt is None:
            return "no"
        picks = rng.choice(prompt.options).picks
        return " ".join(str(pick + (prompt.kind == "row")) for pick in picks) or "pass"

    monkeypatch.setattr(session, "question", lambda prompt: asked.append(prompt) or prompts.question(prompt))
    monkeypatch.setattr(session, "read_line", typed)
    monkeypatch.setattr("os.fsync", lambda _: None)
    variants = [word for name in rules.variants for word in ("--variant", name)]
    done = play("easy", *variants, "--save", "match.json", "--seed", "1")
    match = load_record("match.json")
    assert (done.exit_code, match.finished, match.rules, match.players) == (0, True, rules, ("Player", "Easy-1"))
    assert "take6 review match.json --seat 0" in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80


def test_slips_get_another_try():
    done = resume(b"x\n\n99\n25 62\n25 25\npass\n\xff\n" + b"9" * 5000 + "\n２\n5\n0\nrow 4\n".encode())
    for message in (
        "That is no move",
        "99 is not in your hand",
        "Choose exactly 1 card",
        "the same one twice",
        "at most 200 characters",
        "Row 5 is not on offer",
        "Row 0 is not on offer",
    ):
        assert message in done.stdout
    assert own_moves() == [Play(0, [2]), Row(0, 3)]


@pytest.mark.parametrize(
    ("line", "prompt", "move"),
    [
        ("12,3", Prompt(0, "play", (3, 7, 12), 2, 2), Play(0, [3, 12])),
        ("3+12", Prompt(0, "play", (3, 7, 12), 2, 2), Play(0, [3, 12])),
        ("p", Prompt(0, "play", (3,), 0, 1), Pass(0)),
        ("none", Prompt(0, "keep", (3, 7), 0, 2), Keep(0, [])),
        ("all", Prompt(0, "keep", (3, 7), 0, 2), Keep(0, [3, 7])),
        ("keep 7", Prompt(0, "keep", (3, 7), 0, 2), Keep(0, [7])),
    ],
)
def test_ways_to_type_a_move(line, prompt, move):
    assert prompts.move_in(line, prompt) == move


@pytest.mark.parametrize("ending", ["", "quit\n", "what\n" * 1000])
def test_leaving_keeps_the_match_so_far(ending):
    done = resume("62\n" + ending)
    assert (done.exit_code, own_moves()) == (0, [Play(0, [62])])
    assert "take6 play --resume match.json --seat 0" in done.stdout
    assert done.stdout.count("That is no move") <= session.MOST_TRIES
    assert not load_record("start.json").deals[0].moves


def test_ctrl_c_while_a_bot_thinks_keeps_the_last_move(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("take6.bots.MediumBot.choose", interrupted)
    assert (resume("62\n").exit_code, own_moves()) == (130, [Play(0, [62])])


def test_a_record_never_overwrites_another(monkeypatch):
    before = Path("start.json").read_bytes()
    done = play("--save", "start.json")
    assert (done.exit_code, Path("start.json").read_bytes()) == (1, before)
    assert "exists already" in done.stderr
    monkeypatch.setattr(record_file, "strftime", lambda _: "now")
    play("--seed", "1")
    play("--seed", "2")
    assert load_record("now.json").hands != load_record("now-1.json").hands


def test_a_seed_deals_the_same_cards_and_the_flags_reach_the_record():
    for file in "a.json", "b.json":
        play("Random", "easy", "--seed", "7", "--target", "66", "--name", "Ann", "--seat", "1", "--save", file)
    match = load_record("a.json")
    assert (match.players, match.rules) == (("Random-1", "Ann", "Easy-2"), Rules(target=66))
    assert match == load_record("b.json")
    _, seat, bots = resumed_seating(Path("a.json"), [], None, 1)
    assert (seat, {seat: bot.name for seat, bot in bots.items()}) == (1, {0: "random", 2: "easy"})
    _, seat, bots = resumed_seating(Path("a.json"), ["hard", "master"], 0, 1)
    assert (seat, {seat: bot.name for seat, bot in bots.items()}) == (0, {1: "hard", 2: "master"})


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["genius"], 2, "There is no bot 'genius'"),
        (["easy"] * 10, 2, "for 2 to 10 players"),
        (["--variant", "fast"], 2, "There is no variant"),
        (["--deals", "0"], 2, "'deals' must be"),
        (["--seat", "4"], 2, "from 0 to 3"),
        (["--seed", "-1"], 2, "'seed' must be"),
        (["--name", "x" * 201], 2, "at most 200 characters"),
        (["--resume", "start.json", "--deals", "2"], 2, "its own rules"),
        (["--resume", "start.json", "easy", "easy"], 2, "one bot for each other seat"),
        (["--resume", "missing.json"], 1, "can't be read"),
        (["--save", "missing/match.json"], 1, "can't be saved"),
    ],
)
def test_a_wrong_start_is_refused_and_leaves_no_file(arguments, status, message):
    done = play(*arguments)
    assert (done.exit_code, done.stdout) == (status, "")
    assert message in done.stderr
    assert [path.name for path in Path().iterdir()] == ["start.json"]


def test_hints_and_risks_need_no_compiler_and_make_no_move():
    shown = resume("hint\nrisk\nhelp\n").stdout
    assert any(f"Hint: {card}\n" in shown for card in (2, 25, 62))
    assert "25  takes row 2 and its 11 bullheads" in shown
    assert "2   fits no row, and takes 1 bullhead or more" in shown
    assert "h, hint" in shown
    assert not own_moves()


@pytest.mark.slow
def test_risks_give_the_reviews_figures_once_compiled(monkeypatch):
    monkeypatch.setattr(Cold, "cached", True)
    shown = [line.split() for line in resume("risk\n").stdout.splitlines()]
    for option in analysis.evaluate_options(load_record("start.json").view(0), effort=0):
        [line] = (line for line in shown if line[:1] == [str(option.move.cards[0])])
        assert line[3:5] == [f"{option.this_turn:.1f}", f"{option.bullheads:.1f}"]


@pytest.mark.slow
def test_a_hint_gives_a_reason_once_compiled(monkeypatch):
    monkeypatch.setattr(Cold, "cached", True)
    assert "the 25" in " ".join(resume("hint\n").stdout.split("Hint: ")[1].split())


def test_the_cards_still_out_leave_out_the_rows_and_ones_own():
    listed = resume("out\n").stdout.split("Still out:")[1].split()
    assert listed[:9] == ["1", "3", "4", "5", "6", "7", "8", "9", "11"]


@pytest.mark.slow
def test_the_end_offers_the_review_and_a_finished_match_is_not_resumed():
    shown = resume("62\n25\n1\nmaybe\nyes\n").stdout
    assert "25 was the sixth card: You took row 2, 20 21 22 23 24 (11 bullheads)" in shown
    assert "Bo won with" in shown
    assert "Skill and luck: You" in shown
    assert "That match is over" in play("--resume", "match.json").stderr


def test_hidden_cards_stay_hidden_and_names_stay_text():
    match = deal(Match.start(Rules(), ["Ann", "\x1b[2J"]), Position(ROWS, [[2, 25], [97, 98]]))
    save_record(match.play(Play(1, [97]))[0], "start.json")
    shown = resume("table\nrisk\n").stdout
    assert not any(secret in shown for secret in ("97", "98", "\x1b"))
    assert r"\x1b[2J" in shown


@pytest.mark.parametrize(("no_color", "coloured"), [(None, True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_asks_for_none(no_color, coloured):
    shown = play(color=True, env={"NO_COLOR": no_color, "TERM": "xterm"}).stdout
    assert ("\x1b[" in shown) == coloured


def test_any_bot_of_the_arena_can_be_an_opponent_and_a_stand_in_moves_when_it_fails():
    bots = [named("Crashing"), f"cmd:{JAVASCRIPT}", "Easy@0"]
    done = play(*bots, "--save", "match.json", "--seed", "1", typed="q\n")
    assert "Crashing-1, timid-2 and Easy-3" in done.stdout
    command = shlex.split(done.stdout.splitlines()[-1])
    assert command[2:4] == bots[:2]
    anything = "".join(f"{number}\n" for number in range(1, 105))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(session, "MOST_TRIES", 300)
        done = play(*command[2:], "--save", "rest.json", typed=anything * 20 + "n\n")
    assert done.stderr.count("Crashing exited with status 9") == 1
    match = load_record("rest.json")
    assert match.finished
    assert [move.seat for move in match.deals[0].moves if move.auto] == [1]
