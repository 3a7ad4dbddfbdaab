"""Who enters a league: the bots that are named, and those in the folders that are named."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from take6.arena.entrants import Entrant, enter
from take6.arena.errors import ArenaError, described
from take6.arena.sources import command_of, read_file
from take6.bots import NAMES, Bot
from take6.records.errors import printable

COMMAND_FILE = "command.txt"
_HANDED_IN = ".js .mjs .ts .java .jar .c .cpp .cs .go .rs .rb .r .exe .ipynb .zip .rar .7z .tar .gz .tgz"
"""Files that are likely to be somebody's bot, and not data, though they can't be entered as they are."""


class Unloadable(NamedTuple):
    name: str
    error: str


def entries_of(bot: str | Bot | type[Bot], effort: float) -> Iterator[Entrant | Unloadable]:
    try:
        yield enter(bot, effort)
    except ArenaError as error:
        if not isinstance(bot, str) or error.code in ("bad_text", "out_of_range"):
            raise
        path = Path(bot)
        if bot not in NAMES and _is_folder(path):
            yield from _in_folder(path, effort) or [_no_bot(path)]
        elif path.suffix.lower() == ".py":
            yield from _in_file(path, effort) or [_no_bot(path)]
        else:
            is_unknown = error.code == "unknown_bot"
            yield Unloadable(bot, error.message + ". Nor is there such a folder" * is_unknown)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _in_folder(folder: Path, effort: float) -> list[Entrant | Unloadable]:
    """Its files' bots, and each subfolder's. Whatever has none is listed too, unless it is there to be imported."""
    if found := _with_a_command(folder, effort):
        return found
    files = _python_files(folder)
    imported = {name for file in files for name in _imports(file)}
    for file in files:
        found += _in_file(file, effort) or ([] if file.stem in imported else [_no_bot(file)])
    found += [_no_bot(path) for path in _visible(folder) if path.suffix.lower() in _HANDED_IN.split()]
    for inner in filter(_is_folder, _visible(folder)):
        try:
            is_package = inner.name in imported or (inner / "__init__.py").exists()
            found += _in_subfolder(inner, effort) or ([] if is_package else [_no_bot(inner)])
        except OSError as error:
            found.append(Unloadable(str(inner), printable(f"{inner} can't be read: {error.strerror}")))
    return found


def _in_subfolder(folder: Path, effort: float) -> list[Entrant | Unloadable]:
    """It is one author's, so beside a `bot.py` the other files are taken to be its helpers."""
    files = _python_files(folder)
    files = [file for file in files if file.stem.lower() == "bot"] or files
    return _with_a_command(folder, effort) or [entry for file in files for entry in _in_file(file, effort)]


def _with_a_command(folder: Path, effort: float) -> list[Entrant | Unloadable]:
    return [_in_command_file(path, effort) for path in _visible(folder) if path.name.lower() == COMMAND_FILE]


def _python_files(folder: Path) -> list[Path]:
    return [path for path in _visible(folder) if path.suffix.lower() == ".py"]


def _imports(file: Path) -> list[str]:
    try:
        text = read_file(str(file))[1].decode(errors="replace")
    except ArenaError:
        return []
    return re.findall(r"\w+", " ".join(line for line in text.splitlines() if "import" in line))


def _visible(folder: Path) -> list[Path]:
    return sorted((path for path in folder.glob("*") if not path.name.startswith((".", "_"))), key=str)


def _in_command_file(file: Path, effort: float) -> Entrant | Unloadable:
    name = str(file.parent)
    try:
        return Entrant(name, command_of(read_file(str(file))[1].decode("utf-8-sig"), file.parent), effort)
    except (ArenaError, UnicodeError) as error:
        return Unloadable(name, printable(f"{file} is not a command in UTF-8: {error}"))


def _in_file(file: Path, effort: float) -> list[Entrant | Unloadable]:
    """The file is read and not run, since a folder may also hold scripts, such as one that trains."""
    try:
        names = _bot_classes(ast.parse(read_file(str(file))[1], str(file)))
        return [enter(f"{file}:{name}", effort) for name in names]
    except ArenaError as error:
        return [Unloadable(str(file), error.message)]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return [Unloadable(str(file), f"{printable(str(file))} can't be loaded: {described(error)}")]


def _bot_classes(module: ast.Module) -> list[str]:
    """The class `Bot` alone if there is one, and else each that has `choose` or derives from a bot."""
    classes = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
    found: list[str] = []
    for name, definition in classes.items():
        methods = (each.name for each in definition.body if isinstance(each, ast.FunctionDef))
        bases = map(ast.unparse, definition.bases)
        if name == "Bot" or "choose" in methods or any(base in found or base.endswith("Bot") for base in bases):
            found.append(name)
    for node in module.body:
        if isinstance(node, ast.FunctionDef | ast.Assign) and re.match(r"def Bot\(|Bot =", ast.unparse(node)):
            return ["Bot"]
    is_base = any(ast.unparse(base) == "Bot" for node in classes.values() for base in node.bases)
    return ["Bot"] if "Bot" in found and not is_base else [name for name in found if not name.startswith("_")]


def _no_bot(path: Path) -> Unloadable:
    reason = (
        f"{path} holds no bot that can be entered. That is a .py file with a class that has choose(view, rng), "
        f"or a folder with such a file or a {COMMAND_FILE} directly in it"
    )
    return Unloadable(str(path), printable(reason))
