"""Sums over a player's matches. The database adds them up, so that many matches make no long answer."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, Integer, Select, cast, func, select

from take6.analysis import Accuracy, LessonCode
from take6.players.progress import LATEST_MATCHES, Period
from take6.rooms.state import Key
from take6.storage.database import parse_undamaged, reading
from take6.storage.schema import aliases, matches, mistakes, participants, review_queue

MOST_PERIODS = 50
MOST_RIVALS = 10
_SUMS = [participants.c[name] for name in Accuracy._fields]


class Totals(NamedTuple):
    """Of the matches that the player ended."""

    matches: int
    wins: int
    deals: int
    bullheads: int


class Rival(NamedTuple):
    name: str
    matches: int
    ahead: int
    """The matches in which the player took fewer bullheads than the rival did."""
    behind: int


class LessonCost(NamedTuple):
    lesson: LessonCode
    mistakes: int
    bullheads: float


class ProgressStore:
    """Every method takes all of one player's keys."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def latest(self, keys: Sequence[Key]) -> list[Accuracy]:
        """Of the latest reviewed matches, the latest first."""
        with reading(self._engine) as connection:
            return [Accuracy(*row) for row in connection.execute(_latest(keys).with_only_columns(*_SUMS))]

    def periods(self, keys: Sequence[Key]) -> list[Period]:
        """All the reviewed matches, in equal runs, the earliest first."""
        number = func.ntile(MOST_PERIODS).over(order_by=participants.c.finished_at).label("period")
        rows = select(number, participants.c.finished_at, *_SUMS).where(*_reviewed(keys)).subquery()
        query = select(
            func.max(rows.c.finished_at), func.count(), *(func.sum(rows.c[name]) for name in Accuracy._fields)
        )
        with reading(self._engine) as connection:
            found = connection.execute(query.group_by(rows.c.period).order_by(rows.c.period))
            return [Period(finished_at, count, Accuracy(*sums)) for finished_at, count, *sums in found]

    def unreviewed(self, keys: Sequence[Key]) -> int:
        """How many of the matches wait for their first review."""
        query = select(func.count()).join_from(participants, review_queue, participants.c.match == review_queue.c.match)
        waiting = participants.c.choices.is_(None), review_queue.c.waiting_since.is_not(None)
        with reading(self._engine) as connection:
            return connection.execute(query.where(participants.c.key.in_(keys), *waiting)).scalar_one()

    def totals(self, keys: Sequence[Key]) -> Totals:
        own = participants.c
        query = select(func.count(), _count(own.won), func.sum(own.deals), func.sum(own.total))
        with reading(self._engine) as connection:
            sums = connection.execute(query.where(own.key.in_(keys), own.to_the_end)).one()
        return Totals(*(each or 0 for each in sums))

    def rivals(self, keys: Sequence[Key]) -> list[Rival]:
        """The people whom the player has played most. Each has the name that they had in the latest match together."""
        own, other = participants.alias(), participants.alias()
        person = func.coalesce(aliases.c.player, other.c.key)
        together = (
            select()
            .join_from(own, other, (own.c.match == other.c.match) & (own.c.seat != other.c.seat))
            .outerjoin(aliases, aliases.c.key == other.c.key)
            .where(
                own.c.key.in_(keys),
                other.c.key.not_in(keys),
                own.c.to_the_end,
                other.c.to_the_end,
                other.c.moves.is_not(None),
            )
        )
        results = func.count(), _count(own.c.total < other.c.total), _count(own.c.total > other.c.total)
        last_met = func.max(own.c.finished_at)
        most = (
            together.add_columns(person, last_met, *results)
            .group_by(person)
            .order_by(func.count().desc(), last_met.desc())
        )
        named = together.join(matches, matches.c.id == own.c.match).add_columns(
            matches.c.id, matches.c.record, other.c.seat
        )
        rivals: list[Rival] = []
        with reading(self._engine) as connection:
            for key, met, *counts in connection.execute(most.limit(MOST_RIVALS)).all():
                latest = connection.execute(named.where(person == key, own.c.finished_at == met).limit(1)).one()
                names = parse_undamaged(
                    lambda row: json.loads(row.record)["players"][row.seat], {latest.id: latest}, "match"
                )
                rivals += [Rival(name, *counts) for name in names]
        return rivals

    def lesson_costs(self, keys: Sequence[Key]) -> list[LessonCost]:
        """Over the latest reviewed matches, the costliest first."""
        cost = func.sum(mistakes.c.loss)
        latest = _latest(keys).subquery()
        own = select(mistakes.c.lesson, func.count(), cost).join_from(
            latest,
            mistakes,
            (mistakes.c.match == latest.c.match)
            & (mistakes.c.key == latest.c.key)
            & (mistakes.c.seat == latest.c.seat),
        )
        with reading(self._engine) as connection:
            return [
                LessonCost(*row) for row in connection.execute(own.group_by(mistakes.c.lesson).order_by(cost.desc()))
            ]


def _reviewed(keys: Sequence[Key]) -> tuple[ColumnElement[bool], ...]:
    return participants.c.key.in_(keys), participants.c.choices > 0


def _latest(keys: Sequence[Key]) -> Select[str, str, int]:
    query = select(participants.c.match, participants.c.key, participants.c.seat).where(*_reviewed(keys))
    return query.order_by(participants.c.finished_at.desc()).limit(LATEST_MATCHES)


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.sum(cast(condition, Integer))
