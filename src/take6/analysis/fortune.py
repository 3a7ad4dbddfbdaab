"""A deal's score, split into skill and luck."""

from collections.abc import Sequence
from typing import NamedTuple

from take6.analysis.verdicts import Decision


class Fortune(NamedTuple):
    """Bullheads that add up to the score. Less is better, so good luck is negative."""

    par: float
    """What a good player could expect in another seat of this deal."""
    hand: float
    """The luck of the cards dealt: what a good player could expect with them, over par."""
    choices: float
    """What the seat's own choices lost against the best ones."""
    table: float
    """The luck of what the others then played."""


def fortune(decisions: Sequence[Decision], score: int) -> Fortune:
    """From all of one seat's decisions in a deal, and the bullheads that it took from the first of them on."""
    if not decisions:
        return Fortune(score, 0.0, 0.0, 0.0)
    opening, lost = decisions[0].best, sum(decision.loss for decision in decisions)
    return Fortune(opening.rivals, opening.bullheads - opening.rivals, lost, score - opening.bullheads - lost)
