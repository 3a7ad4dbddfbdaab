"""Frozen databases, each a dump from SQLite that is named after its schema."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, delete, insert, select


def engine_of(address):
    """It leaves the schema as it is."""
    url = address.replace("postgresql:", "postgresql+psycopg:") if "://" in address else f"sqlite:///{address}"
    return create_engine(url, poolclass=NullPool)


def migrate(connection, schema):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "take6.storage:migrations")
    command.upgrade(config, str(schema))


def restore(schema, address):
    """PostgreSQL gets the schema as its migrations made it, with the dump's rows."""
    in_postgresql = "://" in address
    with closing(sqlite3.connect(":memory:" if in_postgresql else address)) as dump:
        dump.executescript(Path(__file__).with_name(f"schema{schema}.sql").read_text("utf-8"))
        if in_postgresql:
            with create_engine("sqlite://", creator=lambda: dump).connect() as source:
                _copy(source, schema, address)


def _copy(source, schema, address):
    tables = MetaData()
    tables.reflect(source)
    with engine_of(address).begin() as target:
        migrate(target, schema)
        for table in tables.sorted_tables:
            # The migrations fill some themselves.
            target.execute(delete(table))
            target.execute(insert(table), source.execute(select(table)).mappings().all())
