"""What each move was worth."""

from take6.analysis.accuracy import Accuracy
from take6.analysis.advice import Advice, advise
from take6.analysis.breakdown import ScoreBreakdown, score_breakdown
from take6.analysis.decision_points import DecisionPoint, decision_points
from take6.analysis.estimates import estimate_options
from take6.analysis.lessons import Lesson, LessonCode, Way
from take6.analysis.options import OptionValue, evaluate_options, recommended
from take6.analysis.review import Review
from take6.analysis.traps import Trap, traps
from take6.analysis.verdicts import BIG_MISTAKE, MISTAKE, Decision, judge

__all__ = [
    "BIG_MISTAKE",
    "MISTAKE",
    "Accuracy",
    "Advice",
    "Decision",
    "DecisionPoint",
    "Lesson",
    "LessonCode",
    "OptionValue",
    "Review",
    "ScoreBreakdown",
    "Trap",
    "Way",
    "advise",
    "decision_points",
    "estimate_options",
    "evaluate_options",
    "judge",
    "recommended",
    "score_breakdown",
    "traps",
]
