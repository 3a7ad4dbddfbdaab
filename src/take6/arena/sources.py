"""Where a bot's code comes from. A source is small and can be pickled, so that any worker can find the bot again."""

import sys
import threading
import zlib
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from take6 import bots
from take6.arena.errors import ArenaError
from take6.records.errors import printable

ENTRY_POINTS = "take6.bots"
LARGEST_FILE = 2**20

# A Dask worker may play in several threads, and a file is to be run once.
_running_a_file = threading.RLock()


@dataclass(frozen=True)
class BuiltIn:
    name: str

    def find(self) -> object:
        return partial(bots.built_in, self.name)


@dataclass(frozen=True)
class InFile:
    """Carries the code, so that a cluster needs no copy of the file and an edit doesn't change a running arena."""

    path: str
    attribute: str
    code: bytes = field(repr=False)

    def find(self) -> object:
        with _running_a_file:
            module = _run(self.path, self.code)
        if not hasattr(module, self.attribute):
            names = [
                name for name, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")
            ]
            known = f"its bots are {', '.join(names)}" if names else "nor any class with a method choose(view, rng)"
            raise ArenaError("unknown_bot", printable(f"{self.path} has no {self.attribute}; {known}"))
        return getattr(module, self.attribute)


@dataclass(frozen=True)
class Installed:
    reference: str

    def find(self) -> object:
        from importlib.metadata import EntryPoint

        return EntryPoint("bot", self.reference, ENTRY_POINTS).load()


@dataclass(frozen=True)
class Given:
    target: object

    def find(self) -> object:
        return self.target


Source: TypeAlias = BuiltIn | InFile | Installed | Given


def source_of(name: str) -> Source:
    if name in bots.NAMES:
        return BuiltIn(name)
    # From the right, since a Windows path has a colon of its own.
    path, _, attribute = name.rpartition(":")
    if path.lower().endswith(".py") and attribute:
        return _read(path, attribute)
    if (bare := name.removesuffix(":")).lower().endswith(".py"):
        raise ArenaError("unknown_bot", printable(f"Say which class in the file is the bot, as in {bare}:MyBot"))
    return _installed(name)


def _installed(name: str) -> Installed:
    from importlib.metadata import entry_points

    installed = {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}
    if name not in installed:
        known = ", ".join(dict.fromkeys([*bots.NAMES, *sorted(installed)]))
        message = f"There is no bot '{name}': choose from {known}, or name your own as path/to/file.py:Class"
        raise ArenaError("unknown_bot", printable(message), name=name)
    return Installed(installed[name])


def _read(path: str, attribute: str) -> InFile:
    try:
        file = Path(path).expanduser().resolve()
        if file.exists() and not file.is_file():
            raise OSError("It is not a regular file")
        with file.open("rb") as opened:
            code = opened.read(LARGEST_FILE + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ArenaError("unreadable", printable(f"{path} can't be read: {reason}")) from error
    if len(code) > LARGEST_FILE:
        raise ArenaError("too_large", printable(f"{path} is too large: a bot's file has at most 1 MiB"))
    return InFile(str(file), attribute, code)


@lru_cache(maxsize=32)
def _run(path: str, code: bytes) -> ModuleType:
    # Dataclasses, pickle and Numba's cache look a module up by name, so the name is registered and never varies.
    module = ModuleType(f"take6_bot_{zlib.crc32(ascii(path).encode()):08x}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    # Last, so that a neighbour called random.py hides nothing.
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)
    exec(compile(code, path, "exec"), vars(module))
    return module
