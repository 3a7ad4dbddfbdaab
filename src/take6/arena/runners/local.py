"""Running a Python bot in this process."""

import traceback
from collections.abc import Callable
from random import Random

from take6.arena.entrants import Entrant
from take6.arena.errors import BotError, described
from take6.arena.runners.runner import Runner
from take6.bots import Bot
from take6.records.errors import printable
from take6.rules import IllegalMoveError, Move, Prompt, View, accept

LONGEST_TRACEBACK = 4_000


class LocalRunner(Runner):
    def __init__(self, entrant: Entrant) -> None:
        super().__init__(entrant)
        self._make: Callable[[], Bot] | None = None
        self._bot: Bot | None = None
        self._rng = Random()

    def begin_match(self, rng: Random) -> None:
        self._bot, self._rng = None, rng

    def _load(self) -> None:
        self.entrant.load()

    def ask(self, view: View) -> Move:
        if self._slow is None:
            return self._ask(view)
        with self._slow:
            return self._ask(view)

    def _ask(self, view: View) -> Move:
        assert view.prompt is not None
        try:
            if self._bot is None:
                self._make = self._make or self.entrant.maker()
                self._bot = self._make()
            answer = self._bot.choose(view, self._rng)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise BotError("raised", f"raised {described(error)}", _traceback(error)) from None
        try:
            return checked(answer, view.prompt)
        except Exception as error:
            reason = printable(error.message[:300]) if isinstance(error, IllegalMoveError) else described(error)
            raise BotError("illegal", f"moved illegally: {reason}") from None


def checked(answer: object, prompt: Prompt) -> Move:
    if not isinstance(answer, Move):
        raise IllegalMoveError("not_a_move", f"{answer!r:.40} is not a move: return one of view.prompt.options")
    # The match would accept a move for any seat that it waits for.
    if answer.seat != prompt.seat:
        raise IllegalMoveError("out_of_turn", f"Seat {prompt.seat} can't move for seat {answer.seat!r:.40}")
    move = accept(prompt, answer, f"Seat {prompt.seat}")
    # In a record that mark means a stand-in.
    return prompt.move(*move.picks) if move.auto else move


def _traceback(error: BaseException) -> str:
    """From the bot's own code on."""
    frames = error.__traceback__
    while frames and str(frames.tb_frame.f_globals.get("__name__")).startswith("take6.arena."):
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames)
    return "\n".join(map(printable, "".join(lines)[-LONGEST_TRACEBACK:].splitlines()))
