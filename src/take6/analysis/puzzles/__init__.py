"""The puzzles that `python -m training.puzzles` has mined from bots' games."""

import gzip
import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from take6.analysis.lessons import LessonCode

SHIPPED = Path(__file__).with_name("mined.jsonl.gz")
HARDEST = 3


class Puzzle(NamedTuple):
    id: str
    """From its record, so that its link lasts."""
    lesson: LessonCode
    difficulty: int
    """From 1 to `HARDEST`."""
    plain: bool
    """Whether it is offered to someone who asks for no lesson. Those have the base game's rules, with either deck."""
    record: str
    """It ends with the wrong move that the lesson is about."""
    decision: str
    """The verdict on that move, from `dump_decisions`."""


@cache
def shipped_puzzles() -> Mapping[str, Puzzle]:
    return load_puzzles(SHIPPED)


def load_puzzles(path: Path) -> dict[str, Puzzle]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return {puzzle.id: puzzle for puzzle in (Puzzle(**json.loads(line)) for line in lines)}


def save_puzzles(puzzles: Iterable[Puzzle], path: Path) -> None:
    """The file is replaced whole or not at all."""
    text, partial = "".join(json.dumps(puzzle._asdict()) + "\n" for puzzle in puzzles), path.with_suffix(".part")
    partial.write_bytes(gzip.compress(text.encode(), mtime=0))
    partial.replace(path)
