import re

import pytest

from take6 import Rules
from take6.cli.text.match import describe_match
from tests.records.samples import WHOLE_DEAL, deal, parsed, play, random_match, record


def replayed(match):
    return re.sub(r"\x1b\[\d+m", "", "\n".join(describe_match(match)))


def told(*deals, variants=(), **rules):
    return replayed(parsed(record(*deals, rules={"variants": variants, **rules})))


def test_a_whole_match():
    assert told().splitlines() == [
        "Players: Ann, Bo",
        "Rules: base game, 1 deal",
        "",
        "Deal 1",
        "  Ann holds 2 25",
        "  Bo holds 26 70",
        "  Turn 1  rows 10 | 20 21 22 23 | 40 | 60",
        "    Revealed: Ann 25, Bo 26",
        "    Ann puts 25 in row 2: 20 21 22 23 25",
        "    Bo takes row 2 with 26, the sixth card: 20 21 22 23 25 (12 bullheads)",
        "      A trap: Ann had just filled that row with 25",
        "  Turn 2  rows 10 | 26 | 40 | 60",
        "    Revealed: Ann 2, Bo 70",
        "    Ann takes row 1 with 2, which fits nowhere: 10 (3 bullheads)",
        "    Bo puts 70 in row 4: 60 70",
        "  End  rows 2 | 26 | 40 | 60 70",
        "  Scores: Ann 3, Bo 12",
        "",
        "Bullheads",
        "   3  Ann",
        "  12  Bo",
        "",
        "Ann wins with 3 bullheads.",
    ]


def test_several_deals_add_up():
    text = told(deal(*WHOLE_DEAL), deal(*WHOLE_DEAL), deals=5, target=66)
    assert "Rules: base game, 5 deals or until a total reaches 66" in text
    assert "Totals: Ann 6, Bo 24" in text
    assert text.endswith("it waits for deal 3.")


def test_a_shared_win_and_opening_piles():
    text = told(deal(play(0, 61), play(1, 62), hands=[[61], [62]], piles=[[1], [3]]))
    assert "Ann holds 61, and has taken 1 (1 bullhead)" in text
    assert text.endswith("Ann and Bo share the win with 1 bullhead.")


def test_face_up_plays_keeps_and_doubled_hands():
    taking = play(0, 2), {"seat": 0, "row": 1}, {"seat": 0, "keep": [21]}, {"seat": 0, "pass": True, "auto": True}
    text = told(deal(*taking, play(1, 26), play(1, 70)), variants=["hand"])
    assert "Ann plays 2 face up" in text
    assert "Ann keeps 21, and puts 20 22 23 (9 bullheads) on the pile" in text
    assert "Ann plays no second card" in text
    assert "Scores: Ann 15 (pile 9, hand doubled 6), Bo 0" in text
    assert "A stand-in or a timer made 1 move for Ann" in text


def test_a_draft_is_told_round_by_round():
    picks = [{"seat": count % 2, "draft": card} for count, card in enumerate(range(1, 21))]
    text = told({"moves": picks}, variants=["logic"])
    assert "  Draft\n    Ann 1, Bo 2\n    Ann 3, Bo 4\n" in text
    assert "  Bo holds 2 4 6 8 10 12 14 16 18 20\n  Turn 1  rows 21 | 22 | 23 | 24" in text


def test_a_tournament_passes_the_hands_left_and_fills_the_sheets():
    first = {"rows": [[5], [6], [7], [8]], "hands": [[1], [20], [30]]}
    first["moves"] = [play(0, 1), play(1, 20), play(2, 30), {"seat": 0, "row": 0}]
    text = replayed(parsed(record(first, {}, players=["Ann", "Bo", "Cy"], rules={"variants": ["tournament"]})))
    assert "Deal 2\n  Ann holds 30\n  Bo holds 1\n  Cy holds 20\n" in text
    assert "  The hand of Ann: 1\n    Ann 2, Bo -, Cy -\n  The hand of Bo: 20\n    Bo 0, Cy -, Ann -\n" in text


@pytest.mark.parametrize(
    ("variant", "moves", "awaited"),
    [
        (None, [], "Ann and Bo to play a card."),
        (None, [play(1, 70)], "Ann to play a card.\n  Ann holds 2 25\n  Bo holds 26, with 70 face down"),
        (None, [play(1, 70), play(0, 2)], "Ann to choose row 1, 2, 3 or 4 for 2.\n  Ann holds 25, with 2 still to"),
        ("speed", [], "Ann and Bo to play two cards."),
        ("speed", [play(0, 2, 25), play(1, 26, 70)], "Ann to place 2 or 25 first."),
        ("hand", [play(0, 25)], "Ann to play a second card or pass."),
        ("hand", [play(0, 2), {"seat": 0, "row": 0}], "Ann to say which of 10 to keep."),
    ],
)
def test_an_unfinished_match_says_whom_it_waits_for(variant, moves, awaited):
    assert f"it waits for {awaited}" in told(deal(*moves), variants=[variant] if variant else [])


@pytest.mark.parametrize(
    ("players", "shown"), [(["Jo", "Jo "], "Jo (seat 0), Jo (seat 1)"), (["", "Bo"], "(seat 0), Bo")]
)
def test_like_and_empty_names_get_their_seats(players, shown):
    assert f"Players: {shown}\n" in replayed(parsed(record(players=players)))


@pytest.mark.parametrize("rules", Rules.every(), ids=lambda rules: "+".join(rules.variants) or "base")
def test_every_rule_set_can_be_told_at_any_point(rules):
    for steps in (1, 8, 45, 100_000):
        match = random_match(rules, 3, seed=steps, steps=steps)
        assert ("it waits for" in replayed(match)) is not match.finished
