"""Asking a bot for its move, and saying what went wrong if it gives none."""

import traceback
from collections.abc import Callable
from random import Random

from take6.arena.errors import described
from take6.bots import Bot
from take6.records.errors import printable
from take6.rules import IllegalMoveError, Move, Prompt, View, accept

LONGEST_TRACEBACK = 4_000


class BotError(Exception):
    """The message follows the bot's name: `raised KeyError: 3`."""

    def __init__(self, message: str, cause: BaseException | None = None) -> None:
        super().__init__(message)
        self._cause = cause

    @property
    def traceback(self) -> str:
        if self._cause is None or self._cause.__traceback__ is None:
            return ""
        lines = traceback.format_exception(type(self._cause), self._cause, self._cause.__traceback__.tb_next)
        return "\n".join(map(printable, "".join(lines)[-LONGEST_TRACEBACK:].splitlines()))


class Player:
    """A bot at one seat of one match. It is made anew for each, so that what it remembers can't reach another."""

    def __init__(self, make: Callable[[], Bot], rng: Random) -> None:
        self.rng = rng
        self._make = make
        self._bot: Bot | None = None

    def ask(self, view: View) -> Move:
        """A legal move for the view's prompt. Raises `BotError`."""
        assert view.prompt is not None
        try:
            if self._bot is None:
                self._bot = self._make()
            answer = self._bot.choose(view, self.rng)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise BotError(f"raised {described(error)}", error) from None
        try:
            return _checked(answer, view.prompt)
        except Exception as error:
            reason = printable(error.message[:300]) if isinstance(error, IllegalMoveError) else described(error)
            raise BotError(f"moved illegally: {reason}") from None


def _checked(answer: object, prompt: Prompt) -> Move:
    if not isinstance(answer, Move):
        raise IllegalMoveError("not_a_move", f"{answer!r:.40} is not a move: return one of view.prompt.options")
    # The match would accept a move for any seat that it waits for.
    if answer.seat != prompt.seat:
        raise IllegalMoveError("out_of_turn", f"Seat {prompt.seat} can't move for seat {answer.seat!r:.40}")
    move = accept(prompt, answer, f"Seat {prompt.seat}")
    # In a record that mark means a stand-in.
    return prompt.move(*move.picks) if move.auto else move
