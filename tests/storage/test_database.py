"""Opening a database, and its schema."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from take6.storage import StorageError, Store, database
from take6.storage.schema import metadata
from tests.serving import TIMEOUT
from tests.storage.helpers import connected, load

OPEN_ON_CUE = """
import sys
from take6.storage import Store
print(flush=True)
input()
Store(sys.argv[1]).close()
"""


def test_the_migrations_give_the_schema(address):
    with connected(address) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_servers_that_start_together_both_get_the_database(address):
    command, pipe = [sys.executable, "-c", OPEN_ON_CUE, address], subprocess.PIPE
    servers = [subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1) for _ in range(2)]
    for server in servers:
        server.stdout.readline()
    for server in servers:
        server.stdin.write("\n")
    assert [(server.communicate(timeout=TIMEOUT)[1], server.returncode) for server in servers] == [("", 0)] * 2


def test_a_sqlite_file_opens_though_another_server_takes_its_lock_straight_after_the_migration(tmp_path, monkeypatch):
    path, switch = tmp_path / "take6.sqlite3", database.enable_wal

    def while_locked(engine):
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            switch(engine)

    monkeypatch.setattr(database, "enable_wal", while_locked)
    with closing(Store(str(path))) as store:
        assert load(store, "BCDF") == []


def test_a_newer_schema_is_refused(address):
    with connected(address) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match=r"a newer Take 6 wrote it \(schema 999\)"):
        Store(address)


def test_a_migration_that_fails_halfway_leaves_a_file_as_it_was(tmp_path):
    path = tmp_path / "other.sqlite3"
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE matches (home, away)")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="matches already exists"):
        Store(str(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize("scheme", ["", "sqlite:///"])
def test_a_sqlite_file_gets_its_folder_and_survives_a_power_cut(tmp_path, scheme):
    path = tmp_path / "new folder" / "牛.sqlite3"
    with connected(f"{scheme}{path}") as connection:
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert (path.exists(), settings) == (True, ["wal", 2])


def test_postgres_is_another_name_for_postgresql(postgres):
    with connected(postgres.fresh_database().replace("postgresql://", "postgres://")) as connection:
        assert connection.dialect.name == "postgresql"


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("{folder}", "unable to open database file"),
        ("{folder}/notes.txt", "file is not a database"),
        ("{folder}/notes.txt/take6.sqlite3", "can't be opened"),
        ("sqlite:///{folder}/take6.sqlite3?timeout=soon", "can't be opened"),
        ("mysql:///take6", "must be SQLite or PostgreSQL, not mysql"),
        ("://", "is not a URL"),
        ("postgresql://127.0.0.1:port/take6", "is not a URL"),
    ],
)
def test_a_wrong_address_gets_one_line(tmp_path, address, reason):
    (tmp_path / "notes.txt").write_text("Bring snacks. " * 100)
    with pytest.raises(StorageError, match=f"^.*{reason}.*$"):
        Store(address.format(folder=tmp_path))


def test_a_tilde_that_names_no_user_is_part_of_the_name(tmp_path, monkeypatch, opened):
    monkeypatch.chdir(tmp_path)
    opened("~take6.sqlite3")
    assert (tmp_path / "~take6.sqlite3").exists()


def test_a_password_is_never_shown():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(StorageError, match=r"postgresql://ann:\*\*\*@127") as caught:
            Store(f"postgresql://ann:sesame@127.0.0.1:{deaf.getsockname()[1]}/take6?password=sesame")
    assert "sesame" not in str(caught.value)


def test_a_missing_driver_comes_with_advice(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match=r"pip install '\.\[postgres\]'"):
        Store("postgresql:///take6")
