"""Bots in any language, and the JSON that they read."""

import json
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator

from take6 import ArenaError, Match, Rules, View, load_bot, run_arena, view_to_json
from take6.records.moves import move_to_json
from tests.arena.bots import First
from tests.arena.folders import JAVASCRIPT, python_program
from tests.rules.helpers import rules_name

SCHEMA = Path(__file__).parents[2] / "docs" / "bot-protocol.schema.json"
FIRST = "print(json.dumps(request['options'][0]))"


def play(bots, **options):
    return run_arena(bots, **{"deals": 2, "workers": 1, **options})


@pytest.fixture(scope="module")
def validator():
    """The published schema allows fields that later releases add. This one allows none, so it has to be complete."""

    def closed(part):
        return part | {"additionalProperties": False} if "properties" in part else part

    schema = json.loads(SCHEMA.read_text(encoding="utf-8"), object_hook=closed)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.fixture(scope="module")
def javascript():
    return load_bot(f"cmd:{JAVASCRIPT}")


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_the_example_plays_every_rule_set_and_the_schema_describes_it(rules, validator, javascript):
    match, rng, last_of_kind = Match.start(rules, ["Ann", "阿波"]), Random(0), {}
    while not match.finished:
        if match.needs_deal:
            match, _ = match.deal(match.shuffle(rng))
        view = match.view(match.waiting[0])
        last_of_kind[view.prompt.kind] = view
        match, _ = match.play(javascript.choose(view, rng))
    for view in last_of_kind.values():
        options = list(map(move_to_json, view.prompt.options))
        validator.validate({"protocol": 1, "view": view_to_json(view), "options": options})
    spectators = view_to_json(match.view())
    validator.validate({"protocol": 1, "view": spectators, "options": options})
    assert set(spectators) == {field.name for field in fields(View)} - {"_agenda"} | {"unseen"}


def test_the_example_beats_random():
    timid = play([f"cmd:{JAVASCRIPT}", "random", "random"], deals=90).bots[0]
    assert (timid.faults, timid.edge > timid.edge_ci95) == (0, True)


def test_each_seat_has_one_process_which_reads_that_seats_views_until_its_input_closes(tmp_path, capsys):
    note = f"print(json.dumps(request), file=open(os.path.join({str(tmp_path)!r}, f'{{os.getpid()}}.jsonl'), 'a'))"
    bot = python_program(tmp_path, f"{note}; {FIRST}\nprint('no more', file=sys.stderr)")
    result = play([bot, bot, "random"], deals=6)
    assert [bot.bullheads for bot in result.bots] == [
        bot.bullheads for bot in play([First, First, "random"], deals=6).bots
    ]
    logs = [list(map(json.loads, file.read_text().splitlines())) for file in tmp_path.glob("*.jsonl")]
    seats = [[request["view"]["seat"] for request in log if len(request["view"]["hand"]) == 10] for log in logs]
    assert sorted(seats) == [[0, 1, 2] * 2, [1, 2, 0] * 2]
    assert capsys.readouterr().err.count("no more") >= 2


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            "print('thinking')",
            r"""wrote 'thinking'. That is not JSON. Wanted was one of the options: \{"seat": 0, "play""",
        ),
        ("print(json.dumps({'seat': 0, 'play': [200]}))", r"wrote '.*\[200\]\}'. Seat 0 can't play 200.* Wanted"),
        ("print(json.dumps({'seat': 1, 'play': [1]}))", "can't move for seat 1"),
        ("print(17)", "wrote '17'. A move must be a JSON object"),
        ("print()", "wrote ''. That is not JSON"),
        ("print('[' * 50_000)", r"wrote '\[+\.\.\.'. That is not JSON"),
        (r"os.write(1, b'\xff\x1b[2J\n')", r"wrote '.\\x1b\[2J'"),
        ("while True: os.write(1, b'x' * 999)", "wrote a line of more than 65,536 bytes"),
        ("os._exit(3)", "exited with status 3"),
    ],
    ids=range(9),
)
def test_a_wrong_answer_is_shown_beside_what_was_wanted(body, message, tmp_path):
    match, _ = (start := Match.start(Rules(), ["", ""])).deal(start.shuffle(Random(0)))
    with pytest.raises(ArenaError, match=message):
        load_bot(python_program(tmp_path, body)).choose(match.view(0), Random(0))


def test_an_answer_may_have_a_byte_order_mark_and_crlf(tmp_path):
    body = r"os.write(1, json.dumps(request['options'][0]).encode('utf-8-sig') + b'\r\n')"
    assert play([python_program(tmp_path, body), "random"]).bots[0].faults == 0


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("cmd:", "is empty"),
        ("cmd:node 'bot.js", "No closing quotation"),
        ("cmd:no-such-program@1 bot.js", "there is no program no-such-program@1"),
        ("cmd:nul\0", "can't be loaded"),
    ],
    ids=range(4),
)
def test_a_command_that_cannot_run_is_refused(name, message):
    with pytest.raises(ArenaError, match=message):
        play([name, "random"])


def test_no_shell_reads_the_command(tmp_path):
    bot = python_program(tmp_path, f"assert sys.argv[1:] == ['$HOME', '>', 'out']; {FIRST}")
    assert play([f"{bot} $HOME > out", "random"]).bots[0].faults == 0
