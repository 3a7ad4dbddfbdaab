"""An environment and the engine, playing the same match."""

import numpy as np

from take6.rules import Match, Position, Rules
from take6.sim.views import completes_move, move_of
from tests.rules.helpers import NAMES, table_name

# Each rule set once, with the numbers of players spread over them, and the two fullest tables.
TABLES = [
    *((rules, rules.player_counts[place % 3]) for place, rules in enumerate(Rules.every())),
    (Rules(variants=["open"]), 10),
    (Rules(variants=["tactical", "expert", "hand"]), 7),
]
IDS = list(map(table_name, TABLES))


def any_actions(masks, rng):
    return (rng.random(masks.shape) + masks).argmax(-1)


class Referee:
    """Follows the first game of a batched environment in the engine, which is given only its shuffles."""

    def __init__(self, matches):
        self._matches = matches
        self.match = Match.start(matches.rules, NAMES[: matches.players])
        self.begun = [[] for _ in range(matches.players)]
        self._deal()

    def follow(self, actions, *, only=None):
        for seat, prompt in self.match.prompts.items():
            if only not in (None, seat):
                continue
            self.begun[seat].append(int(actions[seat]))
            if completes_move(prompt, self.begun[seat]):
                self.match, _ = self.match.play(move_of(prompt, self.begun[seat]))
                self.begun[seat] = []
        self._deal()

    def legal(self, seat):
        """The actions that lead on to one of the engine's options."""
        prompt, begun = self.match.prompts.get(seat), set(self.begun[seat])
        if prompt is None:
            return {0}
        if prompt.kind == "row":
            return {105 + move.row for move in prompt.options}
        fitting = [set(move.picks) for move in prompt.options if begun <= set(move.picks)]
        return set().union(*(picks - begun or {0} for picks in fitting))

    def _deal(self):
        if not self.match.needs_deal:
            return
        deal = self._matches.deals[0]
        hands = [hand[: deal.full_hand].tolist() for hand in deal.hands[: deal.players]]
        self.match, _ = self.match.deal(None if deal.hands_public else Position(deal.row_cards[:, :1].tolist(), hands))


def allowed(mask):
    return set(np.flatnonzero(mask).tolist())
