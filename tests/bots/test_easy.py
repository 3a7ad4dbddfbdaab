from collections import Counter

from take6.rules import Keep, Pass, Play, Row
from tests.bots.helpers import choice
from tests.rules.helpers import dealt, play, turn

ROWS = [[17, 20, 22, 25, 26], [38], [59], [81]]


def test_it_mostly_plays_close_to_a_row_and_sometimes_dumps_an_end_of_its_hand():
    match = dealt(rows=ROWS, hands=[[1, 27, 50, 61, 99], [2, 3, 4, 5, 6]])
    counts = Counter(choice("easy", match, seed).cards for seed in range(200))
    assert set(counts) == {(1,), (61,), (99,)}
    assert counts[61,] > 130


def test_it_overlooks_a_face_up_card_that_will_fill_the_row():
    match = dealt("open", rows=[[17, 20, 22, 25], *ROWS[1:]], hands=[[26, 2], [27, 50]])
    assert choice("easy", play(match, Play(0, [26]))) == Play(1, [27])


def test_it_takes_the_shortest_row_though_a_longer_one_is_cheaper():
    assert choice("easy", turn(dealt(rows=[[7, 8], [55], [61, 62], [71, 72]], hands=[[1], [99]]), 1, 99)) == Row(0, 1)


def test_it_keeps_every_card_with_several_bullheads_however_late_it_is():
    assert choice("easy", play(dealt("hand", rows=ROWS, hands=[[28], [99]]), Play(0, [28]))) == Keep(0, [20, 22, 25])


def test_it_passes_on_a_second_card_that_would_take_anything():
    assert choice("easy", play(dealt("hand", rows=ROWS, hands=[[11, 40], [99]]), Play(0, [40]))) == Pass(0)
