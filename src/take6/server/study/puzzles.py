"""The jobs that turn a stored mistake or a mined puzzle into what the page shows."""

from typing import NamedTuple

from take6.analysis import MISTAKE, Decision, decision_points
from take6.analysis.options import OptionValue, recommended, win_chance_lost
from take6.analysis.stored import load_decisions
from take6.records import parse_record
from take6.rooms import pacing
from take6.rules import View
from take6.server.protocol.beats import shown
from take6.server.protocol.progress import Puzzle
from take6.server.protocol.study import Examples
from take6.server.study.jobs import examples_for, verdict_of


class PuzzleSource(NamedTuple):
    id: str
    difficulty: int | None
    record: bytes
    decisions: str
    """Stored ones, among which is the mistake."""
    move: int | None = None
    """The mistake's place among its deal's moves, unless it is the only decision."""


def puzzle(source: PuzzleSource) -> Puzzle | None:
    """None if that move is no mistake."""
    if (found := _mistake(source)) is None:
        return None
    view, mistake = found
    assert view.seat is not None
    verdict = verdict_of(view, mistake, 0)
    answers = {option.move.picks for option in mistake.options if _solves(option, mistake)}
    close = [place for place, option in enumerate(verdict.options) if tuple(option.picks) in answers]
    log = list(shown(pacing.beats(view.history[-1], 0, 0.0), view.rules))
    return Puzzle(id=source.id, difficulty=source.difficulty, seat=view.seat, verdict=verdict, answers=close, log=log)


def _solves(option: OptionValue, mistake: Decision) -> bool:
    """It wins the match, or it is near the best, if need be after what it costs the rivals."""
    best = recommended(mistake.options)
    if option == mistake.made or best.wins or win_chance_lost(option, mistake.options):
        return option.wins
    return option.bullheads - best.bullheads - max(option.rivals - best.rivals, 0) < MISTAKE / 2


def examples(source: PuzzleSource) -> Examples | None:
    return examples_for(*found) if (found := _mistake(source)) else None


def _mistake(source: PuzzleSource) -> tuple[View, Decision] | None:
    stored = load_decisions(source.decisions)
    mistake = next((each for each in stored if each.mistake and source.move in (None, each.index)), None)
    if mistake is None:
        return None
    points = decision_points(parse_record(source.record), seat=mistake.move.seat, deal=mistake.deal)
    return next(point.view for point in points if point.place == mistake.index), mistake
