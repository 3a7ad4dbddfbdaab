"""Reading and appending. A store is for one thread at a time."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from take6.storage.database import StorageError, failures, open_database
from take6.storage.schema import facts, matches, tables
from take6.tables.facts import Entry, Fact

FACT_FORMAT = 1
_FACT: TypeAdapter[Fact] = TypeAdapter(Fact)

_ADVANCE = (
    update(tables)
    .where(tables.c.code == bindparam("table"), tables.c.version == bindparam("after"))
    .values(version=bindparam("version"), changed_at=bindparam("changed_at"), due_at=bindparam("due_at"))
)


@dataclass(frozen=True)
class FinishedMatch:
    id: str
    totals: tuple[int, ...]
    record: str


@dataclass(frozen=True)
class Append:
    """Entries for a log that is expected to hold `after` of them. With 0, the table is a new one."""

    code: str
    after: int
    entries: Sequence[Entry]
    due_at: float | None = None
    match: FinishedMatch | None = None


class Store:
    def __init__(self, address: str) -> None:
        self._engine = open_database(address)
        dialect_insert = sqlite.insert if self._engine.dialect.name == "sqlite" else postgresql.insert
        self._open = dialect_insert(tables).on_conflict_do_nothing().returning(tables.c.code)

    def close(self) -> None:
        self._engine.dispose()

    def append(self, batch: Sequence[Append]) -> list[bool]:
        """Commits the batch at once. An append that another writer got ahead of is False, and the rest still count."""
        with failures("The database can't be written"), self._engine.begin() as connection:
            # In one order everywhere, so that two processes' batches can't deadlock.
            order = sorted(range(len(batch)), key=lambda index: batch[index].code)
            won = {index for index in order if self._advance(connection, batch[index])}
            _write(connection, [batch[index] for index in sorted(won)])
        return [index in won for index in range(len(batch))]

    def load(self, code: str, after: int = 0) -> list[Entry]:
        query = (
            select(facts.c.format, facts.c.fact, facts.c.at)
            .where(facts.c.code == code, facts.c.sequence > after)
            .order_by(facts.c.sequence)
        )
        with failures(f"Room {code} can't be read"), self._engine.begin() as connection:
            return [Entry(_read_fact(row.format, row.fact), row.at) for row in connection.execute(query)]

    def claim_due(self, until: float, lease: float) -> list[str]:
        """The tables with work due by `until`. Nobody else is given them until `lease` seconds after that."""
        # Waiting for a locked row could deadlock with another process's batch.
        due = select(tables.c.code).where(tables.c.due_at <= until).with_for_update(skip_locked=True)
        claim = update(tables).where(tables.c.code.in_(due)).values(due_at=until + lease).returning(tables.c.code)
        with failures("The database can't be written"), self._engine.begin() as connection:
            return list(connection.scalars(claim))

    def record(self, match_id: str) -> str | None:
        with failures("The database can't be read"), self._engine.begin() as connection:
            record: str | None = connection.scalar(select(matches.c.record).where(matches.c.id == match_id))
        return record

    def _advance(self, connection: Connection, append: Append) -> bool:
        version = append.after + len(append.entries)
        state = {"version": version, "changed_at": append.entries[-1].at, "due_at": append.due_at}
        if append.after == 0:
            return connection.scalar(self._open, {"code": append.code, **state}) is not None
        return connection.execute(_ADVANCE, {"table": append.code, "after": append.after, **state}).rowcount == 1


def _write(connection: Connection, batch: Sequence[Append]) -> None:
    lines = [
        {"code": append.code, "sequence": sequence, "at": at, "format": FACT_FORMAT, "fact": fact.model_dump_json()}
        for append in batch
        for sequence, (fact, at) in enumerate(append.entries, append.after + 1)
    ]
    if lines:
        connection.execute(insert(facts), lines)
    for append in batch:
        if match := append.match:
            finished = {"id": match.id, "totals": json.dumps(match.totals), "record": match.record}
            connection.execute(insert(matches), {**finished, "finished_at": append.entries[-1].at})


def _read_fact(stored_format: int, stored: str) -> Fact:
    if stored_format != FACT_FORMAT:
        raise StorageError(f"a newer Take 6 wrote it (fact format {stored_format})")
    try:
        return _FACT.validate_json(stored)
    except ValidationError:
        # Its message quotes the fact, which may hold hidden cards.
        raise StorageError("a fact is damaged") from None
