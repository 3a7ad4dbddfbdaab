"""What each move was worth."""

from take6.analysis.fortune import Fortune, fortune
from take6.analysis.occasions import Occasion, occasions
from take6.analysis.options import Option, assess, prepare
from take6.analysis.traps import Trap, traps
from take6.analysis.verdicts import MISTAKE, Decision, Reason, review

__all__ = [
    "MISTAKE",
    "Decision",
    "Fortune",
    "Occasion",
    "Option",
    "Reason",
    "Trap",
    "assess",
    "fortune",
    "occasions",
    "prepare",
    "review",
    "traps",
]
