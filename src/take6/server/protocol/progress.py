"""What the page is told of a player's progress, puzzles and daily deal. Times are seconds since 1970."""

from typing import Annotated, Literal

from pydantic import Field

from take6.analysis import LessonCode
from take6.rooms.commands import Strict
from take6.rooms.settings import Frozen
from take6.rules import Seat
from take6.server.protocol.beats import Beat
from take6.server.protocol.study import Verdict

PUZZLE_ID = r"^([0-9a-f]{10}|[\w-]{1,64}-\d-\d{1,4}-\d{1,5})$"
"""A mined puzzle's, or a mistake's match, seat, deal and move."""
MOST_DUE_COUNTED = 20


class Summary(Frozen):
    """For the front page."""

    accuracy: float | None
    """Once there are enough games to say."""
    ready_for: str | None
    """A level of bot."""
    puzzles_due: int
    daily: Literal["new", "begun", "done"]
    streak: int


class Estimate(Frozen):
    accuracy: float
    margin: float
    """Half the width of a 95% interval."""


class ChartPoint(Frozen):
    finished_at: float
    matches: int
    accuracy: float
    """Of those matches alone."""
    recent: Estimate


class Rival(Frozen):
    name: str
    matches: int
    ahead: int
    behind: int


class LessonCost(Frozen):
    lesson: LessonCode
    mistakes: int
    bullheads: float


class Progress(Frozen):
    recent: Estimate | None
    plays_like: str | None
    """A level of bot, once there are enough games to say."""
    choices_missing: int
    unreviewed: int
    chart: list[ChartPoint]
    matches: int
    wins: int
    deals: int
    bullheads: int
    rivals: list[Rival]
    lessons: list[LessonCost]
    lesson_matches: int
    """How many of the latest matches the lessons are from."""


class Puzzle(Frozen):
    id: str
    difficulty: int | None
    """A mistake from a real match has none."""
    seat: Seat
    verdict: Verdict
    answers: list[int]
    """The places among the options that solve it."""
    log: list[Beat]
    """The deal so far."""


class PuzzleTry(Strict):
    id: Annotated[str, Field(pattern=PUZZLE_ID)]
    solved: bool


class Repetition(Frozen):
    """Of one of the player's own mistakes."""

    days_until_again: int | None
    """None once it is learned."""


class DailyResult(Frozen):
    """As in `take6.storage.daily`, like `Others`."""

    match: str | None
    bullheads: int | None
    accuracy: float | None
    grades: str | None


class Others(Frozen):
    players: int
    bullheads: float | None
    accuracy: float | None
    took_more: int
    less_accurate: int


class DailyResults(Frozen):
    own: DailyResult
    master: DailyResult
    others: Others


class Daily(Frozen):
    begun: bool
    streak: int
    results: DailyResults | None
    """Only for a player who has finished the deal."""
