"""What whole moves cost, from playouts to the end of the deal. They owe nothing to the value network."""

from collections.abc import Sequence

import numpy as np

from take6.ai.rollouts import play_out_moves
from take6.rules import Move, View, bullheads
from take6.sim.deal import Floats


def playout_costs(view: View, moves: Sequence[Move], *, playouts: int, seed: int) -> Floats:
    """The bullheads that the seat goes on to take, by playout and move. All moves meet the same hidden cards."""
    deck = view.rules.deck(len(view.players))
    charges, _ = play_out_moves(view, moves, deck, playouts=range(playouts, playouts), work=0, seed=seed)
    # A row that is already taken is charged to no card.
    piled = np.array([bullheads(*set(view.taken) - set(move.picks)) for move in moves], np.float32)
    costs: Floats = charges.sum(axis=(2, 3)) + piled
    return costs
