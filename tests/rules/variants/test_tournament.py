import pytest

from take6.rules import DealError, Drafted, Laid, Position, Row, RulesError, ScoreSheet
from tests.rules.helpers import deal, dealt, finish_deal, happened, play, refused, start, turn

ROWS = [[11], [15], [20], [23]]
HANDS = [[2], [24], [25]]


def test_there_is_one_draft_and_a_deal_for_each_player_from_the_same_rows():
    match, drafts, layouts = start("tournament", players=4), [], set()
    while not match.finished:
        match = finish_deal(deal(match))
        drafts.append(len(happened(match, Drafted)))
        layouts.update(happened(match, Laid))
    assert drafts == [40, 0, 0, 0]
    assert len(layouts) == 1


def test_the_hands_pass_to_the_left_and_stay_public():
    match = deal(finish_deal(dealt("tournament", rows=ROWS, hands=HANDS)))
    assert match.hands == match.view().known_hands == ((25,), (2,), (24,))
    assert deal(finish_deal(match)).hands == ((24,), (25,), (2,))


def test_each_sheet_lists_a_hand_and_what_each_player_made_with_it():
    match = dealt("tournament", rows=ROWS, hands=HANDS)
    assert match.sheets[0] == ScoreSheet((2,), (0, 1, 2), ())
    match = deal(play(turn(match, 2, 24, 25), Row(0, 0)))
    assert match.sheets[0].scores == (5,)
    match = deal(play(turn(match, 25, 2, 24), Row(1, 1)))
    match = play(turn(match, 24, 25, 2), Row(2, 2))
    assert match.sheets == (
        ScoreSheet((2,), (0, 1, 2), (5, 2, 3)),
        ScoreSheet((24,), (1, 2, 0), (0, 0, 0)),
        ScoreSheet((25,), (2, 0, 1), (0, 0, 0)),
    )
    assert (match.view().sheets, match.totals, match.winners) == (match.sheets, (5, 2, 3), (1,))


def test_there_are_no_sheets_until_the_draft_is_over_and_none_in_other_games():
    assert deal(start("tournament")).sheets == ()
    assert dealt("logic", rows=ROWS, hands=HANDS).sheets == ()


@pytest.mark.parametrize("variant", ["open", "hand"])
def test_the_first_seat_moves_on_with_the_hands(variant):
    assert deal(finish_deal(deal(start("tournament", variant, players=3)))).waiting == (1,)


def test_a_hand_passes_on_as_drafted_whatever_was_kept():
    match = finish_deal(deal(start("tournament", "hand")))
    assert deal(match).hands == (match.sheets[1].cards, match.sheets[0].cards)


def test_piles_given_with_the_first_deal_do_not_come_back():
    match = dealt("tournament", rows=ROWS, hands=HANDS, piles=[[], [10], []])
    match = deal(play(turn(match, 2, 24, 25), Row(0, 0)))
    assert (match.piles, match.totals) == (((), (), ()), (5, 3, 0))


def test_a_target_is_refused():
    with refused(RulesError, "tournament_length", "A tournament has no target: it lasts one deal for each player"):
        start("tournament", target=66)


@pytest.mark.parametrize("deals", [1, 4])
def test_the_number_of_deals_can_only_be_the_number_of_players(deals):
    assert start("tournament", players=3, deals=3).rules.deal_limit(3) == 3
    with refused(RulesError, "tournament_length", f"A tournament of 3 players lasts 3 deals, not {deals}"):
        start("tournament", players=3, deals=deals)


def test_a_later_deal_takes_no_new_cards():
    match = finish_deal(dealt("tournament", rows=ROWS, hands=HANDS))
    with refused(DealError, "cards_fixed", "A tournament's later deals use the first deal's cards: give no others"):
        match.deal(Position(ROWS, HANDS))
