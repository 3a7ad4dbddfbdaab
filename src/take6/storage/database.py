"""Opening a database, and bringing its schema up to date."""

import logging
import os.path
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, Insert, StaticPool, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, OperationalError, SQLAlchemyError

from take6.rules import Take6Error

_Stored = TypeVar("_Stored")
_T = TypeVar("_T")
log = logging.getLogger("take6")

DELETIONS_A_BATCH = 20
"""Small, because moves wait while a batch is deleted."""
_MIGRATION_LOCK = 0x7A6E6
_POSTGRESQL_KEYWORDS = re.compile(r"(^|\s)(host|dbname|user|password|service)\s*=")
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "5",
    # A database that has vanished without a word must fail a move, and not hold it for a quarter of an hour.
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


class StorageError(Exception):
    """The database can't be opened, read or written. The message is for the person who runs the server."""


class ConstraintError(StorageError):
    """A write doesn't fit the rows that are there, and nothing of it was stored."""


class DamagedLogError(StorageError):
    """One room's log can't be read, and trying again won't help."""


def open_database(address: str) -> Engine:
    """`address` is a SQLite or PostgreSQL URL, or the path of a SQLite file."""
    url = _parse(address)
    with failures(f"The database {name_of(url)} can't be opened", opening=True):
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
        try:
            with engine.begin() as connection:
                _migrate(connection)
            if url.drivername == "sqlite":
                # Only now, because it rewrites the file's header, and a refused database must stay as it is.
                enable_wal(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


@contextmanager
def sole_server(address: str) -> Iterator[None]:
    """Keeps a second server off a SQLite file, where neither would hear of the other's players.

    The operating system lifts the lock when the process ends, however it ends.
    """
    url = _parse(address)
    with ExitStack() as stack:
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            with failures(f"The database {name_of(url)} can't be opened", opening=True):
                try:
                    stack.enter_context(FileLock(f"{Path(name_of(url)).resolve()}.lock", timeout=0))
                except Timeout:
                    advice = "Stop that one, or give this one another --database. Several can share only PostgreSQL"
                    raise StorageError(f"another Take 6 is serving it. {advice}") from None
        yield


def name_of(url: URL) -> str:
    """Without a password."""
    return str(url.database if url.drivername == "sqlite" else url.set(drivername="postgresql", query={}))


@contextmanager
def failures(what: str, *, opening: bool = False) -> Iterator[None]:
    """Turns the drivers' errors into one line. Once the database is open, one that may quote a value is only named."""
    try:
        yield
    except (SQLAlchemyError, OSError, ValueError, StorageError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        quotable = opening or isinstance(error, OperationalError | OSError | StorageError)
        name = getattr(cause, "sqlite_errorname", type(cause).__name__)
        lines = str(cause).splitlines() if quotable else []
        kind = ConstraintError if isinstance(error, IntegrityError) else StorageError
        raise kind(f"{what}: {lines[0] if lines else name}") from error


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    with failures("The database can't be read"), engine.begin() as connection:
        yield connection


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    with failures("The database can't be written"), engine.begin() as connection:
        yield connection


def parse_undamaged(parse: Callable[[_Stored], _T], rows: Mapping[str, _Stored], kind: str) -> list[_T]:
    """Parses each row by itself, and leaves out the damaged ones.

    Only the start of an id is logged, because a match's whole id opens its replay.
    """
    parsed = []
    for name, row in rows.items():
        try:
            parsed.append(parse(row))
        except (ValueError, TypeError, LookupError, zlib.error, Take6Error):
            log.error("What is stored of the %s %.8s is damaged, and is left out", kind, name)
    return parsed


def parse_pairs(aggregated: str | None) -> dict[str, str]:
    """Reads `a=1,b=2`. Queries join their rows like this, since a busy server is slow to fetch many from SQLite."""
    return dict(pair.split("=") for pair in aggregated.split(",")) if aggregated else {}


def insert_if_new(connection: Connection, table: Table) -> Insert:
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    statement: Insert = dialect.insert(table).on_conflict_do_nothing()
    return statement


def _parse(address: str) -> URL:
    if "://" not in address and not _POSTGRESQL_KEYWORDS.search(address):
        # `Path.expanduser` raises for a tilde that names no user.
        return URL.create("sqlite", database=os.path.expanduser(address))  # noqa: PTH111
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise StorageError("The database's address is not a URL such as postgresql://user@host/name") from None
    backend = url.get_backend_name().lower()
    if backend not in ("sqlite", "postgres", "postgresql"):
        raise StorageError(f"The database must be SQLite or PostgreSQL, not {backend}")
    return url.set(drivername="sqlite" if backend == "sqlite" else "postgresql+psycopg")


def _sqlite(url: URL) -> Engine:
    if url.database:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    # One connection: SQLite before 3.51.3 has a rare race between several writers.
    engine = create_engine(url, poolclass=StaticPool, connect_args={"check_same_thread": False})

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions leave schema changes out, so that a migration could stop halfway.
        connection.isolation_level = None
        # The driver's own error for a damaged byte would fail the whole query, and quote the row.
        connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        # In WAL mode, anything less can lose the last commits when the power fails.
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
        # Each active room keeps pages in use. The defaults, 2 MB and 1,000 pages, suit only a few hundred rooms.
        connection.execute("PRAGMA cache_size=-16000")
        connection.execute("PRAGMA wal_autocheckpoint=8000")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def enable_wal(engine: Engine) -> None:
    # SQLite doesn't wait for this lock. Whoever holds it is starting too, and makes the same switch afterwards.
    with closing(engine.raw_connection()) as connection, suppress(sqlite3.OperationalError):
        connection.cursor().execute("PRAGMA journal_mode=WAL")


def _postgresql(url: URL) -> Engine:
    try:
        engine = create_engine(url.set(query={**_POSTGRESQL_DEFAULTS, **url.query}), pool_pre_ping=True)
    except ImportError:
        raise StorageError("its driver is missing. In the project's folder, run: pip install '.[postgres]'") from None

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # A frozen process mustn't keep its rooms locked. PgBouncer refuses this as an option of the connection.
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.commit()

    return engine


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise StorageError(f"a newer Take 6 wrote it (schema {current}). It is untouched: upgrade, or use another")
    command.upgrade(config, "head")
