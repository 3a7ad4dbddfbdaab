"""Reading and appending. A store is for one thread at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from sqlalchemy import Connection, Executable, Integer, Row, Text, bindparam, cast, delete, func, select, text, update

from take6.rooms.facts import Entry, Fact
from take6.rooms.listing import Listing
from take6.rooms.state import MemberId
from take6.storage.channel import Channel
from take6.storage.daily import DailyStore, DailyTry, begin_try, finish_try
from take6.storage.database import (
    DELETIONS_A_BATCH,
    DamagedLogError,
    StorageError,
    insert_if_new,
    name_of,
    open_database,
    parse_pairs,
    reading,
    writing,
)
from take6.storage.games import FinishedMatch, GameStore, write_listing, write_match
from take6.storage.players import PlayerStore
from take6.storage.practice import PracticeStore
from take6.storage.progress import ProgressStore
from take6.storage.reviews import ReviewStore, queue_review
from take6.storage.schema import facts, matches, rooms, snapshots

FACT_FORMAT = 1
_FACT: TypeAdapter[Fact] = TypeAdapter(Fact)

# SQLite's driver releases the GIL for each row, and a busy server is slow to hand it back. So one statement inserts
# many rows.
_ADVANCE = """
    INSERT INTO tables (code, version, changed_at, due_at, awaited) VALUES {rows} ON CONFLICT (code) DO UPDATE
    SET version = excluded.version, changed_at = excluded.changed_at, due_at = excluded.due_at,
        awaited = excluded.awaited
"""
_ADD_FACTS = "INSERT INTO facts (code, sequence, at, format, fact) VALUES {rows}"
_ROWS_A_STATEMENT = 500
# Locked in one order everywhere, so that two processes' batches can't deadlock.
_WANTED = select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(bindparam("codes"))).order_by(rooms.c.code)
_VERSIONS, _LOCKED_VERSIONS = (
    select(func.aggregate_strings(found.c.code + "=" + cast(cast(found.c.version, Integer), Text), ","))
    for found in (_WANTED.subquery(), _WANTED.with_for_update().subquery())
)
_SAVE_SNAPSHOT = text("""
    INSERT INTO snapshots (code, state) SELECT code, :state FROM tables WHERE code = :code AND version = :version
    ON CONFLICT (code) DO UPDATE SET state = excluded.state
""")
_IN_USE_UNTIL = rooms.c.changed_at + func.coalesce(rooms.c.no_hurry_seconds, 0)
"""A slow game counts as in use for as long as it waits for a move."""
FACTS_A_DELETION = 5000
"""Deleting a million at once would hold up every room for seconds."""
FACTS_A_READ = 1000
"""Few enough that reading a long log holds up no other room's move."""
# One statement however many logs are wanted. They come as a JSON array, each with the count of facts that are known.
_READ = f"""
    SELECT tables.code, known, version, sequence, format, fact, at FROM ({{wanted}}) AS wanted CROSS JOIN tables
    LEFT JOIN facts ON facts.code = tables.code AND sequence > known AND sequence <= known + {FACTS_A_READ}
    WHERE tables.code = wanted.code ORDER BY sequence
"""
_WANTED_LOGS = {
    "sqlite": """
        SELECT json_extract(value, '$[0]') AS code, json_extract(value, '$[1]') AS known FROM json_each(:wanted)
    """,
    "postgresql": """
        SELECT value ->> 0 AS code, CAST(value ->> 1 AS integer) AS known
        FROM json_array_elements(CAST(:wanted AS json))
    """,
}


@dataclass(frozen=True)
class Append:
    """Entries for a log that is expected to hold `after` of them. With 0, the room is a new one."""

    code: str
    after: int
    entries: Sequence[Entry]
    due_at: float | None = None
    match: FinishedMatch | None = None
    awaited: Sequence[MemberId] = ()
    listing: Listing | None = None
    """None if it hasn't changed."""
    daily: DailyTry | None = None
    """In the room of a daily deal. It opens only if the player has had no try on that day."""
    snapshot: str | None = None


