from take6.rules import First, Keep, Pass, Play, Row, Took
from take6.rules.traps import trap_behind
from tests.rules.helpers import dealt, happened, play, turn

OTHER_ROWS = [[50], [70], [90]]
FOUR = [[21, 23, 24, 26], *OTHER_ROWS]


def trap(match):
    """The seat and card behind the deal's only taken row."""
    (took,) = happened(match, Took)
    events = match.deals[-1].events
    placed = trap_behind(took, events[: events.index(took)])
    return placed and (placed.seat, placed.card)


def test_the_card_that_filled_the_row_in_this_turn_set_the_trap():
    assert trap(turn(dealt(rows=FOUR, hands=[[32], [28]]), 32, 28)) == (1, 28)


def test_of_several_cards_on_the_row_it_is_the_fifth():
    assert trap(turn(dealt(rows=[[21, 23, 24], *OTHER_ROWS], hands=[[32], [28], [29]]), 32, 28, 29)) == (2, 29)


def test_a_card_on_another_row_is_no_trap():
    assert trap(turn(dealt(rows=[[21, 23, 24, 26, 27], [3], [70], [90]], hands=[[32], [4]]), 32, 4)) is None


def test_a_row_filled_in_an_earlier_turn_was_there_to_see():
    assert trap(turn(turn(dealt(rows=FOUR, hands=[[32, 91], [28, 92]]), 91, 28), 32, 92)) is None


def test_a_card_that_fits_nowhere_was_not_trapped():
    rows = [[21, 80], [22, 81], [23, 82], [24, 83]]
    assert trap(play(turn(dealt("expert", rows=rows, hands=[[40], [20]]), 40, 20), Row(0, 0))) is None


def test_nobody_traps_themselves():
    match = turn(dealt("speed", rows=FOUR, hands=[[28, 32], [91, 92]]), [28, 32], [91, 92])
    assert trap(play(match, First(0, 28))) is None


def test_a_trap_may_spring_on_the_second_of_two_cards():
    match = turn(dealt("speed", rows=FOUR, hands=[[28, 51], [32, 92]]), [28, 51], [32, 92])
    assert trap(play(match, First(0, 28), First(1, 92))) == (0, 28)


def test_where_each_player_has_a_turn_of_their_own_there_are_no_traps():
    match = dealt("hand", rows=FOUR, hands=[[28, 91], [32, 92]])
    assert trap(play(match, Play(0, [28]), Pass(0), Play(1, [32]), Keep(1, []))) is None
