"""Stored reviews, and the queue of matches that wait for theirs. A process leases one match at a time."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, Row, delete, func, insert, select, tuple_, update

from take6.analysis.performance import Performance
from take6.analysis.stored import VERSION
from take6.players.practice import PUZZLES_A_MATCH
from take6.rooms.record import Participant
from take6.rules import Seat
from take6.storage.daily import rate_try
from take6.storage.database import DELETIONS_A_BATCH, parse_undamaged, reading, writing
from take6.storage.schema import matches, mistakes, participants, review_queue, reviews

SECONDS_LEASED = 15.0
MOST_WAITING = 100_000
_MOST_ATTEMPTS = 5


@dataclass(frozen=True)
class LeasedMatch:
    id: str
    owner: str
    code: str | None
    """Of its room, until that has been told of the review."""
    record: bytes
    participants: list[Participant]


class ReviewStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def lease(self, owner: str, now: float) -> LeasedMatch | None:
        """The latest match that waits, since its players may still be looking at the results."""
        queue = review_queue.c
        free = select(queue.match).where(queue.waiting_since.is_not(None), queue.leased_until < now)
        latest = free.order_by(queue.waiting_since.desc()).limit(1).with_for_update(skip_locked=True)
        with writing(self._engine) as connection:
            if (match := connection.scalar(latest)) is None:
                return None
            leasing = update(review_queue).where(queue.match == match).returning(queue.code)
            code = connection.scalar(leasing.values(owner=owner, leased_until=now + SECONDS_LEASED))
            record = connection.execute(select(matches.c.record).where(matches.c.id == match)).scalar_one()
            return LeasedMatch(match, owner, code, record.encode(), _participants(connection, match))

    def renew(self, match: LeasedMatch, now: float) -> bool:
        """False if the match is gone, or another process has taken it over."""
        with writing(self._engine) as connection:
            return _if_leased(connection, match, leased_until=now + SECONDS_LEASED)

    def fail(self, match: LeasedMatch) -> None:
        """It is tried again when the lease ends, a few times."""
        worn_out = review_queue.c.match == match.id, review_queue.c.attempts >= _MOST_ATTEMPTS
        with writing(self._engine) as connection:
            _if_leased(connection, match, attempts=review_queue.c.attempts + 1)
            connection.execute(update(review_queue).where(*worn_out).values(waiting_since=None))

    def save(self, match: LeasedMatch, seat: Seat, deal: int, decisions: str) -> None:
        place = {"match": match.id, "seat": seat, "deal": deal}
        with writing(self._engine) as connection:
            if _if_leased(connection, match, owner=match.owner):
                connection.execute(delete(reviews).filter_by(**place))
                connection.execute(
                    insert(reviews).values(**place, version=VERSION, decisions=zlib.compress(decisions.encode()))
                )

    def save_performances(self, match: LeasedMatch, performances: Mapping[tuple[str, Seat], Performance]) -> None:
        """They are by key and seat. Saving them twice changes nothing."""
        with writing(self._engine) as connection:
            if _if_leased(connection, match, version=VERSION):
                for (key, seat), performance in performances.items():
                    _write_performance(connection, {"match": match.id, "key": key, "seat": seat}, performance)
                    rate_try(connection, match.id, performance)

    def finish(self, match: LeasedMatch) -> None:
        with writing(self._engine) as connection:
            _if_leased(connection, match, waiting_since=None, code=None, leased_until=0, attempts=0)

    def decisions(self, match: str, seat: Seat, deal: int) -> str | None:
        """As `dump_decisions` wrote them, if this version of the analysis did."""
        query = select(reviews.c.decisions).filter_by(match=match, seat=seat, deal=deal, version=VERSION)
        with reading(self._engine) as connection:
            stored = connection.scalar(query)
        found = parse_undamaged(zlib.decompress, {match: stored}, "review of the match") if stored else []
        return found[0].decode() if found else None

    def hinted(self, match: str, seat: Seat, deal: int) -> list[int]:
        """The places of the seat's moves in that deal for which it had a hint."""
        with reading(self._engine) as connection:
            people = _participants(connection, match)
        return [move for person in people if person.seat == seat for number, move in person.hinted if number == deal]

    def waiting(self) -> int:
        with reading(self._engine) as connection:
            return connection.execute(
                select(func.count()).where(review_queue.c.waiting_since.is_not(None))
            ).scalar_one()

    def queue_again(self, match: str, now: float) -> None:
        """If it was set aside."""
        with writing(self._engine) as connection:
            aside = review_queue.c.match == match, review_queue.c.waiting_since.is_(None), _is_outdated()
            connection.execute(update(review_queue).where(*aside).values(waiting_since=now))

    def queue_outdated(self) -> None:
        """Those that an earlier version of the analysis reviewed. Each takes its place by its age."""
        finished_at = select(matches.c.finished_at).where(matches.c.id == review_queue.c.match).scalar_subquery()
        with writing(self._engine) as connection:
            outdated = update(review_queue).where(
                review_queue.c.version < VERSION, review_queue.c.attempts < _MOST_ATTEMPTS
            )
            connection.execute(outdated.values(waiting_since=finished_at))

    def set_aside_excess(self) -> int:
        """Some of the oldest, while more than `MOST_WAITING` wait. Returns how many."""
        queue = review_queue.c
        waiting = select(queue.match).where(queue.waiting_since.is_not(None)).order_by(queue.waiting_since.desc())
        excess = queue.match.in_(waiting.offset(MOST_WAITING).limit(DELETIONS_A_BATCH))
        with writing(self._engine) as connection:
            return connection.execute(update(review_queue).where(excess).values(waiting_since=None)).rowcount


