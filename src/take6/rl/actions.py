"""Actions are the simulator's choices: 0 passes, 1 to 104 are the cards, and 105 to 108 the rows."""

from contextlib import suppress
from operator import index
from typing import Any

import numpy as np

from take6.rl.observations import fields
from take6.rules import IllegalMoveError
from take6.rules.cards import listed
from take6.sim.deal import DRAFT, FIRST, KEEP, PLAY, ROW, Ints

QUESTIONS = {
    PLAY: "play a card",
    ROW: "choose a row",
    FIRST: "say which card goes first",
    KEEP: "say which cards to keep",
    DRAFT: "draft a card",
}


def checked_action(action: Any, seat: int, observation: Ints, mask: Ints) -> int:
    """An asked seat's action as a plain number. Raises `IllegalMoveError`."""
    with suppress(TypeError):
        number = index(action)
        if not isinstance(action, bool) and 0 <= number < len(mask) and mask[number]:
            return number
    raise refusal(action, seat, observation, mask)


def refusal(action: object, seat: int, observation: Ints, mask: Ints, *, game: int | None = None) -> IllegalMoveError:
    action = action.item() if isinstance(action, np.generic) else action
    who = f"Seat {seat}" if game is None else f"Seat {seat} of game {game}"
    question = QUESTIONS[int(fields(observation)["question"].argmax())]
    legal = tuple(np.flatnonzero(mask).tolist())
    message = f"{who} is to {question} and can't take action {action!r:.40}: the legal actions are {listed(legal)}"
    return IllegalMoveError("illegal_action", message, game=game, seat=seat, action=action, legal=legal)
