"""A real PostgreSQL server that lives in a temporary folder for as long as the tests need it."""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from scripts.tooling.system import find_postgres

HOST = "127.0.0.1"
USER = "take6"
SETTINGS = f"""
listen_addresses = '{HOST}'
unix_socket_directories = ''
"""
# PostgreSQL refuses to run as root.
ACCOUNT = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Cluster:
    """Runs inside a `with` block. Every database keeps its URL and its data across `stop()` and `start()`."""

    def __init__(self, programs, *, durable=False):
        self._settings = SETTINGS + ("" if durable else "fsync = off\n")
        self._programs = programs
        self._password = secrets.token_hex(16)
        self._numbers = itertools.count(1)

    def __enter__(self):
        with ExitStack() as cleanup:
            # Not one of pytest's folders, which only their owner may enter.
            self._folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="take6-postgres-")))
            self._data = self._folder / "data"
            self._log = self._folder / "log"
            self._initialise()
            cleanup.callback(self.stop)
            self._start_on_a_free_port()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    @property
    def pid(self):
        return int((self._data / "postmaster.pid").read_text().split()[0])

    @property
    def environment(self):
        """For PostgreSQL's programs. A developer's own PG* variables could point them at another server."""
        env = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        return env | {"PGDATA": str(self._data), "PGPASSWORD": self._password, "HOME": str(self._folder), "LC_ALL": "C"}

    def fresh_database(self):
        """The URL of a new, empty database."""
        name = f"test_{next(self._numbers)}"
        self._run("createdb", f"--host={HOST}", f"--port={self.port}", f"--username={USER}", name)
        return f"postgresql://{USER}:{self._password}@{HOST}:{self.port}/{name}"

    def start(self):
        """Returns once the server accepts connections."""
        if not self._is_running():
            self._run("pg_ctl", "start", "--wait", f"--log={self._log}", f"--options=-p {self.port}")

    def stop(self, mode="fast"):
        """Cuts off every client, and returns once the server has gone. The mode "immediate" is a crash."""
        if self._is_running():
            self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def _is_running(self):
        return self._run("pg_ctl", "status", check=False) == 0

    def _initialise(self):
        password = self._folder / "password"
        password.write_text(self._password)
        if ACCOUNT:
            shutil.chown(self._folder, ACCOUNT)
            shutil.chown(password, ACCOUNT)
        login = [f"--username={USER}", f"--pwfile={password}", "--auth=scram-sha-256"]
        self._run("initdb", *login, "--encoding=UTF8", "--no-locale", "--no-sync")
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(self._settings)

    def _start_on_a_free_port(self):
        # Another process can take the port between our finding it free and the server's binding it.
        for attempts_left in reversed(range(3)):
            self.port = free_port()
            try:
                self.start()
                return
            except RuntimeError:
                if not attempts_left:
                    raise

    def _run(self, program, *arguments, check=True):
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=120,
            **as_account(),
        )
        if check and done.returncode != 0:
            log = self._log.read_text() if self._log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}{log}")
        return done.returncode


def as_account():
    if ACCOUNT is None:
        return {}
    import pwd  # Windows has no such module.

    return {"user": ACCOUNT, "group": pwd.getpwnam(ACCOUNT).pw_gid, "extra_groups": []}


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="session")
def postgres():
    """One cluster for each pytest process. A test that stops it must start it again."""
    programs = find_postgres()
    if programs is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("PostgreSQL is not installed. On Debian: sudo apt-get install postgresql")
    with Cluster(programs) as cluster:
        yield cluster
