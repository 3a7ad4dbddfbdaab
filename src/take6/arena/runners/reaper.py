"""Kills the bots' processes if their parent dies, even those that loop and so never notice.

The parent writes each process id to a small process of its own, and later the id negated. When that pipe closes, the
small process kills whatever is left. It runs this file as a script, so this file imports only the standard library.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from threading import Lock

_writing = Lock()


def kill_with_children(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def register(pid: int) -> None:
    with _writing, suppress(BrokenPipeError):
        pipe = _reaper().stdin
        assert pipe is not None
        pipe.write(b"%d\n" % pid)


def unregister(pid: int) -> None:
    register(-pid)


@cache
def _reaper() -> "subprocess.Popen[bytes]":
    command, nowhere = [sys.executable, "-I", "-S", __file__], subprocess.DEVNULL
    return subprocess.Popen(
        command, bufsize=0, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True
    )


def _reap() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    running: set[int] = set()
    for pid in map(int, sys.stdin):
        running = running | {pid} if pid > 0 else running - {-pid}
    for pid in running:
        kill_with_children(pid)


if __name__ == "__main__":
    _reap()
