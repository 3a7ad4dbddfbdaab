import json
from itertools import chain

import pytest
from typer.testing import CliRunner

from take6 import save_record
from take6.ai import precompile
from take6.analysis import OptionValue
from take6.cli import app
from take6.cli.text.lessons import chance_in_words
from take6.rules import First, Match, Play, Position, Row, Rules
from tests.rules.helpers import deal, dealt, finish_deal, play, shuffled, start, turn

ROWS = [[10], [20, 21, 22, 23, 24], [55], [61]]
PUBLIC_ROWS = [[2], [8, 9, 10, 11], [16], [18]]


@pytest.fixture(autouse=True)
def records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_record(play(turn(dealt(rows=ROWS, hands=[[2], [70]], piles=[[66], []]), 2, 70), Row(0, 2)), "row.json")
    save_record(finish_deal(shuffled(finish_deal(shuffled(start(deals=2))), 1)), "two.json")


def review(*arguments):
    return CliRunner().invoke(app, ["review", "--effort", "0", *arguments], catch_exceptions=False)


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def words(match, *arguments):
    save_record(match, "match.json")
    return " ".join(review("match.json", *arguments).stdout.split())


def test_json_has_each_decision_with_its_options():
    done = review("row.json", "--json")
    [line] = lines(done)
    [decision] = line.pop("decisions")
    options = [(option["move"], option["bullheads"]) for option in decision.pop("options")]
    assert done.exit_code == 0
    assert options == [({"seat": 0, "row": row}, cost) for row, cost in enumerate([3, 11, 7, 1])]
    move = {"seat": 0, "row": 2}
    why = {"reason": "dearer", "lesson": "dear_row", "card": None}
    assert decision == {"deal": 0, "index": 2, "move": move, "loss": 6, "mistake": True, "exact": True, **why}
    assert line["fortunes"][0].pop("accuracy") < 0
    parts = {"before": 5, "par": 0, "hand": 1, "choices": 6, "table": 0}
    assert line == {"file": "row.json", "traps": [], "fortunes": [{"deal": 0, "seat": 0, "finished": True, **parts}]}


def test_a_seat_or_a_deal_gets_the_same_decisions_as_in_the_whole():
    def decisions(*arguments):
        return lines(review("two.json", "--json", *arguments))[0]["decisions"]

    everything = decisions()
    places = [(each["deal"], each["index"]) for each in everything]
    assert places == sorted(places)
    assert decisions("--seat", "1") == [each for each in everything if each["move"]["seat"] == 1]
    assert decisions("--deal", "2") == [each for each in everything if each["deal"] == 1]
    assert decisions("--seed", "1") != everything


def test_a_refused_file_stops_no_other():
    done = review("missing.json", "row.json", "--json")
    assert done.exit_code == 1
    assert [(line["file"], "error" in line) for line in lines(done)] == [("missing.json", True), ("row.json", False)]
    assert review("missing.json").stderr.startswith("missing.json: The file can't be read")


@pytest.mark.parametrize(
    ("flag", "value", "error"),
    [
        ("--seat", "2", "There is no seat 2: the seats are 0 to 1"),
        ("--seat", "-1", "There is no seat -1: the seats are 0 to 1"),
        ("--deal", "0", "There is no deal 0: the deals are 1 to 2"),
        ("--deal", "3", "There is no deal 3: the deals are 1 to 2"),
    ],
)
def test_a_seat_or_deal_that_a_record_lacks_is_that_files_error(flag, value, error):
    done = review("two.json", flag, value, "--json")
    assert (done.exit_code, lines(done)) == (1, [{"file": "two.json", "error": error}])


@pytest.mark.parametrize("flags", [("--effort", "nan"), ("--effort", "101"), ("--seed", "-1")])
def test_flags_have_limits(flags):
    done = review("row.json", *flags)
    assert (done.exit_code, done.stdout) == (2, "")


def test_too_many_decisions_are_refused_with_a_way_out(monkeypatch):
    monkeypatch.setattr("take6.analysis.review.MOST_DECISIONS", 20)
    assert "at most 20 decisions: choose some with --seat or --deal" in review("two.json").stderr
    assert review("two.json", "--seat", "0", "--deal", "1").exit_code == 0


