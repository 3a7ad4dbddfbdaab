"""A bot's process: a request goes in, a line comes out, and limits hold on its time and its output."""

import os
import select
import subprocess
import sys
from contextlib import nullcontext, suppress
from io import BufferedReader, RawIOBase, TextIOWrapper
from threading import Thread
from typing import cast

from take6.arena.errors import BotError
from take6.arena.runners import reaper
from take6.arena.runners.watchdog import Watchdog

LONGEST_LINE = 2**16
MOST_PRINTED = 1_000_000
MOST_SHOWN = 20_000
"""Like `MOST_PRINTED`, in characters for one move."""
_SECONDS_TO_EXIT = 1
_MILLISECONDS_BETWEEN_CHECKS = 100


class BotProcess:
    def __init__(
        self, command: str | list[str], folder: str | None, seconds: float | None, *, label: str | None
    ) -> None:
        """What it prints is shown after `label`, if any. Raises `OSError` or `ValueError` if it can't start."""
        pipe = subprocess.PIPE
        # In a session of its own, so that it can be killed with whatever it has started.
        self._process = subprocess.Popen(
            command, bufsize=0, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        reaper.register(self._process.pid)
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout
        if sys.platform != "win32":
            os.set_blocking(self._input.fileno(), False)
        self._unread = b""
        self._watchdog = seconds and Watchdog(seconds, self._stop_as_late)
        self._seconds, self._label = seconds, label
        self._killed_for: BotError | None = None
        self._printed = 0
        self._printer = Thread(target=self._show_what_it_prints, name="bot output", daemon=True)
        self._printer.start()

    def allow_extra(self, seconds: float) -> None:
        """For the next exchange."""
        if self._watchdog:
            self._watchdog.extra_seconds = seconds

    def exchange(self, request: bytes) -> bytes:
        """Raises `BotError`, after which the process is of no more use."""
        self._printed = 0
        with self._watchdog or nullcontext():
            with suppress(OSError):
                while request and self._is_ready(self._input.fileno(), writing=True):
                    request = request[self._input.write(request) or 0 :]
            line = self._read_line()
        if self._killed_for:
            raise self._killed_for
        if len(line) > LONGEST_LINE:
            raise BotError("endless_output", f"wrote a line of more than {LONGEST_LINE:,} bytes")
        if not line:
            raise BotError("ended", self._ending())
        return line

    def close(self, *, at_once: bool = False) -> None:
        if self._watchdog:
            self._watchdog.close()
        if at_once:
            reaper.kill_with_children(self._process.pid)
        with suppress(OSError):
            self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        reaper.kill_with_children(self._process.pid)
        self._process.wait()
        reaper.unregister(self._process.pid)
        self._printer.join(_SECONDS_TO_EXIT)
        self._output.close()

    def _read_line(self) -> bytes:
        while b"\n" not in self._unread and len(self._unread) <= LONGEST_LINE:
            if not (self._is_ready(self._output.fileno(), writing=False) and (more := self._output.read(LONGEST_LINE))):
                break
            self._unread += more
        line, newline, self._unread = self._unread.partition(b"\n")
        return line + newline

    def _is_ready(self, pipe: int, *, writing: bool) -> bool:
        """False once the process has ended. The pipe alone can't tell, since a child of the bot's may hold it open."""
        if sys.platform == "win32":
            return True
        waiting = select.poll()
        waiting.register(pipe, select.POLLOUT if writing else select.POLLIN)
        while not waiting.poll(_MILLISECONDS_BETWEEN_CHECKS):
            if self._process.poll() is not None:
                return bool(waiting.poll(0))
        return True

    def _ending(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its standard output"
        return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"

    def _stop_as_late(self) -> None:
        self.kill(BotError("late", f"took more than {self._seconds:g} s for a move"))

    def kill(self, reason: BotError) -> None:
        """From any thread."""
        self._killed_for = self._killed_for or reason
        reaper.kill_with_children(self._process.pid)

    def _show_what_it_prints(self) -> None:
        assert self._process.stderr is not None
        with TextIOWrapper(
            BufferedReader(cast("RawIOBase", self._process.stderr)), encoding="utf-8", errors="replace"
        ) as printed:
            while text := printed.readline(1000):
                before, self._printed = self._printed, self._printed + len(text)
                if self._printed > MOST_PRINTED:
                    return self.kill(
                        BotError("endless_output", f"printed more than {MOST_PRINTED:,} characters for a move")
                    )
                if before < MOST_SHOWN and self._label:
                    cut_off = " [...]" * (self._printed >= MOST_SHOWN)
                    with suppress(OSError, ValueError):
                        sys.stderr.write(f"[{self._label}] {text.rstrip()}{cut_off}\n")
        return None
