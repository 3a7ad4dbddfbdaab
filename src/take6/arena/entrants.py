"""From a name such as `master@0` or `bots/mine.py:Timid` to a bot in this process."""

import inspect
import os
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from take6.arena.errors import ArenaError, check_effort, check_text, described
from take6.arena.modules import ModuleScope
from take6.arena.sources import COMMAND_PREFIX, BuiltIn, Command, Given, InFile, Source, source_of
from take6.bots import Bot
from take6.records.errors import printable
from take6.rules import Move, View

# An @ in a folder's or a file's name is followed by a slash or a colon.
_WITH_EFFORT = re.compile(r"(.+)@([^@:/\\]*)", re.DOTALL)


@dataclass(frozen=True)
class _Scoped:
    """A bot from a file, which has its own modules whenever it is asked."""

    bot: Bot
    scope: ModuleScope

    def choose(self, view: View, rng: Random) -> Move:
        return self.scope.call(self.bot.choose, view, rng)


@dataclass(frozen=True)
class Entrant:
    name: str
    source: Source
    effort: float

    @property
    def short_name(self) -> str:
        """For a seat at a table with people. It gives away no path, and no argument that may be a secret."""
        match self.source:
            case InFile(path=path, attribute="Bot"):
                return Path(path).parent.name if Path(path).stem.lower() == "bot" else Path(path).stem
            case InFile(attribute=attribute):
                return attribute
            case Command(folder=folder) as command:
                program, *arguments = command.words
                files = (word for word in arguments if os.path.isfile(Path(folder, word)))  # noqa: PTH113
                return Path(next(files, program)).stem
            case BuiltIn(name=name):
                return name.title()
        return self.name

    def maker(self) -> Callable[[], Bot]:
        """What makes the bot for each match. Raises `ArenaError`."""
        make = self._plain_maker()
        if isinstance(self.source, InFile):
            scope = self.source.scope
            return lambda: _Scoped(scope.call(make), scope)
        return make

    def _plain_maker(self) -> Callable[[], Bot]:
        assert not isinstance(self.source, Command)
        with self._loading():
            target: Any = self.source.find()
        if hasattr(target, "choose") and not isinstance(target, type):
            return lambda: target
        if not callable(target):
            raise self._not_a_bot()
        return partial(target, effort=self.effort) if _takes_effort(target) else partial(target)

    def load(self) -> Bot:
        make = self.maker()
        with self._loading():
            bot = make()
        bot = bot.bot if isinstance(bot, _Scoped) else bot
        if not callable(getattr(bot, "choose", None)):
            raise self._not_a_bot()
        return bot

    @contextmanager
    def _loading(self) -> Iterator[None]:
        try:
            yield
        except ArenaError:
            raise
        except (Exception, SystemExit) as error:
            message = f"{printable(self.name)} can't be loaded: {described(error)}{_place(error)}"
            raise ArenaError("broken_bot", message, name=self.name) from error

    def _not_a_bot(self) -> ArenaError:
        message = f"{printable(self.name)} is not a bot: a bot has a method choose(view, rng)"
        return ArenaError("not_a_bot", message, name=self.name)


def enter(bot: str | Bot | type[Bot], effort: float) -> Entrant:
    """Finds the bot's source, without running it yet."""
    check_effort(effort)
    if not isinstance(bot, str):
        return Entrant(bot.__name__ if isinstance(bot, type) else type(bot).__name__, Given(bot), effort)
    check_text("A bot's name", bot)
    if not bot.startswith(COMMAND_PREFIX) and (found := _WITH_EFFORT.fullmatch(bot)):
        return Entrant(bot, source_of(found[1]), _effort(found[2]))
    return Entrant(bot, source_of(bot), effort)


def _effort(text: str) -> float:
    effort: Any
    try:
        effort = float(text)
    except ValueError:
        effort = text
    check_effort(effort)
    return float(effort)


def _takes_effort(target: Callable[..., object]) -> bool:
    try:
        return "effort" in inspect.signature(target).parameters
    except (TypeError, ValueError):
        return False


def _place(error: BaseException) -> str:
    """The last line of the bot's own code that ran. A syntax error names its line itself."""
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in frames if str(frame.f_globals.get("__name__")).startswith("take6_bot_")]
    return printable(f" ({own[-1][0].f_code.co_filename}, line {own[-1][1]})") if own else ""
