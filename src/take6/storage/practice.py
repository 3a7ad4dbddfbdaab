"""A player's practice: when each of their mistakes comes back, and which mined puzzles they have tried."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Engine, Select, delete, func, select, update

from take6.analysis import LessonCode
from take6.analysis.stored import VERSION
from take6.players.practice import due_again
from take6.rooms.state import Key
from take6.rules import Seat
from take6.storage.database import insert_if_new, reading, writing
from take6.storage.schema import mistakes, puzzle_tries, review_queue


class MoveId(NamedTuple):
    match: str
    seat: Seat
    deal: int
    move: int


class PracticeStore:
    """Every method takes all of one player's keys."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def count_due(self, keys: Sequence[Key], now: float, most: int) -> int:
        with reading(self._engine) as connection:
            return connection.execute(
                select(func.count()).select_from(_due(keys, now).limit(most).subquery())
            ).scalar_one()

    def next_due(self, keys: Sequence[Key], lesson: LessonCode | None, now: float) -> MoveId | None:
        """The one that fell due last, so that a long backlog hides neither today's mistakes nor a repetition."""
        due = _due(keys, now) if lesson is None else _due(keys, now).where(mistakes.c.lesson == lesson)
        with reading(self._engine) as connection:
            row = connection.execute(due.order_by(mistakes.c.due_at.desc(), mistakes.c.loss.desc()).limit(1)).first()
        return MoveId(*row) if row else None

    def note_repetition(self, keys: Sequence[Key], move: MoveId, solved: bool, now: float) -> int | None:
        """Returns how often in a row it has now been solved. None unless it is the player's and was due."""
        due = update(mistakes).filter_by(**move._asdict()).where(mistakes.c.key.in_(keys), mistakes.c.due_at <= now)
        counted = due.values(solved_in_a_row=mistakes.c.solved_in_a_row + 1 if solved else 0)
        with writing(self._engine) as connection:
            in_a_row: int | None = connection.scalar(counted.returning(mistakes.c.solved_in_a_row))
            if in_a_row is not None:
                connection.execute(due.values(due_at=due_again(in_a_row, now)))
        return in_a_row

    def tried(self, keys: Sequence[Key]) -> dict[str, bool]:
        """By mined puzzle, oldest first, whether it was solved."""
        query = select(puzzle_tries.c.puzzle, puzzle_tries.c.solved).where(puzzle_tries.c.key.in_(keys))
        with reading(self._engine) as connection:
            return {row.puzzle: row.solved for row in connection.execute(query.order_by(puzzle_tries.c.at))}

    def note_try(self, keys: Sequence[Key], puzzle: str, solved: bool, now: float) -> None:
        with writing(self._engine) as connection:
            connection.execute(
                delete(puzzle_tries).where(puzzle_tries.c.key.in_(keys), puzzle_tries.c.puzzle == puzzle)
            )
            connection.execute(
                insert_if_new(connection, puzzle_tries).values(key=keys[0], puzzle=puzzle, solved=solved, at=now)
            )

    def erase(self, keys: Sequence[Key]) -> None:
        """Their mistakes go with their matches."""
        with writing(self._engine) as connection:
            connection.execute(delete(puzzle_tries).where(puzzle_tries.c.key.in_(keys)))


def _due(keys: Sequence[Key], now: float) -> Select[str, int, int, int]:
    """A mistake whose review is out of date waits for the new one."""
    query = select(mistakes.c.match, mistakes.c.seat, mistakes.c.deal, mistakes.c.move)
    query = query.join(review_queue, review_queue.c.match == mistakes.c.match).where(review_queue.c.version == VERSION)
    return query.where(mistakes.c.key.in_(keys), mistakes.c.due_at <= now)
