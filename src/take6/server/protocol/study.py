"""What the page is told when it replays, reviews, coaches or teaches."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from take6.analysis import Reason
from take6.rooms.commands import Strict
from take6.rooms.settings import Frozen
from take6.rules import Cards, RowIndex
from take6.server.protocol.beats import Beat
from take6.server.protocol.board import Board
from take6.server.protocol.messages import Token
from take6.server.protocol.you import Prompt

LARGEST_UPLOAD = 500_000
"""In bytes."""
StudyErrorReason: TypeAlias = Literal["bad_record", "too_large", "unfinished", "no_coach", "not_asked"]


class ReplayStep(Frozen):
    """The board before a drafted card or a turn, with all hands shown, and the beats that lead to the next step."""

    board: Board
    beats: list[Beat]


class Replay(Frozen):
    deals: int
    stops: list[ReplayStep]


class Position(Frozen):
    """What one seat sees when it is asked."""

    board: Board
    hand: Cards
    prompt: Prompt


class OptionValue(Frozen):
    """As `take6.analysis.OptionValue`."""

    picks: tuple[int, ...]
    bullheads: float
    later: float
    this_turn: float
    sixth: float
    sixth_row: RowIndex | None
    too_low: float


class ReviewBegan(Frozen):
    type: Literal["began"] = "began"
    decisions: int
    compiling: bool


class Verdict(Frozen):
    type: Literal["verdict"] = "verdict"
    position: Position
    options: list[OptionValue]
    """Best first."""
    made: int
    """A place in `options`."""
    mistake: Reason | None


class ScoreBreakdown(Frozen):
    """As `take6.analysis.ScoreBreakdown`. It ends a review."""

    type: Literal["split"] = "split"
    before: float
    par: float
    hand: float
    choices: float
    table: float


class AskCoach(Strict):
    code: Annotated[str, Field(max_length=16)]
    token: Token


class Advice(Frozen):
    prompt: int
    options: list[OptionValue]
    """Best first."""


class ExerciseState(Frozen):
    """The table after the learner's picks so far, and the beats that the last of them brought."""

    board: Board
    hand: Cards
    prompt: Prompt | None
    beats: list[Beat]
    passed: bool


class StudyErrorBody(Frozen):
    """Why a request was refused. `detail` is in English, and names the fault in a record."""

    reason: StudyErrorReason
    detail: str


class StudyError(Exception):
    def __init__(self, reason: StudyErrorReason, detail: str) -> None:
        super().__init__(reason, detail)
        self.body = StudyErrorBody(reason=reason, detail=detail)


ReviewLine: TypeAlias = Annotated[ReviewBegan | Verdict | ScoreBreakdown, Field(discriminator="type")]
