"""How one person did in a match: their accuracy, their luck and their mistakes."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from take6.analysis.accuracy import Accuracy
from take6.analysis.breakdown import score_breakdown
from take6.analysis.lessons import LessonCode
from take6.analysis.verdicts import BIG_MISTAKE, Decision
from take6.rules import Match


class Mistake(NamedTuple):
    deal: int
    move: int
    """Its place among the deal's moves."""
    lesson: LessonCode
    loss: float


class Performance(NamedTuple):
    accuracy: Accuracy
    luck: float
    """The bullheads that the cards and the others' play spared the seat. Bad luck is negative."""
    mistakes: list[Mistake]
    grades: str
    """A digit for each choice: 0 for a sound one, 1 for a mistake and 2 for a big one."""


def performance_of(match: Match, decisions: Sequence[Decision], counted: Collection[tuple[int, int]]) -> Performance:
    """`decisions` are all of the seat's in the deals that the person played. `counted` has the deal and the place of
    each move that was their own, unaided choice.
    """
    own = [decision for decision in decisions if (decision.deal, decision.index) in counted]
    luck = 0.0
    for deal, grouped in groupby(decisions, attrgetter("deal")):
        in_deal, scores = list(grouped), match.deals[deal].scores
        parts = score_breakdown(in_deal, scores[in_deal[0].move.seat] if scores else None)
        luck -= parts.hand + parts.table
    mistakes = [Mistake(each.deal, each.index, each.lesson.code, each.loss) for each in own if each.lesson]
    grades = "".join(str(each.mistake * (1 + (each.loss >= BIG_MISTAKE))) for each in own)
    return Performance(Accuracy.of(own), luck, mistakes, grades)
