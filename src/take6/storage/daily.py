"""Each day's deal, and the players' tries at it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Engine, delete, func, select, update

from take6.analysis.performance import Performance
from take6.rooms.opening import DailyDeal
from take6.rooms.state import Key
from take6.storage.database import insert_if_new, reading, writing
from take6.storage.games import FinishedMatch, write_match
from take6.storage.schema import daily_deals, daily_tries


class DailyTry(NamedTuple):
    day: int
    key: Key


class DailyResult(NamedTuple):
    """The first two are known once the deal is over, and the others once it has had its review."""

    match: str | None
    bullheads: int | None
    accuracy: float | None
    grades: str | None = None


class Others(NamedTuple):
    """The day's other players who have finished."""

    players: int
    bullheads: float | None
    accuracy: float | None
    took_more: int
    less_accurate: int


class DailyStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def deal(self, proposed: DailyDeal) -> DailyDeal:
        """The first that was proposed for its day."""
        with writing(self._engine) as connection:
            connection.execute(
                insert_if_new(connection, daily_deals).values(day=proposed.day, deal=proposed.model_dump_json())
            )
            stored = connection.execute(select(daily_deals.c.deal).filter_by(day=proposed.day)).scalar_one()
        return DailyDeal.model_validate_json(stored)

    def try_of(self, keys: Sequence[Key], day: int) -> tuple[str, DailyResult] | None:
        """With its room's code. Of two players who were merged, the earlier finished try counts."""
        query = select(daily_tries.c.code, *(daily_tries.c[name] for name in DailyResult._fields)).filter_by(day=day)
        with reading(self._engine) as connection:
            row = connection.execute(
                query.where(daily_tries.c.key.in_(keys)).order_by(
                    daily_tries.c.match.is_(None), daily_tries.c.started_at
                )
            ).first()
        return (row.code, DailyResult(*row[1:])) if row else None

    def days_played(self, keys: Sequence[Key]) -> set[int]:
        query = select(daily_tries.c.day).where(daily_tries.c.key.in_(keys), daily_tries.c.bullheads.is_not(None))
        with reading(self._engine) as connection:
            return set(connection.scalars(query))

    def others(self, keys: Sequence[Key], day: int, own: DailyResult) -> Others:
        tries = daily_tries.c
        query = select(
            func.count(),
            func.sum(tries.bullheads),
            func.avg(tries.accuracy),
            func.count().filter(tries.bullheads > (own.bullheads or 0)),
            func.count().filter(tries.accuracy < (own.accuracy or 0)),
        ).where(tries.day == day, tries.key.not_in(keys), tries.bullheads.is_not(None))
        with reading(self._engine) as connection:
            players, bullheads, *rest = connection.execute(query).one()
        return Others(players, bullheads / players if players else None, *rest)

    def master(self, day: int) -> DailyResult:
        query = select(daily_deals.c.match, daily_deals.c.bullheads, daily_deals.c.accuracy).filter_by(day=day)
        with reading(self._engine) as connection:
            return DailyResult(*connection.execute(query).one())

    def awaiting_master(self, match: str) -> DailyDeal | None:
        """The deal at which the match was a try, if `master` has yet to play it."""
        query = select(daily_deals.c.deal).join(daily_tries, daily_tries.c.day == daily_deals.c.day)
        with reading(self._engine) as connection:
            stored = connection.scalar(query.where(daily_tries.c.match == match, daily_deals.c.match.is_(None)))
        return stored and DailyDeal.model_validate_json(stored)

    def save_master(self, day: int, match: FinishedMatch, accuracy: float | None, now: float) -> None:
        """Unless another process was first."""
        first = update(daily_deals).where(daily_deals.c.day == day, daily_deals.c.match.is_(None))
        with writing(self._engine) as connection:
            if connection.execute(first.values(match=match.id, bullheads=match.totals[0], accuracy=accuracy)).rowcount:
                write_match(connection, match, now)

    def erase(self, keys: Sequence[Key]) -> None:
        with writing(self._engine) as connection:
            connection.execute(delete(daily_tries).where(daily_tries.c.key.in_(keys)))


def begin_try(connection: Connection, daily: DailyTry, code: str, at: float) -> bool:
    beginning = insert_if_new(connection, daily_tries).values(**daily._asdict(), code=code, started_at=at)
    return connection.scalar(beginning.returning(daily_tries.c.day)) is not None


def finish_try(connection: Connection, day: int, code: str, match: FinishedMatch) -> None:
    unfinished = update(daily_tries).filter_by(day=day, code=code, match=None)
    connection.execute(unfinished.values(match=match.id, bullheads=match.totals[0]))


def rate_try(connection: Connection, match: str, performance: Performance) -> None:
    """If the match was one. Only its first review counts, so that an upgrade changes no day's figures."""
    unrated = update(daily_tries).filter_by(match=match, grades=None)
    connection.execute(unrated.values(accuracy=performance.accuracy.value, grades=performance.grades))
