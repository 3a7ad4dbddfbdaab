"""What each move was worth."""

from take6.analysis.breakdown import ScoreBreakdown, score_breakdown
from take6.analysis.decision_points import DecisionPoint, decision_points
from take6.analysis.options import OptionValue, evaluate_options
from take6.analysis.review import Review
from take6.analysis.traps import Trap, traps
from take6.analysis.verdicts import MISTAKE, Decision, Reason, judge

__all__ = [
    "MISTAKE",
    "Decision",
    "DecisionPoint",
    "OptionValue",
    "Reason",
    "Review",
    "ScoreBreakdown",
    "Trap",
    "decision_points",
    "evaluate_options",
    "judge",
    "score_breakdown",
    "traps",
]