def test_the_report_for_people():
    told = review("row.json").stdout.splitlines()[3:]
    still_out = " ".join(told[5:9]).split()
    assert still_out == ["Still", "out:", *map(str, sorted(set(range(1, 105)) - {2, 66, 70, *chain(*ROWS)}))]
    assert told[:5] + told[9:] == [
        "Deal 1",
        "   turn  player  move          expect  loss  best",
        "      1  Ann     row 3            7.0   6.0  row 4  Big mistake  (exact)",
        "      Row 3 takes 7 bullheads, and row 4 takes 1.",
        "      Rows: 10 | 20 21 22 23 24 | 55 | 61",
        "      Options: row 4 (1.0) row 1 (3.0) row 3 (7.0) row 2 (11.0)",
        "",
        "  Skill and luck: Ann",
        "       5.0  taken before the first choice",
        "       0.0  what a good player takes in a deal like this",
        "      +1.0  luck with the cards dealt",
        "      +6.0  lost by weaker choices",
        "      +0.0  luck with what the others played",
        "      12.0  bullheads taken",
        "    Accuracy: 0. Random choices get 0, and the best ones 100.",
        "",
        "1 mistake in 1 decision. All choices together lost 6.0 bullheads.",
        "A mistake clearly loses 1 bullhead or more, even after what it costs the others.",
        "A big one loses 3 or more.",
    ]


def test_a_sixth_card_and_its_trap_in_words():
    told = words(turn(dealt("logic", "open", rows=PUBLIC_ROWS, hands=[[12, 13], [14, 19]]), 12, 14), "--seat", "1")
    assert "Hold the 14. Played now, it takes a row of 11 bullheads. If you play 19 instead, the 14 costs next" in told
    assert "Turn 1: Ann filled row 2 with 12, and Bo took 11 bullheads with 14" in told
    assert "the deal is unfinished" in told


def test_other_lessons_in_words():
    later = turn(dealt("logic", "open", rows=PUBLIC_ROWS, hands=[[12, 20], [13, 19]]), 20, 19)
    assert "Play the 13 now, while it is safe. Held, it costs you 11 bullheads with best play" in words(later)
    low = turn(dealt("speed", rows=[[10], [22], [55], [66]], hands=[[11, 12], [70, 71]]), [11, 12], [70, 71])
    assert "12 first takes 4 bullheads, and 11 first takes none." in words(play(low, First(0, 12)))


def test_a_chance_is_never_rounded_to_a_certainty():
    unsure, sure = (OptionValue(Play(0, [1]), 0, 0, 0, 0, 0, None, 0, 0, cost) for cost in (None, 3))
    assert [chance_in_words(chance, unsure) for chance in (0, 0.62, 1)] == ["<1%", "62%", ">99%"]
    assert [chance_in_words(chance, sure) for chance in (0, 1)] == ["0%", "100%"]


def test_a_plays_options_are_split_by_card_and_a_mistake_names_the_card_that_pays():
    [line] = lines(review("two.json", "--json", "--deal", "1", "--effort", "0.1"))
    plays = [decision for decision in line["decisions"] if "play" in decision["move"]]
    assert len(plays) == 18
    for decision in plays:
        hand = {str(card) for option in decision["options"] for card in option["move"]["play"]}
        for option in decision["options"]:
            assert set(option["by_card"]) == hand
            assert sum(option["by_card"].values()) == pytest.approx(option["bullheads"], abs=0.3)
    named = [decision for decision in plays if decision["card"]]
    assert named
    for decision in named:
        best = min(decision["options"], key=lambda option: option["bullheads"])
        [made] = (option for option in decision["options"] if option["move"] == decision["move"])
        assert made["by_card"][str(decision["card"])] > best["by_card"][str(decision["card"])]


def test_a_record_without_a_choice_says_so():
    assert "nothing to review" in words(dealt(rows=ROWS, hands=[[2], [70]]))
    assert lines(review("match.json", "--json"))[0]["decisions"] == []


def test_names_stay_text():
    match = deal(Match.start(Rules(), ["[red]\x1b[2J", "Bo"]), Position(ROWS, [[11, 12], [70, 71]]))
    assert r"[red]\x1b[2J" in words(play(match, Play(0, [11])))


def test_the_compiler_is_announced_only_if_it_has_work_to_do(monkeypatch):
    precompile.load("rollouts")
    assert review("row.json").stderr == ""
    monkeypatch.setattr(precompile, "is_cached", lambda _: False)
    assert review("row.json").stderr == "Waiting for the compiler: about a minute, and only the first time.\n"
