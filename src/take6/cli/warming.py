"""Compiling in a process of its own, which neither slows a prompt nor holds up the exit."""

import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from threading import Event, Thread
from typing import Literal, Self, TypeAlias, get_args

from take6.cli.waiting import compiler_notice

Part: TypeAlias = Literal["take6.analysis", "take6.bots.learned"]
"""A module whose `prepare` compiles its code, and leaves it on the disk for other processes."""

_SCRIPT = """
import importlib, sys
for name in sys.argv[1:]:
    importlib.import_module(name).prepare()
    print(name, flush=True)
"""


class Warming:
    def __init__(self, *, early: bool = False) -> None:
        """If a bot needs Numba for its first move, `early` imports it while the player looks at the first cards."""
        self._importing = Thread(target=import_module if early else None, args=["take6.ai.player"])
        self._settled = {part: Event() for part in get_args(Part)}
        self._compiled: set[str] = set()
        self._loaded: set[Part] = set()
        self._process: subprocess.Popen[str] | None = None

    def __enter__(self) -> Self:
        command = [sys.executable, "-P", "-c", _SCRIPT, *self._settled]
        quiet = subprocess.DEVNULL
        with suppress(OSError):
            self._process = subprocess.Popen(command, stdin=quiet, stdout=subprocess.PIPE, stderr=quiet, text=True)
        Thread(target=self._listen, daemon=True).start()
        self._importing.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
        self._importing.join()

    def load(self, part: Part) -> bool:
        """Makes the part ready for this process if it is compiled by now, and says whether it is ready."""
        self._importing.join()
        if part in self._compiled and part not in self._loaded:
            with compiler_notice():
                import_module(part).prepare()
            self._loaded.add(part)
        return part in self._loaded

    def wait(self, part: Part) -> None:
        """Until the part is compiled, or the other process has failed."""
        self._importing.join()
        with compiler_notice():
            # Windows hears no Ctrl-C during a wait without end.
            while not self._settled[part].wait(0.2):
                pass

    def _listen(self) -> None:
        if self._process and self._process.stdout:
            with self._process.stdout as lines:
                for part in map(str.strip, lines):
                    if part in self._settled:
                        self._compiled.add(part)
                        self._settled[part].set()
        for settled in self._settled.values():
            settled.set()
