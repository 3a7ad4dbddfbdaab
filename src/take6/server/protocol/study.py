"""What the page is told when it replays, reviews, coaches or teaches."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from take6.analysis import LessonCode, Way
from take6.records.document import SIZE_LIMIT
from take6.rooms.commands import Strict
from take6.rooms.settings import Frozen
from take6.rules import Card, Cards, RowIndex
from take6.server.protocol.beats import Beat
from take6.server.protocol.board import Board
from take6.server.protocol.messages import Token
from take6.server.protocol.prompt import Prompt

LARGEST_UPLOAD = SIZE_LIMIT
"""In bytes."""
StudyErrorReason: TypeAlias = Literal["bad_record", "too_large", "unfinished", "no_coach", "not_asked", "failed"]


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
    sixth: float
    sixth_row: RowIndex | None
    too_low: float
    risk: float
    sure_cost: int | None
    wins: bool


class Lesson(Frozen):
    """As `take6.analysis.Lesson`, with the places of the two options that it compares."""

    code: LessonCode
    worse: int
    better: int
    card: Card | None
    cost: float
    instead: float
    way: Way | None
    row: RowIndex | None


class Evaluation(Frozen):
    options: list[OptionValue]
    """Best first."""
    method: Literal["estimate", "sampled", "exact"]
    """An estimate has no chances and no lesson, and is replaced once the compiler is done."""
    lesson: Lesson | None = None


class ReviewBegan(Frozen):
    type: Literal["began"] = "began"
    decisions: int


class Verdict(Evaluation):
    type: Literal["verdict"] = "verdict"
    number: int
    position: Position
    made: int
    """A place in `options`."""
    loss: float
    grade: Literal["mistake", "big_mistake"] | None = None


class Examples(Frozen):
    """How the deal might go on after a lesson's worse move, and after its better one."""

    lines: list[list[ReplayStep]]
    taken: list[int]
    """In each, by the seat."""


class ScoreBreakdown(Frozen):
    """As `take6.analysis.ScoreBreakdown`. It ends a review."""

    type: Literal["split"] = "split"
    before: float
    par: float
    hand: float
    choices: float
    table: float
    accuracy: float | None
    at_stake: float
    """The deal's weight in the accuracy of the match."""


class AskCoach(Strict):
    code: Annotated[str, Field(max_length=16)]
    token: Token
    wait: bool = False
    """Whether to wait for the compiler, and not answer with an estimate."""


class Advice(Evaluation):
    prompt: int


class ExerciseState(Frozen):
    """The table after the learner's picks so far, and the beats that the last of them brought."""

    board: Board
    hand: Cards
    prompt: Prompt | None
    beats: list[Beat]
    passed: bool


class RecordFault(Frozen):
    """The same fault, for the page to word in other languages. The deal and the move count from 1."""

    kind: Literal["not_a_record", "newer", "contents"]
    deal: int | None
    move: int | None


class StudyErrorBody(Frozen):
    """Why a request was refused. `detail` is in English, and names the fault in a record."""

    reason: StudyErrorReason
    detail: str
    fault: RecordFault | None = None


class StudyError(Exception):
    def __init__(self, reason: StudyErrorReason, detail: str, fault: RecordFault | None = None) -> None:
        super().__init__(reason, detail, fault)
        self.body = StudyErrorBody(reason=reason, detail=detail, fault=fault)


ReviewLine: TypeAlias = Annotated[ReviewBegan | Verdict | ScoreBreakdown, Field(discriminator="type")]
