"""What each of a seat's cards costs it after a move: every row that it takes is charged to the card that took it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from take6.ai.rollout_fields import TOO_LOW_NOW
from take6.analysis.options import OptionValue, cards_at_stake
from take6.rules import Card, Cards, View, bullheads, traits_of
from take6.sim.deal import Floats

_WORK = 200_000
"""For one comparison at an effort of 1. Evaluating one option with a network is one unit."""
_FEWEST_PLAYOUTS = 24
_MOST_PLAYOUTS = 1500


class CardCosts(NamedTuple):
    cards: Cards
    charges: Floats
    """The bullheads, by playout, option, card and way."""
    sixth_rows: Floats
    """By playout, option and card: the row, counted from 1, on which it was a sixth card. 0 for none, or unknown."""


def card_costs(view: View, options: Sequence[OptionValue], *, seed: int, effort: float) -> CardCosts:
    """From playouts that the options' values know nothing of. The solver's figures stand in for two equal playouts."""
    from take6.ai.rollouts import play_out_moves

    moves, cards = [option.move for option in options], cards_at_stake(view)
    if solved := [option.solved.charges for option in options if option.solved]:
        charges = np.array([solved, solved])
        return CardCosts(cards, charges, np.zeros(charges.shape[:3]))
    cards += tuple(card for move in moves if move.kind == "draft" for card in move.picks)
    playouts = range(_FEWEST_PLAYOUTS, max(round(effort * _MOST_PLAYOUTS), _FEWEST_PLAYOUTS))
    own_seed = Random(f"playouts {seed}").getrandbits(63)
    charges, rows = play_out_moves(view, moves, cards, playouts=playouts, work=round(effort * _WORK), seed=own_seed)
    for number, move in enumerate(moves):
        for card in set(view.taken) - set(move.picks):
            charges[:, number, cards.index(card), TOO_LOW_NOW] = bullheads(card)
    return CardCosts(cards, charges, rows)


def by_card(view: View, option: OptionValue, costs: CardCosts, number: int) -> dict[Card, float]:
    """For each card in the hand, what it is expected to take after the option that has this number in `costs`.

    Playouts vary more than the option's value does, so their shares are scaled to add up to it. Where cards can be
    kept, others take bullheads too, and nothing is scaled.
    """
    means = costs.charges[:, number].sum(axis=2).mean(axis=0, dtype=np.float64)
    if means.any() and not traits_of(view.rules).keeps_cards:
        means *= option.bullheads / means.sum()
    return dict(zip(view.hand, means.tolist(), strict=False))
