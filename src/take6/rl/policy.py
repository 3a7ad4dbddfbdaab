"""From an environment to the engine: a view as an observation, and a policy as a bot."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from take6.bots.bot import prompt_of
from take6.rl.actions import checked_action
from take6.rl.observations import observe_deals
from take6.rules import IllegalMoveError, Move, View
from take6.sim.stepping import new_match_states
from take6.sim.turns import choose
from take6.sim.views import completes_move, deal_of, move_of


def observe(view: View, *, begun: Iterable[int] = ()) -> tuple[NDArray[np.int16], NDArray[np.int8]]:
    """The observation and the action mask that an environment gives at the view's prompt.

    Where a move takes several actions, `begun` holds those taken so far. Raises `IllegalMoveError`.
    """
    prompt, players = prompt_of(view), len(view.players)
    deals, matches = deal_of(view), new_match_states(view.rules, players)
    matches["deal"] = view.deal
    for scores in view.scores:
        matches["earlier"][0, :players] += scores
    observations, masks, _ = observe_deals(deals, matches)
    taken: list[int] = []
    for action in begun:
        taken.append(checked_action(action, prompt.seat, observations[0, prompt.seat], masks[0, prompt.seat]))
        if completes_move(prompt, taken):
            message = f"Action {taken[-1]} completes the move: play it, and observe the next view"
            raise IllegalMoveError("move_complete", message, seat=prompt.seat)
        choose(deals[0], prompt.seat, taken[-1])
        observations, masks, _ = observe_deals(deals, matches)
    return observations[0, prompt.seat], masks[0, prompt.seat]


class PolicyBot(ABC):
    """A bot that plays as an agent does. Give it an `act`."""

    @abstractmethod
    def act(self, observation: NDArray[np.int16], action_mask: NDArray[np.int8], rng: Random) -> int:
        """An action that the mask allows. All chance comes from `rng`, so a seed gives the same game again."""

    def choose(self, view: View, rng: Random) -> Move:
        prompt = prompt_of(view)
        taken: list[int] = []
        while not completes_move(prompt, taken):
            observation, mask = observe(view, begun=taken)
            # Copies, since a policy may well work in place.
            action = self.act(observation.copy(), mask.copy(), rng)
            taken.append(checked_action(action, prompt.seat, observation, mask))
        return move_of(prompt, taken)
