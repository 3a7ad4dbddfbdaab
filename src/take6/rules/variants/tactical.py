"""Tactical: the deck is trimmed so that every card is in play."""

from typing import ClassVar

from take6.rules.cards import ROW_COUNT, Cards
from take6.rules.dealing import Dealing
from take6.rules.turns import Turns


class Tactical(Dealing):
    name: ClassVar[str] = "tactical"

    def deck(self, turns: Turns, players: int) -> Cards:
        return turns.deck(players)[: turns.hand_size * players + ROW_COUNT]
