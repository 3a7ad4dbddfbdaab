"""Running a bot in a process of its own, which is started again after it fails."""

import json
import pickle
import sys
from abc import abstractmethod
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path
from random import Random

from take6.arena.entrants import Entrant
from take6.arena.errors import ArenaError, BotError
from take6.arena.runners.local import checked
from take6.arena.runners.process import BotProcess
from take6.arena.runners.runner import Runner
from take6.arena.sources import Command
from take6.records.errors import printable
from take6.records.moves import move_from_json, move_to_json
from take6.records.views import view_to_json
from take6.rules import Move, Prompt, Take6Error, View

PROTOCOL = 1
MOST_FAILURES_IN_A_ROW = 3
SECONDS_TO_LOAD = 30
SECONDS_TO_START = 2
"""A program doesn't say when it is ready, so its first move has this much longer."""

_CHILD = "import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; from take6.arena.runners.child import main; main()"


class _IsolatedRunner(Runner):
    def __init__(self, entrant: Entrant, seconds: float | None) -> None:
        super().__init__(entrant)
        self._seconds = seconds
        self._process: BotProcess | None = None
        self._quiet = self._has_failed = self._aborted = False
        self._failures_in_a_row = 0

    def forget_failures(self) -> None:
        self._failures_in_a_row, self._has_failed = 0, False

    def abort(self) -> None:
        self._aborted = True
        if process := self._process:
            process.kill(BotError("ended", "was stopped"))

    def close(self) -> None:
        super().close()
        self._stop(at_once=False)

    def _load(self) -> None:
        try:
            if self._process is None:
                self._start()
        except BaseException:
            self._stop(at_once=True)
            raise

    def ask(self, view: View) -> Move:
        if self._aborted or self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            raise BotError("not_asked", f"was not asked, after {MOST_FAILURES_IN_A_ROW} failures in a row")
        try:
            if self._process is None:
                self.load()
            assert self._process is not None
            with self._slow or nullcontext():
                answer = self._answer(self._process, view)
        except BaseException as error:
            self._failures_in_a_row += 1
            self._has_failed = True
            self._quiet |= isinstance(error, BotError) and error.kind == "endless_output"
            self._stop(at_once=True)
            if isinstance(error, ArenaError):
                raise BotError("not_loaded", f"could not be started: {error.message}") from None
            raise
        self._failures_in_a_row = 0
        if isinstance(answer, BotError):
            raise answer
        return answer

    def _stop(self, *, at_once: bool) -> None:
        process, self._process = self._process, None
        if process:
            process.close(at_once=at_once)

    def _spawn(self, command: str | list[str], folder: str | None = None) -> BotProcess:
        try:
            label = None if self._quiet else printable(self.entrant.short_name)
            self._process = BotProcess(command, folder, self._seconds, label=label)
        except (OSError, ValueError) as error:
            missing = isinstance(error, FileNotFoundError) and error.filename
            reason = f"there is no program {missing}" if missing else getattr(error, "strerror", None) or error
            raise self._not_loaded(str(reason)) from error
        return self._process

    def _not_loaded(self, reason: str) -> ArenaError:
        name = self.entrant.name
        return ArenaError("broken_bot", printable(f"{name} can't be loaded: {reason}"), name=name)

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _answer(self, process: BotProcess, view: View) -> Move | BotError:
        """Gives a fault that the process has survived, and raises any other."""


class ProgramRunner(_IsolatedRunner):
    def forget_failures(self) -> None:
        # It may have written another stray line, which would be charged to whichever table this worker plays next.
        if self._has_failed:
            self._stop(at_once=True)
        super().forget_failures()

    def begin_match(self, rng: Random) -> None:
        """A program is told nothing but views."""

    def _start(self) -> None:
        command = self.entrant.source
        assert isinstance(command, Command)
        # A cluster's machine may not have the folder.
        folder = command.folder if Path(command.folder).is_dir() else None
        self._spawn(command.line if sys.platform == "win32" else command.words, folder).allow_extra(SECONDS_TO_START)

    def _answer(self, process: BotProcess, view: View) -> Move:
        assert view.prompt is not None
        options = [move_to_json(move) for move in view.prompt.options]
        request = {"protocol": PROTOCOL, "view": view_to_json(view), "options": options}
        return _move_in(process.exchange(json.dumps(request, separators=(",", ":")).encode() + b"\n"), view.prompt)


class PythonRunner(_IsolatedRunner):
    def __init__(self, entrant: Entrant, seconds: float | None) -> None:
        super().__init__(entrant, seconds)
        self._rng, self._is_new_match = Random(), True
        self._buffer = BytesIO()
        self._pickler: pickle.Pickler | None = None
        """One for a whole match: its memo spares sending each earlier event again with every view."""

    def begin_match(self, rng: Random) -> None:
        self._rng, self._is_new_match = rng, True

    def _start(self) -> None:
        self._pickler = None
        process = self._spawn([sys.executable, "-u", "-X", "utf8", "-c", _CHILD, *map(str, sys.path)])
        seconds = max(SECONDS_TO_LOAD, self._seconds or 0)
        process.allow_extra(seconds - (self._seconds or 0))
        try:
            refusal = json.loads(process.exchange(pickle.dumps(self.entrant)))
        except (BotError, ValueError) as error:
            is_late = isinstance(error, BotError) and error.kind == "late"
            raise self._not_loaded(f"it took more than {seconds:g} s" if is_late else f"it {error}") from None
        if refusal:
            raise ArenaError(refusal["code"], refusal["message"], name=self.entrant.name)

    def _answer(self, process: BotProcess, view: View) -> Move | BotError:
        assert view.prompt is not None
        self._buffer.seek(0)
        self._buffer.truncate()
        if self._is_new_match or self._pickler is None:
            if self._pickler:
                self._pickler.dump(None)
            self._pickler, self._is_new_match = pickle.Pickler(self._buffer), False
            self._pickler.dump(self._rng)
        self._pickler.dump(view)
        line = process.exchange(self._buffer.getvalue())
        return BotError(*json.loads(line)["fault"]) if line.startswith(b'{"fault"') else _move_in(line, view.prompt)


def _move_in(line: bytes, prompt: Prompt) -> Move:
    try:
        return checked(move_from_json(json.loads(line)), prompt)
    except (ValueError, RecursionError) as error:
        reason = error.message[:200] if isinstance(error, Take6Error) else "That is not JSON"
    sent = line.decode(errors="replace").rstrip("\r\n")
    options = [json.dumps(move_to_json(move)) for move in prompt.options]
    wanted = ", ".join(options[:10]) + f" and {len(options) - 10} more" * (len(options) > 10)
    message = f"wrote '{sent[:200]}{'...' * (len(sent) > 200)}'. {reason}. Wanted was one of the options: {wanted}"
    raise BotError("illegal", printable(message))
