"""Where a bot's code comes from. A source is small and can be pickled, so that any worker can find the bot again."""

import atexit
import re
import shlex
import shutil
import sys
import tempfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from take6 import bots
from take6.arena.errors import ArenaError
from take6.arena.modules import ModuleScope, module_names
from take6.records.errors import printable

ENTRY_POINTS = "take6.bots"
COMMAND_PREFIX = "cmd:"
LARGEST_FILE = 2**20
MOST_HELPER_BYTES = 4 * 2**20

Helpers: TypeAlias = tuple[tuple[str, bytes], ...]
"""Files, each with its path from the bot's folder."""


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
    helpers: Helpers = field(default=(), repr=False)

    def with_helpers(self) -> "InFile":
        """For another machine: with the modules of its folder that its code mentions, and those that they mention."""
        folder, found, unread = Path(self.path).parent, dict[str, bytes](), [self.code]
        names = module_names(str(folder)) | {file.parent.name for file in folder.glob("*/*.py")}
        while unread:
            mentioned = names & set(re.findall(r"\w+", unread.pop().decode(errors="replace")))
            names -= mentioned
            for file in (
                file for name in mentioned for file in (folder / f"{name}.py", *(folder / name).rglob("*.py"))
            ):
                with suppress(OSError):
                    if file.stat().st_size + sum(map(len, found.values())) > MOST_HELPER_BYTES:
                        return self
                    unread.append(found.setdefault(file.relative_to(folder).as_posix(), file.read_bytes()))
        return replace(self, helpers=tuple(sorted(found.items())))

    @property
    def scope(self) -> ModuleScope:
        return _scope(self.path, self.code, self.helpers)

    def find(self) -> object:
        with ModuleScope.lock:
            module = self.scope.call(_run, self.path, self.code, self.scope)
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


@dataclass(frozen=True)
class Command:
    """A program that reads and writes JSON lines."""

    line: str
    folder: str
    """Its working directory."""

    @property
    def words(self) -> list[str]:
        return shlex.split(self.line, posix=sys.platform != "win32")


Source: TypeAlias = BuiltIn | InFile | Installed | Given | Command


def command_of(line: str, folder: Path) -> Command:
    command = Command(line.strip(), str(folder.resolve()))
    try:
        if not command.words:
            raise ValueError('It is empty, unlike "cmd:node bot.js"')
    except ValueError as error:
        raise ArenaError("bad_command", printable(f"The command '{line}' can't be read: {error}")) from error
    return command


def source_of(name: str) -> Source:
    if name in bots.NAMES:
        return BuiltIn(name)
    if name.startswith(COMMAND_PREFIX):
        return command_of(name.removeprefix(COMMAND_PREFIX), Path())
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
        message = (
            f"There is no bot '{name}': choose from {known}, or name your own as path/to/file.py:Class or cmd:COMMAND"
        )
        raise ArenaError("unknown_bot", printable(message), name=name)
    return Installed(installed[name])


def _read(path: str, attribute: str) -> InFile:
    file, code = read_file(path)
    return InFile(str(file), attribute, code)


def read_file(path: str) -> tuple[Path, bytes]:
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
    return file, code


@lru_cache(maxsize=1024)
def _scope(path: str, code: bytes, helpers: Helpers) -> ModuleScope:
    folder = Path(path).parent
    if not all((folder / name).is_file() and (folder / name).read_bytes() == text for name, text in helpers):
        folder = Path(tempfile.mkdtemp(prefix="take6-bot-")).resolve()
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for name, text in helpers:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text)
    return ModuleScope(str(folder))


@lru_cache(maxsize=1024)
def _run(path: str, code: bytes, scope: ModuleScope) -> ModuleType:
    """Once for each scope."""
    # Dataclasses, pickle and Numba's cache look a module up by name, so the name is registered and never varies.
    module = ModuleType(f"take6_bot_{zlib.crc32(ascii(path).encode()):08x}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    exec(compile(code, path, "exec"), vars(module))
    return module
