"""The simulator against the engine, move for move."""

from itertools import pairwise

import numpy as np
import pytest

from take6.rules import bullheads
from take6.sim.deal import DEAL, FIRST_ROW, LENGTH, OVER, PASS
from take6.sim.views import choices_of, deal_of, move_of
from tests.rules.helpers import TABLES, playthrough, table_name, whole_hands
from tests.sim.kernels import asked_seats, make_choice, options_of

FIELDS = ("face_down", "row_cards", "rows", "hands", "hand_size", "score", "pile_size", "asks", "seen")


class Simulated:
    """A deal with a view of each field, since looking a field up costs more than a move."""

    def __init__(self, match):
        self.deals = deal_of(match.view(match.waiting[0]), hands=whole_hands(match))
        self.fields = {name: self.deals.view(DEAL)[name][0, ...] for name in FIELDS}
        self.players = len(match.players)
        for seat in range(self.players):
            cards = match.view(seat).face_down
            self.fields["face_down"][seat, : len(cards)] = cards

    def by_seat(self, name):
        return self.fields[name][: self.players].tolist()

    def standing(self):
        rows = zip(self.fields["row_cards"].tolist(), self.fields["rows"][:, LENGTH].tolist(), strict=True)
        hands = zip(self.by_seat("hands"), self.by_seat("hand_size"), strict=True)
        return {
            "rows": tuple(tuple(cards[:length]) for cards, length in rows if length),
            "hands": tuple(tuple(cards[:size]) for cards, size in hands),
            "scores": tuple(self.by_seat("score")),
            "piles": self.by_seat("pile_size"),
            "waiting": asked_seats(self.deals),
            "over": self.fields["asks"].item() == OVER,
        }


def engine_state(match):
    waiting = match.waiting
    return {
        "rows": match.rows,
        "hands": whole_hands(match),
        "scores": match.deals[-1].scores or tuple(bullheads(*pile) for pile in match.piles),
        "piles": [len(pile) for pile in match.piles],
        "waiting": waiting,
        "over": not waiting,
    }


@pytest.mark.parametrize("table", TABLES, ids=table_name)
def test_every_move_has_the_same_options_and_result_as_in_the_engine(table):
    for step, (before, after) in enumerate(pairwise(playthrough(*table))):
        if before.needs_deal:
            whole = Simulated(after)
            continue
        move, expected = after.deals[-1].moves[-1], engine_state(after)
        prompt = before.prompts[move.seat]
        # Every so often, a deal taken up from the middle has to go on in the same way.
        for deal in [whole, Simulated(before)] if step % 5 == 0 else [whole]:
            options = options_of(deal.deals, move.seat)
            offered = {choice % FIRST_ROW for choice in options if choice != PASS}
            assert offered == set(prompt.choices if prompt.most else ())
            assert (PASS in options) == (prompt.least == 0)
            for made, choice in enumerate(choices_of(move)):
                assert choice in (options_of(deal.deals, move.seat) if made else options)
                make_choice(deal.deals, move.seat, choice)
            assert deal.standing() == expected
            assert deal is whole or np.array_equal(deal.fields["seen"], whole.fields["seen"])
        assert move_of(prompt, choices_of(move)) == move
