"""What all runners share."""

import logging
from abc import ABC, abstractmethod
from contextlib import nullcontext
from functools import partial
from random import Random

from take6.arena.entrants import Entrant
from take6.arena.runners.watchdog import Watchdog
from take6.records.errors import printable
from take6.rules import Move, View

SLOW_SECONDS = 10
LOGGER = "take6.arena"


class Runner(ABC):
    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self._slow: Watchdog | None = None
        self._is_loading = False

    def name_if_slow(self, advice: str) -> None:
        """From now on, logs a warning the first time that the bot takes long."""
        self._slow = Watchdog(SLOW_SECONDS, partial(self._name, advice))

    def _name(self, advice: str) -> None:
        doing = (
            f"loading for {SLOW_SECONDS:g} seconds."
            if self._is_loading
            else f"thinking for {SLOW_SECONDS:g} seconds. {advice}"
        )
        logging.getLogger(LOGGER).warning("%s has been %s", printable(self.entrant.name), doing)
        if self._slow and not self._is_loading:
            self._slow.close()

    def load(self) -> None:
        """Tries whether the bot can be loaded, which is otherwise left to its first move. Raises `ArenaError`."""
        self._is_loading = True
        try:
            with self._slow or nullcontext():
                self._load()
        finally:
            self._is_loading = False

    @abstractmethod
    def ask(self, view: View) -> Move:
        """A legal move for the view's prompt. Raises `BotError`."""

    def forget_failures(self) -> None:  # noqa: B027
        """Gives a bot that has failed too often in a row another chance."""

    def abort(self) -> None:  # noqa: B027
        """From any thread: kills the bot's process, if it has one, and starts no other."""

    def close(self) -> None:
        if self._slow:
            self._slow.close()

    @abstractmethod
    def begin_match(self, rng: Random) -> None:
        """A Python bot is made anew for each match, so that what it remembers can't reach another."""

    @abstractmethod
    def _load(self) -> None: ...