def queue_review(connection: Connection, match: str, code: str, at: float) -> None:
    connection.execute(insert(review_queue), {"match": match, "code": code, "waiting_since": at})


def _is_outdated() -> ColumnElement[bool]:
    return func.coalesce(review_queue.c.version, 0) < VERSION


def _if_leased(connection: Connection, match: LeasedMatch, **changes: object) -> bool:
    # Deleting a match locks it first and its row here next, so the same order rules out a deadlock.
    connection.execute(select(matches.c.id).where(matches.c.id == match.id).with_for_update(read=True))
    leased = update(review_queue).filter_by(match=match.id, owner=match.owner)
    return bool(connection.execute(leased.values(**changes)).rowcount)


def _participants(connection: Connection, match: str) -> list[Participant]:
    query = select(participants).where(participants.c.match == match, participants.c.moves.is_not(None))
    rows = connection.execute(query.order_by(participants.c.seat)).all()
    return [person for row in rows for person in parse_undamaged(_participant, {match: row}, "match")]


def _participant(row: Row[Any]) -> Participant:
    return Participant(row.key, row.seat, row.to_the_end, _moves(row.moves), _moves(row.hinted))


def _moves(stored: str) -> list[tuple[int, int]]:
    return [(deal, move) for deal, move in json.loads(stored)]


def _write_performance(connection: Connection, who: dict[str, object], performance: Performance) -> None:
    """A mistake that an earlier review found too keeps its place in the player's practice."""
    rated = update(participants).filter_by(**who).values(**performance.accuracy._asdict())
    if (finished_at := connection.scalar(rated.returning(participants.c.finished_at))) is None:
        return
    found = [(mistake.deal, mistake.move) for mistake in performance.mistakes]
    connection.execute(delete(mistakes).filter_by(**who).where(tuple_(mistakes.c.deal, mistakes.c.move).not_in(found)))
    for rank, mistake in enumerate(sorted(performance.mistakes, key=lambda each: -each.loss)):
        same = update(mistakes).filter_by(**who, deal=mistake.deal, move=mistake.move)
        if not connection.execute(same.values(lesson=mistake.lesson, loss=mistake.loss)).rowcount:
            due_at = finished_at if rank < PUZZLES_A_MATCH else None
            connection.execute(insert(mistakes).values(**who, **mistake._asdict(), due_at=due_at))
