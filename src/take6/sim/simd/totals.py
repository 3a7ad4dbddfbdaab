"""The entry points from Python: playouts of `deals[0]`, as the viewer sees it, added up."""

import numpy as np

from take6.rules import Rules
from take6.sim.compiling import compiled
from take6.sim.deal import Deals, Ints
from take6.sim.simd.memory import OPTION, SCORES, new_memory
from take6.sim.simd.playing import deal_simd, play_turn, set_up, turns_left
from take6.sim.simd.vectors import LANES, dot, load, minimum, splat, store, where

_LANE_NUMBERS = np.arange(LANES, dtype=np.uint8)
_BASE_PLAY = frozenset({"tactical", "logic", "tournament"})


def supports_simd(rules: Rules, *, drafting: bool) -> bool:
    return not drafting and _BASE_PLAY.issuperset(rules.variants)


@compiled
def tally_simd(deals: Deals, viewer: int, playouts: int, tally: Ints) -> None:
    """Adds, by seat, the scores to `tally[0]`, their squares to `tally[1]` and the wins to `tally[2]`."""
    deal, memory = deals[0], new_memory()
    players, unseen = deal.players, set_up(memory, deal, viewer)
    for done in range(0, playouts, LANES):
        deal_simd(memory, deal, viewer, unseen, False)
        for turn in range(turns_left(deal) + 1):
            play_turn(memory, turn, players, 0, players)
        wanted, best = load(_LANE_NUMBERS, 0) < min(playouts - done, LANES), load(memory, SCORES)
        for seat in range(1, players):
            best = minimum(best, load(memory, SCORES + seat))
        for seat in range(players):
            score = load(memory, SCORES + seat)
            counted = where(wanted, score, 0)
            tally[0, seat] += dot(counted, splat(1))
            tally[1, seat] += dot(counted, counted)
            tally[2, seat] += dot(where(wanted & (score == best), 1, 0), splat(1))


@compiled
def add_costs_simd(deals: Deals, seat: int, playouts: int, costs: Ints) -> None:
    """Adds the asked seat's scores to `costs`, for each card of its hand or each row."""
    deal, memory = deals[0], new_memory()
    players, unseen = deal.players, set_up(memory, deal, seat)
    in_all = playouts * len(costs)
    for done in range(0, in_all, LANES):
        # Each option starts in the lane after the last one's, so that no lane is idle.
        first, last = done // playouts, (min(done + LANES, in_all) - 1) // playouts
        lanes, tried = load(_LANE_NUMBERS, 0), splat(first)
        for option in range(first + 1, last + 1):
            tried = where(lanes >= option * playouts - done, option, tried)
        store(memory, OPTION, tried)
        deal_simd(memory, deal, seat, unseen, True)
        for turn in range(turns_left(deal) + 1):
            play_turn(memory, turn, players, seat, 1)
        counted = where(lanes < min(in_all - done, LANES), load(memory, SCORES + seat), 0)
        for option in range(first, last + 1):
            costs[option] += dot(counted, where(tried == option, 1, 0))
