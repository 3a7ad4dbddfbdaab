"""`load_bot`: a bot for a program of the user's own."""

import inspect
import weakref
from collections.abc import Callable
from contextlib import suppress
from random import Random

from take6.arena.entrants import Entrant, enter
from take6.arena.errors import ArenaError, BotError
from take6.arena.modules import ModuleScope
from take6.arena.runners import open_runner
from take6.arena.sources import Command, InFile
from take6.bots import Bot
from take6.bots.bot import prompt_of
from take6.records.errors import printable
from take6.rules import Move, View

_scoped_classes = weakref.WeakSet[type]()


def load_bot(name: str, *, effort: float = 1.0) -> Bot:
    """A built-in bot, an installed one, `path/to/file.py:Class` or `cmd:COMMAND`. Raises `ArenaError`."""
    entrant = enter(name, effort)
    if isinstance(entrant.source, Command):
        return _Program(entrant)
    bot = entrant.load()
    if isinstance(entrant.source, InFile):
        _keep_in_scope(type(bot), entrant.source.scope)
    return bot


class _Program:
    def __init__(self, entrant: Entrant) -> None:
        self._name, self._runner = entrant.name, open_runner(entrant)
        weakref.finalize(self, self._runner.close)
        self._runner.load()

    def choose(self, view: View, rng: Random) -> Move:
        prompt_of(view)
        self._runner.forget_failures()
        try:
            return self._runner.ask(view)
        except BotError as error:
            raise ArenaError("bot_failed", f"{printable(self._name)} {error}") from None


def _keep_in_scope(kind: type[Bot], scope: ModuleScope) -> None:
    """The caller gets the very object that the file made, so it is the class's `choose` that enters the scope."""
    with suppress(AttributeError):
        if kind not in _scoped_classes and (kind.__module__.startswith("take6_bot_") or scope.owns(kind.__module__)):
            bind: Callable[..., Callable[..., Move]] = inspect.getattr_static(kind, "choose").__get__

            def choose(bot: Bot, *arguments: object, **named: object) -> Move:
                return scope.call(lambda: bind(bot, type(bot))(*arguments, **named))

            kind.choose = choose  # type: ignore[method-assign,assignment]
            _scoped_classes.add(kind)
