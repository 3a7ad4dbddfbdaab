from take6.analysis import Trap, traps
from take6.rules import Position
from tests.rules.helpers import deal, dealt, turn

ROWS = [[10], [20, 21, 22, 23], [40], [60]]


def test_a_trap_names_its_deal_turn_players_and_cost():
    match = turn(dealt(rows=ROWS, hands=[[11], [41]], deals=2), 11, 41)
    match = turn(turn(deal(match, Position(ROWS, [[11, 26], [41, 25]])), 11, 41), 26, 25)
    assert list(traps(match)) == [Trap(deal=1, turn=1, setter=1, bait=25, victim=0, card=26, row=1, bullheads=12)]


def test_a_row_that_was_full_before_the_turn_is_no_trap():
    match = turn(turn(dealt(rows=ROWS, hands=[[11, 26], [25, 41]]), 11, 25), 26, 41)
    assert match.totals == (12, 0)
    assert not list(traps(match))
