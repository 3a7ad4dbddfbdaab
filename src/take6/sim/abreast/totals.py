"""The ways in from Python: playouts of the first of `deals`, as the viewer sees it, added up."""

import numpy as np

from take6.rules import Rules
from take6.sim.abreast.board import OPTION, SCORES, new_board
from take6.sim.abreast.lanes import LANES, dot, everywhere, load, lower, store, where
from take6.sim.abreast.playing import deal_abreast, play_turn, set_up, turns_left
from take6.sim.compiling import compiled
from take6.sim.deal import Deals, Ints

_LANE_NUMBERS = np.arange(LANES, dtype=np.uint8)
_BASE_PLAY = frozenset({"tactical", "logic", "tournament"})


def plays_abreast(rules: Rules, *, drafting: bool) -> bool:
    return not drafting and _BASE_PLAY.issuperset(rules.variants)


@compiled
def tally_abreast(deals: Deals, viewer: int, playouts: int, tally: Ints) -> None:
    """Adds, by seat, the scores to `tally[0]`, their squares to `tally[1]` and the wins to `tally[2]`."""
    deal, board = deals[0], new_board()
    players, unseen = deal.players, set_up(board, deal, viewer)
    for done in range(0, playouts, LANES):
        deal_abreast(board, deal, viewer, unseen, False)
        for turn in range(turns_left(deal) + 1):
            play_turn(board, turn, players, 0, players)
        wanted, best = load(_LANE_NUMBERS, 0) < min(playouts - done, LANES), load(board, SCORES)
        for seat in range(1, players):
            best = lower(best, load(board, SCORES + seat))
        for seat in range(players):
            score = load(board, SCORES + seat)
            counted = where(wanted, score, 0)
            tally[0, seat] += dot(counted, everywhere(1))
            tally[1, seat] += dot(counted, counted)
            tally[2, seat] += dot(where(wanted & (score == best), 1, 0), everywhere(1))


@compiled
def add_costs_abreast(deals: Deals, seat: int, playouts: int, costs: Ints) -> None:
    """Adds the asked seat's scores to `costs`, for each card of its hand or each row."""
    deal, board = deals[0], new_board()
    players, unseen = deal.players, set_up(board, deal, seat)
    in_all = playouts * len(costs)
    for done in range(0, in_all, LANES):
        # Each option starts in the lane after the last one's, so that no lane is idle.
        first, last = done // playouts, (min(done + LANES, in_all) - 1) // playouts
        lanes, tried = load(_LANE_NUMBERS, 0), everywhere(first)
        for option in range(first + 1, last + 1):
            tried = where(lanes >= option * playouts - done, option, tried)
        store(board, OPTION, tried)
        deal_abreast(board, deal, seat, unseen, True)
        for turn in range(turns_left(deal) + 1):
            play_turn(board, turn, players, seat, 1)
        counted = where(lanes < min(in_all - done, LANES), load(board, SCORES + seat), 0)
        for option in range(first, last + 1):
            costs[option] += dot(counted, where(tried == option, 1, 0))
