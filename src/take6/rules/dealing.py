"""The part of a rule set that says how cards are dealt."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from take6.rules.cards import ROW_COUNT, Cards, Seat
from take6.rules.deal import Deal
from take6.rules.errors import DealError
from take6.rules.position import Position, check_position
from take6.rules.steps import BeginPlay
from take6.rules.turns import Turns


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """A drafted hand, the seats in the order in which they play it, and the scores made with it so far."""

    cards: Cards
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Dealing:
    """The base game's way. A variant is a subclass, and `Traits` explains the class variables."""

    name: ClassVar[str | None] = None
    most_players: ClassVar[int] = 10
    drafts: ClassVar[bool] = False
    passes_hands: ClassVar[bool] = False

    def deck(self, turns: Turns, players: int) -> Cards:
        return turns.deck(players)

    def check_length(self, deals: int | None, target: int | None, players: int | None) -> None:
        """Refuses a match length that this way of dealing can't have. `players` is None until it is known."""

    def deal_limit(self, deals: int | None, target: int | None, players: int) -> int | None:
        return 1 if deals is None and target is None else deals

    def shuffle(self, turns: Turns, players: int, rng: Random) -> Position | None:
        size = turns.hand_size
        cards = rng.sample(self.deck(turns, players), size * players + ROW_COUNT)
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(players)]
        return Position([[card] for card in cards[-ROW_COUNT:]], hands)

    def begin(self, deal: Deal, position: Position | None, earlier: tuple[Deal, ...]) -> None:
        """Puts the cards and the first steps into an empty deal."""
        if position is None:
            raise DealError("cards_needed", "This deal needs rows and hands: only a draft does without")
        players = len(deal.hands)
        check_position(position, self.deck(deal.turns, players), players)
        deal.turns.check_hands(position.hands)
        deal.rows, deal.hands, deal.piles = position.rows, position.hands, position.piles
        deal.then(BeginPlay())

    def sheets(self, deals: tuple[Deal, ...]) -> tuple[ScoreSheet, ...]:
        return ()