class Store:
    def __init__(self, address: str) -> None:
        self._engine = open_database(address)
        self.name = name_of(self._engine.url)
        shared = self._engine.dialect.name == "postgresql"
        self.channel = Channel(self._engine) if shared else None
        self._read = text(_READ.format(wanted=_WANTED_LOGS[self._engine.dialect.name]))
        self.players = PlayerStore(self._engine)
        self.games = GameStore(self._engine)
        self.reviews = ReviewStore(self._engine)
        self.progress = ProgressStore(self._engine)
        self.practice = PracticeStore(self._engine)
        self.daily = DailyStore(self._engine)

    def close(self) -> None:
        self._engine.dispose()

    def append(self, batch: Sequence[Append]) -> list[bool]:
        """Commits the batch at once. An append that another writer got ahead of is False, and the rest still count."""
        with writing(self._engine) as connection:
            versions = _versions(connection, _LOCKED_VERSIONS, [append.code for append in batch if append.after])
            won: dict[int, Append] = {}
            for index, append in sorted(enumerate(batch), key=lambda pair: pair[1].code):
                if versions.get(append.code) == append.after if append.after else _opens(connection, append):
                    versions[append.code], won[index] = append.after + len(append.entries), append
            _write(connection, list(won.values()))
        return [index in won for index in range(len(batch))]

    def read(self, wanted: Sequence[tuple[str, int]]) -> list[list[Entry] | StorageError]:
        """For each code and count, up to `FACTS_A_READ` entries after that many. A damaged log fails no other."""
        rows: dict[tuple[str, int], list[Row[Any]]] = {each: [] for each in wanted}
        with reading(self._engine) as connection:
            for row in connection.execute(self._read, {"wanted": to_json(list(rows)).decode()}):
                rows[row.code, row.known].append(row)
        return [_log(code, after, rows[code, after]) for code, after in wanted]

    def snapshots(self, codes: Sequence[str]) -> list[str | None]:
        with reading(self._engine) as connection:
            found = {
                row.code: row.state for row in connection.execute(select(snapshots).where(snapshots.c.code.in_(codes)))
            }
        return list(map(found.get, codes))

    def save_snapshot(self, code: str, version: int, snapshot: str) -> None:
        """Unless the log has grown meanwhile."""
        with writing(self._engine) as connection:
            connection.execute(_SAVE_SNAPSHOT, {"code": code, "version": version, "state": snapshot})

    def count_rooms(self) -> int:
        with reading(self._engine) as connection:
            return connection.execute(select(func.count()).select_from(rooms)).scalar_one()

    def versions(self, codes: Sequence[str]) -> dict[str, int]:
        """How long each of these logs is, of those that exist."""
        with reading(self._engine) as connection:
            return _versions(connection, _VERSIONS, codes)

    def touch(self, codes: Sequence[str], now: float) -> None:
        """Marks rooms as in use, though nothing happens in them."""
        unlocked = select(rooms.c.code).where(rooms.c.code.in_(codes)).with_for_update(skip_locked=True)
        self._change(update(rooms).where(rooms.c.code.in_(unlocked)).values(changed_at=now))

    def delete_rooms(self, before: float) -> int:
        """Some of the rooms that were last in use before then, the oldest first. Returns how many."""
        old = select(rooms.c.code).where(before > _IN_USE_UNTIL).order_by(rooms.c.changed_at)
        some = old.limit(DELETIONS_A_BATCH).with_for_update(skip_locked=True)
        return self._change(delete(rooms).where(rooms.c.code.in_(some)))

    def long_logs(self, before: float) -> dict[str, int]:
        """By code, the length of each log that is too long to delete at once, among the rooms last used before then."""
        version = cast(rooms.c.version, Integer)
        old = select(rooms.c.code, version).where(before > _IN_USE_UNTIL, version > FACTS_A_DELETION)
        with reading(self._engine) as connection:
            return {row[0]: row[1] for row in connection.execute(old)}

    def shorten_log(self, code: str, version: int) -> bool:
        """Deletes its last `FACTS_A_DELETION` facts, which leaves a valid log. False if it has grown meanwhile."""
        kept = version - FACTS_A_DELETION
        shorten = update(rooms).where(rooms.c.code == code, rooms.c.version == version).values(version=kept)
        with writing(self._engine) as connection:
            if shortened := bool(connection.execute(shorten).rowcount):
                connection.execute(delete(facts).where(facts.c.code == code, facts.c.sequence > kept))
                connection.execute(delete(snapshots).where(snapshots.c.code == code))
        return shortened

    def delete_room(self, code: str, version: int) -> bool:
        """False if its log has grown meanwhile."""
        return bool(self._change(delete(rooms).where(rooms.c.code == code, rooms.c.version == version)))

    def delete_records(self, before: float) -> int:
        """Some of the matches that finished before then. Returns how many."""
        old = select(matches.c.id).where(matches.c.finished_at < before)
        some = old.limit(DELETIONS_A_BATCH).with_for_update(skip_locked=True)
        return self._change(delete(matches).where(matches.c.id.in_(some)))

    def claim_due(self, until: float, lease: float) -> list[str]:
        """The rooms with work due by `until`. Nobody else is given them until `lease` seconds after that."""
        # Waiting for a locked row could deadlock with another process's batch.
        due = select(rooms.c.code).where(rooms.c.due_at <= until).with_for_update(skip_locked=True)
        claim = update(rooms).where(rooms.c.code.in_(due)).values(due_at=until + lease).returning(rooms.c.code)
        with writing(self._engine) as connection:
            return list(connection.scalars(claim))

    def unlist_and_unschedule(self, code: str) -> None:
        """Takes a damaged room off its players' lists, and keeps it from being resumed again and again."""
        self._change(update(rooms).where(rooms.c.code == code).values(due_at=None, summary=None))

    def record(self, match_id: str) -> str | None:
        with reading(self._engine) as connection:
            record: str | None = connection.scalar(select(matches.c.record).where(matches.c.id == match_id))
        return record

    def _change(self, statement: Executable) -> int:
        with writing(self._engine) as connection:
            return connection.execute(statement).rowcount


