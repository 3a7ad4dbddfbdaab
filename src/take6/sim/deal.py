"""A deal of any rule set, as one NumPy record that kernels change in place and copy by assignment."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from take6.rules import Rules, Traits, bullheads, traits_of
from take6.rules.cards import DECK, FULL_ROW, ROW_COUNT
from take6.rules.ruleset import MOST_PLAYERS
from take6.rules.variants.hand import Hand
from take6.sim.simulation import SimulationError

Deal: TypeAlias = Any
"""A record of the type `DEAL`, whose fields a type checker can't see."""
Deals: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]

SIMULATED_VARIANTS = frozenset({"tactical", "logic", "tournament", "expert", "open", "speed", "hand"})
"""The variants that the kernels implement. Any other is refused, since its traits may not show what it changes."""

CARDS = len(DECK)
HAND_LIMIT = Hand.hand_limit
PILE_LIMIT = Hand.pile_limit
HAND_PENALTY = Hand.hand_penalty
BULLHEADS = np.array([0, *map(bullheads, DECK)], np.int16)

# How a turn runs. These index an observation of `take6_v0`, so there can be no more of them.
BASE, OPEN, SPEED, HAND = range(4)
# What a deal asks.
PLAY, ROW, FIRST, KEEP, DRAFT, OVER = range(6)
# A choice is one number: a card, a row from `FIRST_ROW` on, or `PASS`, which also ends the keeping of cards.
# So a move of several cards is several choices.
PASS = 0
FIRST_ROW = CARDS + 1
CHOICES = FIRST_ROW + ROW_COUNT
NOBODY = NO_ROW = -1
TOO_LOW, SIXTH = range(2)
# The columns of `rows`: a row's first and last card, its length, and its bullheads.
START, END, LENGTH, COST = range(4)

# Single numbers are 64 bits wide, as Python's are in Numba, or kernels would be compiled once for each width.
DEAL = np.dtype(
    [
        ("rng", np.uint64),  # The generator's state. Copies of a deal draw the same random numbers.
        ("players", np.int64),
        ("lowest", np.int64),
        ("highest", np.int64),
        ("full_hand", np.int64),
        ("turn_rule", np.int64),
        ("hands_public", np.bool_),
        ("expert", np.bool_),
        ("first_seat", np.int64),
        ("turn", np.int64),
        ("stage", np.int64),  # Grows with each drafted card and each turn.
        ("asks", np.int64),  # The kind of prompt, or `OVER`.
        ("seat", np.int64),  # The seat that is asked; where all choose at once, the first that has yet to.
        ("placer", np.int64),  # In speed, the seat that has said which of its cards goes first.
        ("played", np.int64),  # In hand, the cards played in this turn.
        ("rows", np.int16, (ROW_COUNT, 4)),
        ("row_cards", np.int16, (ROW_COUNT, FULL_ROW)),
        ("hands", np.int16, (MOST_PLAYERS, HAND_LIMIT)),  # Ascending, face-down cards included.
        ("hand_size", np.int16, MOST_PLAYERS),
        ("face_down", np.int16, (MOST_PLAYERS, 2)),
        ("face_up", np.int16, (MOST_PLAYERS, 2)),  # In the order of placing.
        ("pile_size", np.int16, MOST_PLAYERS),
        ("score", np.int16, MOST_PLAYERS),
        ("takes", np.int16, (MOST_PLAYERS, 2)),  # By `TOO_LOW` and `SIXTH`: the last row so taken, from 1.
        ("offered", np.int16, CARDS),  # The cards still to be drafted, or those of a taken row that may be kept.
        ("offered_size", np.int64),
        ("seen", np.uint8, CARDS + 1),  # Whether everyone knows where a card is.
        ("noise", np.float32, MOST_PLAYERS),  # For the learned player: 0 is good play, and 1 random play.
        ("style", np.uint8, MOST_PLAYERS),  # For the learned player: see `take6.ai.styles`.
    ],
    align=True,
)


def undealt(rules: Rules, players: int, count: int = 1) -> Deals:
    """Deals that know their rules and have no cards yet.

    Raises `RulesError` if the rules don't suit the players, and `SimulationError` for a variant that no kernel plays.
    """
    for variant in rules.variants:
        if variant not in SIMULATED_VARIANTS:
            raise SimulationError("unknown_variant", f"The simulator can't play the {variant} variant", variant=variant)
    deck, traits = rules.deck(players), traits_of(rules)
    deals = np.zeros(count, np.dtype((np.record, DEAL)))
    deals["players"], deals["lowest"], deals["highest"] = players, deck[0], deck[-1]
    deals["full_hand"], deals["turn_rule"] = traits.hand_size, _turn_rule(traits)
    deals["hands_public"], deals["expert"] = traits.drafts, traits.both_ends
    deals["asks"] = OVER
    return deals


def _turn_rule(traits: Traits) -> int:
    if traits.plays_face_up:
        return HAND if traits.one_seat_a_turn else OPEN
    return SPEED if traits.cards_a_turn == 2 else BASE
