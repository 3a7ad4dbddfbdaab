import pickle

import pytest

from take6.rules import (
    DealError,
    Draft,
    First,
    IllegalMoveError,
    Keep,
    Match,
    Pass,
    Play,
    Position,
    Row,
    Rules,
    RulesError,
    Take6Error,
)
from tests.rules.helpers import deal, dealt, play, refused, start, turn

ROWS = [[17], [38], [59], [81]]
HANDS = [[6, 40, 93], [8, 41, 94]]


def choosing():
    return dealt(rows=ROWS, hands=HANDS)


def after_one_deal(**length):
    return turn(dealt(rows=ROWS, hands=[[18], [19]], **length), 18, 19)


@pytest.mark.parametrize(
    ("move", "code", "message"),
    [
        (Play(1, [40]), "not_offered", "Bo can't play 40: the hand holds 8, 41, 94"),
        (Play(1, ["8"]), "not_offered", "Bo can't play '8': the hand holds 8, 41, 94"),
        (Play(1, [8, 41]), "wrong_count", "Bo can't play 8, 41: the move takes exactly 1 of 8, 41, 94"),
        (Play(1, [8, 8]), "picked_twice", "Bo can't pick the same one twice: 8, 8"),
        (Pass(1), "wrong_count", "Bo can't pass: the move takes exactly 1 of 8, 41, 94"),
        (Row(0, 1), "wrong_kind", "Ann can't choose a row now, and is to play a card: 6, 40, 93"),
        (Draft(0, 6), "wrong_kind", "Ann can't draft a card now, and is to play a card: 6, 40, 93"),
        (First(0, 6), "wrong_kind", "Ann can't say which card goes first now, and is to play a card: 6, 40, 93"),
        (Keep(0, [6]), "wrong_kind", "Ann can't say which cards to keep now, and is to play a card: 6, 40, 93"),
        (Play(2, [6]), "no_such_seat", "There is no seat 2: the seats are 0 to 1"),
        (Play(-1, [8]), "no_such_seat", "There is no seat -1: the seats are 0 to 1"),
        (Play(True, [8]), "no_such_seat", "There is no seat True: the seats are 0 to 1"),
        (Play([0], [6]), "no_such_seat", "There is no seat [0]: the seats are 0 to 1"),
        (40, "not_a_move", "40 is not a move: take one from a prompt's options"),
    ],
)
def test_a_wrong_answer_to_a_card_prompt(move, code, message):
    with refused(IllegalMoveError, code, message):
        choosing().play(move)


@pytest.mark.parametrize(
    ("move", "code", "message"),
    [
        (Row(0, 4), "not_offered", "Ann can't choose row 4: the rows to choose from are 0, 1, 2, 3"),
        (Row(0, -1), "not_offered", "Ann can't choose row -1: the rows to choose from are 0, 1, 2, 3"),
        (Row(0, True), "not_offered", "Ann can't choose row True: the rows to choose from are 0, 1, 2, 3"),
        (Play(0, [40]), "wrong_kind", "Ann can't play a card now, and is to choose a row: 0, 1, 2, 3"),
        (Pass(0), "wrong_kind", "Ann can't pass now, and is to choose a row: 0, 1, 2, 3"),
        (Row(1, 0), "out_of_turn", "Bo can't move now: the table waits for Ann"),
    ],
)
def test_a_wrong_answer_to_a_row_prompt(move, code, message):
    with refused(IllegalMoveError, code, message):
        turn(choosing(), 6, 8).play(move)


def test_nobody_chooses_twice_in_a_turn():
    with refused(IllegalMoveError, "out_of_turn", "Ann has already chosen this turn: the table waits for Bo"):
        play(choosing(), Play(0, [6]), Play(0, [40]))


@pytest.mark.parametrize("match", [start(), after_one_deal(deals=2)], ids=["first", "second"])
def test_nobody_moves_before_a_deal(match):
    with refused(IllegalMoveError, "no_deal", "Ann can't move: the next deal has to begin first"):
        match.play(Play(0, [6]))