def _opens(connection: Connection, append: Append) -> bool:
    opening = insert_if_new(connection, rooms).values(code=append.code, version=0, changed_at=0)
    if connection.scalar(opening.returning(rooms.c.code)) is None:
        return False
    if append.daily and not begin_try(connection, append.daily, append.code, append.entries[-1].at):
        connection.execute(delete(rooms).where(rooms.c.code == append.code))
        return False
    return True


def _versions(connection: Connection, query: Executable, codes: Sequence[str]) -> dict[str, int]:
    return {code: int(version) for code, version in parse_pairs(connection.scalar(query, {"codes": codes})).items()}


def _insert(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    mark = "?" if connection.dialect.name == "sqlite" else "%s"
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        some = rows[start : start + _ROWS_A_STATEMENT]
        marks = ",".join([f"({','.join([mark] * len(some[0]))})"] * len(some))
        connection.exec_driver_sql(statement.format(rows=marks), tuple(chain(*some)))


def _write(connection: Connection, batch: Sequence[Append]) -> None:
    latest = {append.code: append for append in batch}.values()
    states = [
        (
            each.code,
            each.after + len(each.entries),
            each.entries[-1].at,
            each.due_at,
            to_json(each.awaited).decode(),
        )
        for each in latest
    ]
    lines = [
        (append.code, sequence, at, FACT_FORMAT, fact.model_dump_json())
        for append in batch
        for sequence, (fact, at) in enumerate(append.entries, append.after + 1)
    ]
    _insert(connection, _ADVANCE, states)
    _insert(connection, _ADD_FACTS, lines)
    for append in batch:
        if append.listing:
            write_listing(connection, append.code, append.listing)
        if append.snapshot:
            saved = {"code": append.code, "version": append.after + len(append.entries), "state": append.snapshot}
            connection.execute(_SAVE_SNAPSHOT, saved)
        if match := append.match:
            write_match(connection, match, append.entries[-1].at)
            if match.participants:
                queue_review(connection, match.id, append.code, append.entries[-1].at)
            if append.daily:
                finish_try(connection, append.daily.day, append.code, match)


def _log(code: str, after: int, rows: Sequence[Row[Any]]) -> list[Entry] | StorageError:
    if rows and (not isinstance(rows[0].version, int) or rows[0].version < (rows[-1].sequence or 0)):
        return DamagedLogError(f"Room {code} can't be read: its count of facts is wrong")
    if not rows or rows[0].version <= after:
        return []
    expected = range(after + 1, min(rows[0].version, after + FACTS_A_READ) + 1)
    if missing := set(expected).difference(row.sequence for row in rows):
        return DamagedLogError(f"Room {code} can't be read: its fact {min(missing)} is missing")
    try:
        return [Entry(_read_fact(row.format, row.fact), row.at) for row in rows]
    except StorageError as error:
        return DamagedLogError(f"Room {code} can't be read: {error}")


def _read_fact(stored_format: int, stored: str) -> Fact:
    if stored_format != FACT_FORMAT:
        raise StorageError(f"a newer Take 6 wrote it (fact format {stored_format!r:.3})")
    try:
        return _FACT.validate_json(stored)
    except ValidationError:
        # Its message quotes the fact, which may hold hidden cards.
        raise StorageError("a fact is damaged") from None
