"""What a bot is."""

from random import Random
from typing import Protocol

from take6.rules import IllegalMoveError, Move, Prompt, View


class Bot(Protocol):
    def choose(self, view: View, rng: Random) -> Move:
        """One of the options of the view's prompt. All chance comes from `rng`, so a seed gives the same game again."""
        ...


def prompt_of(view: View) -> Prompt:
    if view.prompt is None:
        message = "This view has no prompt: give a bot the view of a seat that the table waits for"
        raise IllegalMoveError("no_prompt", message, seat=view.seat, waiting=view.waiting)
    return view.prompt