def test_nothing_follows_the_end_of_a_match():
    with refused(IllegalMoveError, "match_over", "Ann can't move: the match is over"):
        after_one_deal().play(Play(0, [6]))
    with refused(DealError, "match_over", "The match is over, so there is no further deal"):
        after_one_deal().deal(Position(ROWS, HANDS))


def test_a_prompt_makes_only_its_own_moves():
    with refused(IllegalMoveError, "not_offered", "Seat 0 can't play 8: the hand holds 6, 40, 93"):
        choosing().prompts[0].move(8)


@pytest.mark.parametrize("seat", [-1, 2, True])
def test_there_is_no_view_from_an_empty_seat(seat):
    with refused(IllegalMoveError, "no_such_seat", f"There is no seat {seat}: the seats are 0 to 1"):
        choosing().view(seat)


def test_a_card_that_does_not_exist_lands_nowhere():
    with refused(Take6Error, "no_such_card", "There is no card 105: the cards are 1 to 104"):
        choosing().view(0).landings(105)


def test_a_match_needs_rules_and_names():
    with refused(RulesError, "not_rules", "Give the rules as Rules(variants=[...]), not as 'tactical'"):
        Match.start("tactical", ["Ann", "Bo"])
    with refused(RulesError, "player_names", "Give the players as a list of names, not as 4"):
        Match.start(Rules(), 4)


def test_a_deal_does_not_interrupt_another():
    with refused(DealError, "deal_unfinished", "The deal before is unfinished: it waits for Ann, Bo"):
        choosing().deal(Position(ROWS, HANDS))


@pytest.mark.parametrize(
    ("position", "code", "message"),
    [
        (None, "cards_needed", "This deal needs rows and hands: only a draft does without"),
        (6, "not_a_position", "6 is not a position: make a Position, or take one from match.shuffle(rng)"),
        (Position(ROWS[:3], HANDS), "wrong_number", "A deal needs 4 rows, not 3"),
        (Position(ROWS, HANDS[:1]), "wrong_number", "A deal needs 2 hands, not 1"),
        (Position(ROWS, HANDS, piles=[[]]), "wrong_number", "A deal needs 2 piles, not 1"),
        (Position(ROWS, [[105], [1]]), "not_in_deck", "Card 105 is not in this game's deck, which is 1 to 104"),
        (Position(ROWS, [[17], [1]]), "card_twice", "Card 17 is in 2 places, and may be in one"),
        (Position(ROWS, HANDS, piles=[[6], [6]]), "card_twice", "Card 6 is in 3 places, and may be in one"),
        (Position([[], *ROWS[1:]], HANDS), "row_length", "A row holds 1 to 5 cards, not 0"),
        (Position([range(10, 16), *ROWS[1:]], HANDS), "row_length", "A row holds 1 to 5 cards, not 6"),
        (Position([[12, 11], *ROWS[1:]], HANDS), "row_order", "A row must ascend, and 12, 11 does not"),
        (Position(ROWS, [[1, 2], [3]]), "hand_sizes", "Hands must be of one size, not 2, 1"),
        (Position(ROWS, [[], []]), "hand_sizes", "A hand holds 1 to 10 cards, not 0"),
        (Position(ROWS, [range(1, 12), range(20, 31)]), "hand_sizes", "A hand holds 1 to 10 cards, not 11"),
    ],
)
def test_an_impossible_position(position, code, message):
    with refused(DealError, code, message):
        deal(start(), position)


@pytest.mark.parametrize(
    ("mistake", "params"),
    [
        (lambda: Rules(variants=["junior"]), {"variant": "junior"}),
        (lambda: dealt(rows=ROWS, hands=[[17], [1]]), {"card": 17}),
        (lambda: choosing().play(Play(1, [40])), {"seat": 1, "pick": 40, "choices": (8, 41, 94)}),
    ],
    ids=["rules", "deal", "move"],
)
def test_an_error_crosses_between_processes_with_its_code_and_parameters(mistake, params):
    with pytest.raises(Take6Error) as caught:
        mistake()
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ValueError)
    assert (type(copy), copy.code, str(copy), copy.params) == (type(error), error.code, str(error), params)
