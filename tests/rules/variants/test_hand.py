import pytest

from take6.rules import DealError, IllegalMoveError, Keep, Kept, Pass, Play, Prompt, Row, TurnBegan, bullheads
from tests.rules.helpers import dealt, finish_deal, happened, play, refused, shuffled, start

FULL = (17, 20, 22, 25, 26)
ROWS = [FULL, [38], [59], [81]]


def holding(*hand, pile=()):
    """Ann is to play from this hand. Bo holds 1 and 55."""
    return dealt("hand", rows=ROWS, hands=[hand, [1, 55]], piles=[pile, []])


def test_hands_have_fourteen_cards():
    assert [len(hand) for hand in shuffled(start("hand", players=7)).hands] == [14] * 7


def test_turns_run_clockwise_from_the_first_seat_of_each_deal():
    match = start("hand", players=3, deals=2)
    for order in ([0, 1, 2, 0], [1, 2, 0, 1]):
        match = finish_deal(shuffled(match))
        assert [event.leader for event in happened(match, TurnBegan)][:4] == order


def test_a_card_is_placed_at_once_and_a_second_is_optional():
    match = play(holding(40, 41, 42), Play(0, [40]))
    assert match.rows[1] == (38, 40)
    assert match.prompts[0].options == (Pass(0), Play(0, [41]), Play(0, [42]))
    assert play(match, Pass(0)).waiting == (1,)


def test_there_is_no_third_card():
    assert play(holding(40, 41, 42), Play(0, [40]), Play(0, [41])).waiting == (1,)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Pass(0), "Ann can't pass: the move takes exactly 1 of 40, 41"),
        (Play(0, [40, 41]), "Ann can't play 40, 41: the move takes exactly 1 of 40, 41"),
    ],
)
def test_a_turn_starts_with_exactly_one_card(move, message):
    with refused(IllegalMoveError, "wrong_count", message):
        holding(40, 41).play(move)


def test_playing_no_card_is_not_a_pass():
    with refused(IllegalMoveError, "wrong_kind", "Ann can't play nothing now, and is to play a card or pass: 41"):
        play(holding(40, 41), Play(0, [40]), Play(0, []))


@pytest.mark.parametrize(("kept", "piled"), [((), FULL), ((20, 22), (17, 25, 26)), (FULL, ())])
def test_any_part_of_a_taken_row_may_be_kept_and_the_rest_is_piled(kept, piled):
    match = play(holding(28, 90), Play(0, [28]))
    assert (len(match.prompts[0].options), match.view().taken) == (32, FULL)
    match, events = match.play(Keep(0, kept))
    assert events == (Kept(0, kept, piled),)
    assert (match.hands[0], match.piles[0]) == ((*kept, 90), piled)


def test_even_a_row_of_one_card_may_be_kept():
    match = play(holding(4, 90), Play(0, [4]), Row(0, 2))
    assert match.prompts[0].options == (Keep(0, []), Keep(0, [59]))


def test_a_row_taken_by_the_second_card_may_be_kept_too():
    assert play(holding(28, 90), Play(0, [90]), Play(0, [28])).prompts[0].kind == "keep"


def test_only_taken_cards_can_be_kept():
    with refused(IllegalMoveError, "not_offered", "Ann can't keep 28: the taken cards are 17, 20, 22, 25, 26"):
        play(holding(28, 90), Play(0, [28]), Keep(0, [28]))


def test_everyone_knows_the_kept_cards_and_no_others():
    assert play(holding(28, 90), Play(0, [28]), Keep(0, [22])).view(1).known_hands == ((22,), ())


def test_the_second_card_may_be_one_just_kept():
    assert play(holding(4, 90), Play(0, [4]), Row(0, 2), Keep(0, [59]), Play(0, [59])).rows[1] == (38, 59)


def test_a_hand_holds_at_most_sixteen_cards():
    match = play(holding(28, *range(90, 104)), Play(0, [28]))
    assert match.prompts[0] == Prompt(0, "keep", FULL, least=0, most=2)
    assert len(play(match, Keep(0, [17, 20])).hands[0]) == 16
    with refused(IllegalMoveError, "wrong_count", "Ann can't keep 17, 20, 22: the hand has room for 2"):
        match.play(Keep(0, [17, 20, 22]))


@pytest.mark.parametrize("size", [0, 17])
def test_a_position_needs_hands_of_one_to_sixteen_cards(size):
    with refused(DealError, "hand_sizes", f"Each hand holds 1 to 16 cards, not {size}, 2"):
        holding(*range(85, 85 + size))


def test_an_empty_hand_ends_the_deal_at_once_and_the_other_hands_count_twice():
    match = play(holding(40, 41, pile=[10]), Play(0, [40]), Play(0, [41]))
    assert (match.finished, match.totals) == (True, (3, 16))
    assert match.view().known_hands == ((), (1, 55))


def test_a_hand_that_is_empty_after_the_first_card_ends_the_turn():
    assert play(holding(40), Play(0, [40])).finished
    assert play(holding(28), Play(0, [28]), Keep(0, [])).totals == (12, 16)


def test_keeping_a_card_stays_in_the_deal():
    match = play(holding(28), Play(0, [28]), Keep(0, [22]))
    assert match.prompts[0].options == (Pass(0), Play(0, [22]))
    assert play(match, Pass(0)).waiting == (1,)


@pytest.mark.parametrize(("kept", "finished"), [([22], False), ([], True)])
def test_a_pile_of_21_cards_ends_the_deal_and_one_of_20_does_not(kept, finished):
    match = play(holding(28, 90, pile=range(60, 76)), Play(0, [28]), Keep(0, kept), Pass(0))
    assert bullheads(*match.piles[0]) > 21
    assert (len(match.piles[0]), match.finished) == (21 - len(kept), finished)


def test_a_pile_over_the_limit_still_leaves_the_second_card():
    match = play(holding(28, 90, 91, pile=range(60, 76)), Play(0, [28]), Keep(0, []))
    match = play(match, Play(0, [90]))
    assert (match.finished, match.totals) == (True, (bullheads(*range(60, 76), *FULL) + 2, 16))


def test_a_position_with_a_pile_over_the_limit_goes_on_until_its_owner_has_played():
    match = dealt("hand", rows=ROWS, hands=[[40, 41], [90, 91]], piles=[[], range(60, 81)])
    match = play(match, Play(0, [40]), Pass(0))
    assert match.waiting == (1,)
    assert play(match, Play(1, [90]), Pass(1)).finished


def stalling(match):
    """One card a turn, keeping all that it takes: a low one while the hand is short, and otherwise a high one."""
    (prompt,) = match.prompts.values()
    if prompt.kind != "play":
        return prompt.move(*prompt.choices[: prompt.most])
    return prompt.move(prompt.choices[0 if len(prompt.choices) < 6 else -1]) if prompt.least else prompt.move()


@pytest.mark.parametrize("players", [2, 3])
def test_players_who_keep_everything_stop_after_fifty_turns_each(players):
    hands = [range(1 + seat, 1 + 6 * players, players) for seat in range(players)]
    match = dealt("hand", rows=[[101], [102], [103], [104]], hands=hands)
    while match.waiting and len(match.deals[0].moves) < 1000:
        match = play(match, stalling(match))
    assert match.finished
    assert [event.leader for event in happened(match, TurnBegan)] == list(range(players)) * 50
    assert all(match.hands)
    assert max(map(len, match.piles)) <= 20
    assert match.totals == tuple(bullheads(*p, *h, *h) for p, h in zip(match.piles, match.hands, strict=True))
