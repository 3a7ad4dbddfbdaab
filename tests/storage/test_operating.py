"""What whoever runs a server does to its database: a pooler, a second process, and backups as the manual has them."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url

from scripts.tooling.system import find_pgbouncer, find_postgres
from take6.storage import Append, StorageError, Store
from take6.storage.database import sole_server
from tests.forked import ForkedServer
from tests.postgres import ACCOUNT, HOST, USER, as_account, free_port
from tests.serving import TIMEOUT, Client, environment, eventually
from tests.storage.helpers import connected, entries, load

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


@pytest.fixture
def folder():
    """One that belongs to the account of a service. Only their owner may enter pytest's."""
    with tempfile.TemporaryDirectory() as made:
        if ACCOUNT:
            shutil.chown(made, ACCOUNT)
        yield Path(made)


def follow(heading, replacements, **options):
    """Runs the manual's commands that stand under this comment."""
    script = re.search(rf"^# {heading}.*?\n(.*?)\n(\n|```)", MANUAL, re.MULTILINE | re.DOTALL)[1]
    for written, real in replacements.items():
        script = script.replace(written, str(real))
    subprocess.run(["sh", "-ec", script], check=True, timeout=TIMEOUT, **options)


def test_a_sqlite_backup_restores_as_the_manual_says_and_the_service_can_write_it(folder, tmp_path):
    path, places = folder / "take6.sqlite3", {"/var/lib/take6": folder, "/var/backups": tmp_path}
    with closing(Store(str(path))) as store:
        store.append([Append("BCDF", 0, entries("a"))])
        follow("Back up SQLite", places)
        store.append([Append("BCDF", 1, entries("b"))])
    path.write_text("damaged")
    follow("Restore SQLite", places)
    subprocess.run(["sqlite3", path, "UPDATE tables SET changed_at = 1"], check=True, **as_account())
    with closing(Store(str(path))) as store:
        assert load(store, "BCDF") == entries("a")


def test_a_sqlite_backup_finishes_while_moves_are_stored(folder, tmp_path):
    with closing(Store(str(folder / "take6.sqlite3"))) as store, ThreadPoolExecutor(1) as thread:
        store.append([Append("BCDF", 0, entries("a")), Append("GHJK", 0, entries("b"), snapshot="x" * 20_000_000)])
        backup, known = thread.submit(follow, "Back up SQLite", {"/var/lib/take6": folder, "/var/backups": tmp_path}), 1
        while not backup.done():
            known += store.append([Append("BCDF", known, entries("a"))])[0]
        backup.result()
    with closing(Store(str(tmp_path / "take6.sqlite3"))) as store:
        assert 1 <= len(load(store, "BCDF")) <= known


@pytest.mark.parametrize(
    ("heading", "program", "file"),
    [("Back up SQLite", "sqlite3 /var/lib", "take6.sqlite3"), ("Back up PostgreSQL", "sudo -u postgres", "take6.dump")],
)
def test_a_backup_that_fails_halfway_leaves_the_last_one_alone(heading, program, file, tmp_path):
    (tmp_path / file).write_text("the last backup")
    # As in a terminal, a command that fails doesn't stop the next line.
    failing = f"set +e; sh -c 'touch {tmp_path}/take6.new; exit 1' "
    with pytest.raises(subprocess.CalledProcessError):
        follow(heading, {program: failing, "/var/backups": tmp_path})
    assert (tmp_path / file).read_text() == "the last backup"


def test_a_restore_without_a_backup_leaves_the_database_alone(folder, tmp_path):
    (folder / "take6.sqlite3").write_text("in use")
    with pytest.raises(subprocess.CalledProcessError):
        follow("Restore SQLite", {"/var/lib/take6": folder, "/var/backups": tmp_path})
    assert (folder / "take6.sqlite3").read_text() == "in use"


def test_a_postgresql_backup_restores_as_the_manual_says_even_after_an_upgrade(postgres, tmp_path):
    address = postgres.fresh_database()
    places = {"sudo -u postgres ": f"{find_postgres()}/", "/var/backups": tmp_path}
    places["--dbname take6"] = f"--dbname {make_url(address).database}"
    places |= {f"{command} take6": f"{command} {make_url(address).database}" for command in ("dropdb", "--owner take6")}
    env = postgres.environment | {"PGHOST": HOST, "PGPORT": str(postgres.port), "PGUSER": USER}
    with closing(Store(address)) as store:
        store.append([Append("BCDF", 0, entries("a"))])
        follow("Back up PostgreSQL", places, env=env)
        store.append([Append("BCDF", 1, entries("b"))])
    with connected(address) as connection:
        connection.exec_driver_sql("CREATE TABLE of_a_later_release (code varchar(8) REFERENCES tables)")
    follow("Restore PostgreSQL", places, env=env)
    with closing(Store(address)) as store:
        assert load(store, "BCDF") == entries("a")
        assert store.append([Append("BCDF", 1, entries("c"))]) == [True]


def test_a_second_server_on_a_sqlite_file_is_refused_and_a_killed_one_leaves_no_lock(tmp_path):
    with ForkedServer(tmp_path) as first:
        (link := tmp_path / "link.sqlite3").symlink_to(first.database)
        command = [sys.executable, "-m", "take6", "serve", "--host", HOST, "--port", "0", "--database", link]
        second = subprocess.run(command, capture_output=True, text=True, env=environment(), timeout=TIMEOUT)
        assert (second.returncode, "another Take 6 is serving it" in " ".join(second.stderr.split())) == (1, True)
        first.kill()
        first.start()


def test_a_database_that_cannot_be_locked_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="can't be opened"), sole_server(str(tmp_path / "file" / "take6.sqlite3")):
        pass


def test_two_servers_play_through_pgbouncer_in_session_mode(postgres, folder, tmp_path):
    program = find_pgbouncer()
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PgBouncer is not installed")
    direct = make_url(postgres.fresh_database())
    pooled = direct.set(port=free_port()).render_as_string(hide_password=False)
    (folder / "users").write_text(f'"{USER}" "{direct.password}"')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={HOST} port={direct.port}\n"
        f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {make_url(pooled).port}\nunix_socket_dir =\n"
        "pool_mode = session\nauth_type = scram-sha-256\nauth_file = users\nlogfile = log\n"
    )
    with subprocess.Popen([program, "--quiet", "pgbouncer.ini"], cwd=folder, **as_account()) as pooler:
        try:
            eventually(lambda: (folder / "log").exists() and "process up" in (folder / "log").read_text())
            with connected(pooled) as connection:
                assert connection.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar() == "10s"
            with (
                ForkedServer(tmp_path, database=pooled) as one,
                ForkedServer(tmp_path, database=pooled) as other,
                Client(one) as ann,
                Client(other) as bo,
            ):
                bo.enter(ann.open("Ann").room["code"]).do("join", name="Bo")
                ann.wait_until(lambda ann: len(ann.state["online"]) == 2)
                assert "ERROR" not in one.output + other.output
        finally:
            pooler.kill()
