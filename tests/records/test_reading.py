import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from take6 import RecordError, Rules, Take6Error
from tests.records.samples import WHOLE_DEAL, deal, parsed, play, record


def refusal(document):
    with pytest.raises(RecordError) as caught:
        parsed(document)
    return caught.value


def test_a_whole_deal():
    match = parsed(record())
    assert (match.totals, match.winners) == ((3, 12), (0,))
    assert match.rows == ((2,), (26,), (40,), (60, 70))


@pytest.mark.parametrize("rules", [None, {}, {"variants": None, "deals": None, "target": None}])
def test_null_rules_are_the_base_game(rules):
    assert parsed(record(rules=rules)).rules == Rules()


def test_letter_case_and_the_order_of_cards_mean_nothing():
    match = parsed(record(deal(play(0, 25, 2), hands=[[25, 2], [70, 26]]), rules={"variants": ["SPEED"]}))
    assert match.rules.variants == ("speed",)
    assert match.hands == ((), (26, 70))


def test_a_deal_may_have_no_moves_yet():
    assert parsed(record(deal(moves=None))).waiting == (0, 1)
    assert parsed(record({}, rules={"variants": ["logic"]})).waiting == (0,)


def test_piles_count_at_once():
    assert parsed(record(deal(piles=[[55], [1, 3]]))).totals == (7, 2)


def test_unknown_fields_are_ignored_at_every_level():
    extra = {"note": {"seed": 2**200, "seconds": 1.5, "by": [None, "\ud800"]}}
    moves = ({**move, **extra} for move in WHOLE_DEAL)
    assert parsed(record(deal(*moves, **extra), rules=extra, **extra)) == parsed(record())


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        ([], "A record must be a JSON object, not a list"),
        ({}, "'format' is missing"),
        ({"format": 1}, "'players' is missing"),
        ({"format": 1, "players": ["Ann", "Bo"]}, "'deals' is missing"),
        ({"format": 3, "players": float("nan")}, "in format 3"),
        (record(format=0), "no format 0"),
        (record(format=True), "'format' must be an integer, not true"),
        (record(format=1.0), "'format' must be an integer, not 1.0"),
        (record(rules=[]), "'rules' must be a JSON object"),
        (record(rules={"variants": "hand"}), "'variants' must be a list of names, not \"hand\""),
        (record(rules={"variants": [1]}), "must be a string, not 1"),
        (record(rules={"variants": ["fast"]}), "no variant 'fast'"),
        (record(rules={"deals": "2"}), "'deals' in 'rules' must be an integer"),
        (record(rules={"target": False}), "'target' in 'rules' must be an integer"),
        (record(players="AB"), "'players' must be a list"),
        (record(players=["Ann", None]), "must be a string, not null"),
        (record(players=["Ann", "B\udc00"]), "surrogate"),
        (record(deals=[]), "at least one deal"),
        (record(deals={}), "'deals' must be a list"),
        (record(7), "Deal 1: A deal must be a JSON object"),
        (record({}), "Deal 1: This deal needs rows and hands"),
        (record(deal(hands=None)), "gives 'rows' must give 'hands'"),
        (record(deal(rows=None)), "gives 'hands' must give 'rows'"),
        (record({"piles": [[], []]}, rules={"variants": ["logic"]}), "gives 'piles' must give 'rows' and 'hands'"),
        (record(deal(rows=[10, 20, 40, 60])), "Each entry of 'rows' must be a list of cards, not 10"),
        (record(deal(hands=[[True], [3]])), "A card must be an integer, not true"),
        (record(deal(piles=[])), "needs 2 piles"),
        (record(deal(moves={})), "'moves' must be a list"),
        (record(deal(), deal(), rules={"deals": 2}), "Deal 2: The deal before is unfinished"),
        (record(deal(*WHOLE_DEAL), deal()), "Deal 2: The match is over"),
        (record(deal(*WHOLE_DEAL, play(0, 2))), "Deal 1, move 6: Ann can't move"),
    ],
)
def test_a_wrong_record_is_refused_with_its_reason(document, reason):
    assert reason in str(refusal(document))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (None, "A move must be a JSON object, not null"),
        ({"play": [2]}, "'seat' is missing"),
        ({"seat": False, "play": [2]}, "'seat' must be an integer, not false"),
        ({"seat": 0}, "has none"),
        ({"seat": 0, "play": [2], "row": 1}, "has play and row"),
        ({"seat": 0, "play": 2}, "'play' must be a list of cards, not 2"),
        ({"seat": 0, "row": [1]}, "'row' must be an integer, not a list"),
        ({"seat": 0, "pass": 1}, "'pass' must be true, not 1"),
        ({"seat": 0, "pass": False}, "'pass' must be true, not false"),
        ({"seat": 0, "play": [2], "auto": 1}, "'auto' must be true or false, not 1"),
        (play(0, 2.0), "A card must be an integer, not 2.0"),
        (play(0, 10**30), "more than 18 digits"),
        (play(0, *[2] * 1000), "lists 1,000 cards"),
        (play(0, "2" * 1000), "2222..."),
    ],
)
def test_a_wrong_move_is_refused_with_its_place_and_reason(move, reason):
    message = str(refusal(record(deal(play(1, 70), move))))
    assert message.startswith("Deal 1, move 2: ")
    assert reason in message
    assert len(message) < 150


def test_the_engines_refusal_keeps_its_code_and_gains_a_place():
    error = refusal(record(deal(*WHOLE_DEAL), deal(play(0, 25), play(1, 71)), rules={"deals": 2}))
    assert isinstance(error, Take6Error)
    assert str(error).startswith("Deal 2, move 2: Bo can't play 71")
    assert (error.code, error.params["deal"], error.params["move"], error.params["pick"]) == ("not_offered", 2, 2, 71)


def test_a_name_cannot_break_the_line_or_steer_a_terminal():
    error = refusal(record(deal(play(0, 3)), players=["A\n\x1b[2J\x9b\u2028\u202e", "Bo"]))
    assert r"A\n\x1b[2J\x9b\u2028\u202e can't play 3" in str(error)


def slots(value):
    """Every place in a JSON value, as its container and key."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 106) | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["seat", "keep", "rows"]), inner),
    max_leaves=5,
)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.data(), JSON)
def test_any_value_in_any_place_is_read_or_refused_in_one_line(data, value):
    rules = {"variants": ["expert"], "deals": 1, "target": 66}
    document = json.loads(json.dumps(record(deal(*WHOLE_DEAL[:3], piles=[[55], []]), rules=rules)))
    places = list(slots(document))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    container[key] = value
    try:
        parsed(document)
    except RecordError as error:
        assert len(str(error).splitlines()) == 1  # noqa: PT017
