"""The real server, forked from a process that has its imports done, which are most of the cost of a start."""

import multiprocessing
import os
import sys

from take6.cli import app
from tests.serving import Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "tests.forked",
        "tests.postgres",
        "tests.faults.audit",
        "take6.server.app",
        "take6.server.listening",
        "uvicorn.protocols.websockets.auto",
        "psycopg",
    ]
)


class ForkedServer(Server):
    def _spawn(self, arguments, output, variables):
        process = _Process(target=_serve, args=(arguments, output.name, variables))
        process.start()
        return process


class _Process(_FORKS.Process):
    """With the part of `Popen` that a `Server` uses."""

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()


def _serve(arguments, output, variables):
    os.environ.clear()
    os.environ.update(variables)
    with open(output, "a", encoding="utf-8", buffering=1) as sys.stdout:  # noqa: PTH123
        sys.stderr = sys.stdout
        app(arguments)
