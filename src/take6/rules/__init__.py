"""The game: immutable, pure, and built on the standard library alone."""

from take6.rules.cards import Card, Cards, RowIndex, Rows, Seat, bullheads
from take6.rules.dealing import ScoreSheet
from take6.rules.errors import DealError, IllegalMoveError, RulesError, Take6Error
from take6.rules.events import (
    Began,
    Chose,
    Drafted,
    Event,
    Events,
    Kept,
    Laid,
    Passed,
    Placed,
    Played,
    Revealed,
    Scored,
    Took,
    TurnBegan,
)
from take6.rules.match import DealHistory, Match, prompt_for
from take6.rules.moves import Draft, First, Keep, Move, Pass, Play, Row
from take6.rules.placing import Landing
from take6.rules.position import Position
from take6.rules.prompts import Prompt, accept
from take6.rules.ruleset import Rules
from take6.rules.traits import Traits, traits_of
from take6.rules.variants import VARIANTS
from take6.rules.view import View

__all__ = [
    "VARIANTS",
    "Began",
    "Card",
    "Cards",
    "Chose",
    "DealError",
    "DealHistory",
    "Draft",
    "Drafted",
    "Event",
    "Events",
    "First",
    "IllegalMoveError",
    "Keep",
    "Kept",
    "Laid",
    "Landing",
    "Match",
    "Move",
    "Pass",
    "Passed",
    "Placed",
    "Play",
    "Played",
    "Position",
    "Prompt",
    "Revealed",
    "Row",
    "RowIndex",
    "Rows",
    "Rules",
    "RulesError",
    "ScoreSheet",
    "Scored",
    "Seat",
    "Take6Error",
    "Took",
    "Traits",
    "TurnBegan",
    "View",
    "accept",
    "bullheads",
    "prompt_for",
    "traits_of",
]
