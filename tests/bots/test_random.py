from collections import Counter
from statistics import mean

import pytest

from take6.rules import Play, Row, Rules
from tests.bots.helpers import choice, play_match
from tests.rules.helpers import dealt, play, turn

ROWS = [[17, 20, 22, 25, 26], [38], [59], [81]]


@pytest.mark.parametrize(
    "match",
    [
        dealt(rows=ROWS, hands=[[1, 28, 40], [2, 3, 4]]),
        dealt("speed", rows=ROWS, hands=[[1, 28, 40, 41], [2, 3, 4, 5]]),
        play(dealt("hand", rows=ROWS, hands=[[1, 28, 40], [2]]), Play(0, [40])),
        play(dealt("hand", rows=ROWS, hands=[[1, 28], [2]]), Play(0, [28])),
        turn(dealt("expert", rows=ROWS, hands=[[32], [99]]), 32, 99),
    ],
    ids=["one card", "two cards", "second card", "keep", "tie with a full row"],
)
def test_every_option_is_as_likely(match):
    options = match.prompts[0].options
    counts = Counter(choice("random", match, seed) for seed in range(100 * len(options)))
    assert all(60 < counts[option] < 140 for option in options)


def test_a_card_that_fits_nowhere_takes_the_first_of_the_cheapest_rows():
    match = turn(dealt(rows=[[55], [38, 39], [15], [80]], hands=[[1], [99]]), 1, 99)
    assert {choice("random", match, seed) for seed in range(20)} == {Row(0, 1)}


def test_four_of_them_take_about_twelve_bullheads_each():
    scores = [mean(play_match(Rules(), ["random"] * 4, seed).totals) for seed in range(200)]
    assert mean(scores) == pytest.approx(12.13, abs=0.5)
