"""A deal's score, split into skill and luck."""

from collections.abc import Sequence
from typing import NamedTuple

from take6.analysis.verdicts import Decision


class ScoreBreakdown(NamedTuple):
    """Bullheads that add up to the score. Less is better, so good luck is negative."""

    before: float
    """What the seat had taken before its first choice: a position's pile, or a stand-in's doing."""
    par: float
    """What a good player could expect in another seat of this deal."""
    hand: float
    """The luck of the cards dealt: what a good player could expect with them, over par."""
    choices: float
    """What the seat's own choices lost against the best ones."""
    table: float
    """The luck of what the others then played, a stand-in for this seat included."""


def score_breakdown(decisions: Sequence[Decision], score: int | None) -> ScoreBreakdown:
    """From all of one seat's decisions in a deal, in their order, and its score for that deal.

    An unfinished deal has no score, so its parts add up to the score that the seat could expect after its last choice.
    """
    if not decisions:
        return ScoreBreakdown(score or 0, 0.0, 0.0, 0.0, 0.0)
    first, last = decisions[0], decisions[-1]
    total = last.taken + last.made.bullheads if score is None else score
    expected, par = first.best.bullheads, first.best.rivals
    lost = sum(decision.loss for decision in decisions)
    return ScoreBreakdown(first.taken, par, expected - par, lost, total - first.taken - expected - lost)
