import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from take6 import Draft, First, Keep, Match, Pass, Play, Position, RecordError, Row, Rules, format_record, parse_record
from take6.records import move_from_json, move_to_json
from tests.records.samples import deal, parsed, play, random_match, record

POSITION = Position([[1], [2], [3], [4]], [[5], [6]])


@pytest.mark.parametrize("rules", Rules.every(), ids=lambda rules: "+".join(rules.variants) or "base")
@settings(max_examples=5, deadline=None, derandomize=True)
@given(data=st.data())
def test_a_match_stopped_anywhere_is_read_back_the_same(rules, data):
    if "tournament" not in rules.variants:
        deals, target = data.draw(st.none() | st.integers(1, 3)), data.draw(st.none() | st.integers(1, 66))
        rules = Rules(variants=rules.variants, deals=deals, target=target)
    players = data.draw(st.sampled_from(rules.player_counts))
    match = random_match(rules, players, seed=data.draw(st.integers()), steps=data.draw(st.integers(1, 300)))
    text = format_record(match)
    again = parse_record(text)
    assert again == match
    # Moves compare equal whoever made them, so only the text shows that `auto` survived.
    assert format_record(again) == text


@given(st.lists(st.text(max_size=20), min_size=2, max_size=2))
def test_any_names_are_read_back_the_same(names):
    match, _ = Match.start(Rules(), names).deal(POSITION)
    assert parse_record(format_record(match).encode()).players == tuple(names)


def test_the_layout_is_one_move_a_line():
    moves = play(1, 70), {**play(0, 25), "auto": True}
    match = parsed(record(deal(*moves, piles=[[55], []]), players=["小明", "Bo"], rules={"target": 66}))
    assert format_record(match) == (
        "{\n"
        ' "format": 1,\n'
        ' "rules": {"variants": [], "target": 66},\n'
        ' "players": ["小明", "Bo"],\n'
        ' "deals": [\n'
        "  {\n"
        '   "rows": [[10], [20, 21, 22, 23], [40], [60]],\n'
        '   "hands": [[2, 25], [26, 70]],\n'
        '   "piles": [[55], []],\n'
        '   "moves": [\n'
        '    {"seat": 1, "play": [70]},\n'
        '    {"seat": 0, "play": [25], "auto": true}\n'
        "   ]\n"
        "  }\n"
        " ]\n"
        "}\n"
    )


def test_a_draft_is_written_without_cards():
    match, _ = Match.start(Rules(variants=["logic"]), ["Ann", "Bo"]).deal()
    assert json.loads(format_record(match))["deals"] == [{"moves": []}]


def test_a_match_that_could_not_be_read_back_is_not_written():
    with pytest.raises(RecordError, match="has not begun"):
        format_record(Match.start(Rules(), ["Ann", "Bo"]))
    with pytest.raises(RecordError, match="surrogate"):
        format_record(Match.start(Rules(), ["Ann", "\ud800"]).deal(POSITION)[0])


@pytest.mark.parametrize(
    ("move", "fields"),
    [
        (Draft(1, 9), {"seat": 1, "draft": 9}),
        (Play(0, [8, 3]), {"seat": 0, "play": [3, 8]}),
        (Row(2, 0), {"seat": 2, "row": 0}),
        (First(0, 8), {"seat": 0, "first": 8}),
        (Keep(3, []), {"seat": 3, "keep": []}),
        (Pass(0), {"seat": 0, "pass": True}),
        (Pass(0, auto=True), {"seat": 0, "pass": True, "auto": True}),
    ],
)
def test_each_move_as_json(move, fields):
    assert move_to_json(move) == fields
    assert move_from_json(fields) == move
    assert move_from_json(fields).auto is move.auto
