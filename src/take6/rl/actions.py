"""Actions are the simulator's choices: 0 passes, 1 to 104 are the cards, and 105 to 108 the rows."""

import numpy as np

from take6.rules import IllegalMoveError
from take6.rules.cards import listed
from take6.sim.deal import DRAFT, FIRST, KEEP, PLAY, ROW, Ints

_QUESTIONS = {
    PLAY: "play a card",
    ROW: "choose a row",
    FIRST: "say which card goes first",
    KEEP: "say which cards to keep",
    DRAFT: "draft a card",
}


def refusal(who: str, action: object, question: int, mask: Ints, **params: object) -> IllegalMoveError:
    legal = tuple(np.flatnonzero(mask).tolist())
    message = (
        f"{who} is to {_QUESTIONS[question]} and can't take action {action!r:.40}: "
        f"the legal actions are {listed(legal)}"
    )
    return IllegalMoveError("illegal_action", message, action=action, legal=legal, **params)
