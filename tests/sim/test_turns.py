"""The simulator against the engine, move for move."""

from itertools import pairwise

import pytest

from take6.rules import bullheads
from take6.sim.deal import LENGTH, OVER, PASS
from take6.sim.turns import is_asked
from take6.sim.views import choices_of, deal_of, move_of
from tests.rules.helpers import TABLES, playthrough, table_name
from tests.sim.kernels import make_choice, options_of


def true_deal(match):
    """The simulator's deal, hidden cards included."""
    deals = deal_of(match.view(match.waiting[0]), hands=match._deal.hands)
    for seat, cards in enumerate(match._deal.face_down):
        deals[0].face_down[seat, : len(cards)] = cards
    return deals


def standing(deals):
    deal = deals[0]
    seats, rows = range(deal.players), zip(deal.row_cards, deal.rows[:, LENGTH], strict=True)
    return {
        "rows": tuple(tuple(cards[:length].tolist()) for cards, length in rows if length),
        "hands": tuple(tuple(deal.hands[seat, : deal.hand_size[seat]].tolist()) for seat in seats),
        "scores": tuple(deal.score[: deal.players].tolist()),
        "piles": deal.pile_size[: deal.players].tolist(),
        "waiting": tuple(seat for seat in seats if is_asked(deal, seat)),
    }


def engine_standing(match):
    return {
        "rows": match.rows,
        "hands": match._deal.hands,
        "scores": match.deals[-1].scores or tuple(bullheads(*pile) for pile in match.piles),
        "piles": [len(pile) for pile in match.piles],
        "waiting": match.waiting,
    }


@pytest.mark.parametrize("table", TABLES, ids=table_name)
def test_every_move_has_the_same_options_and_result_as_in_the_engine(table):
    states = playthrough(*table)
    for step, (before, after) in enumerate(pairwise(states)):
        if before.needs_deal:
            deals = true_deal(after)
            continue
        move = after._deal.moves[-1]
        prompt = before.prompts[move.seat]
        # Every so often, a deal taken up from the middle has to go on in the same way.
        running = [deals, true_deal(before)] if step % 5 == 0 else [deals]
        for deal in running:
            offered = {choice % 105 for choice in options_of(deal, move.seat) if choice != PASS}
            assert offered == set(prompt.choices if prompt.most else ())
            assert (PASS in options_of(deal, move.seat)) == (prompt.least == 0)
            for choice in choices_of(move):
                assert choice in options_of(deal, move.seat)
                make_choice(deal, move.seat, choice)
            assert standing(deal) == engine_standing(after)
            assert (deal[0].asks == OVER) == (not after.waiting)
            assert (deal[0].seen == deals[0].seen).all()
        assert move_of(prompt, choices_of(move)) == move
