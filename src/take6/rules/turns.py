"""The part of a rule set that says how a turn runs."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from take6.rules.cards import DECK, Cards, Seat, bullheads, listed, put
from take6.rules.deal import Deal, Step
from take6.rules.errors import DealError
from take6.rules.steps import ChooseFaceDown, PlaceLowestFirst

Ending: TypeAlias = Literal["empty_hand", "full_pile", "out_of_turns"]


@dataclass(frozen=True)
class Turns:
    """The base game's way. A variant is a subclass, and `Traits` explains the class variables."""

    name: ClassVar[str | None] = None
    most_players: ClassVar[int] = 10
    hand_size: ClassVar[int] = 10
    cards_a_turn: ClassVar[int] = 1
    hand_limit: ClassVar[int | None] = None
    pile_limit: ClassVar[int | None] = None
    plays_face_up: ClassVar[bool] = False
    lead_marker: ClassVar[bool] = False
    one_seat_a_turn: ClassVar[bool] = False
    keeps_cards: ClassVar[bool] = False
    hand_penalty: ClassVar[int] = 0

    def deck(self, players: int) -> Cards:
        return DECK

    def check_hands(self, hands: tuple[Cards, ...]) -> None:
        sizes = [len(hand) for hand in hands]
        allowed = range(self.cards_a_turn, self.hand_size + 1, self.cards_a_turn)
        if len(set(sizes)) > 1:
            raise DealError("hand_sizes", f"Hands must be of one size, not {listed(sizes)}", sizes=sizes)
        if sizes[0] not in allowed:
            wanted = f"1 to {self.hand_size}" if self.cards_a_turn == 1 else listed(allowed)
            raise DealError("hand_sizes", f"A hand holds {wanted} cards, not {sizes[0]}", sizes=sizes)

    def leader(self, deal: Deal) -> Seat | None:
        return None

    def steps(self, deal: Deal) -> tuple[Step, ...]:
        return ChooseFaceDown(self.cards_a_turn), PlaceLowestFirst()

    def next_seat(self, deal: Deal) -> Seat | None:
        """Who plays after the seat that is asked now, where the players take turns."""
        return None

    def take(self, deal: Deal, seat: Seat, cards: Cards) -> None:
        deal.piles = put(deal.piles, seat, deal.piles[seat] + cards)

    def ends_deal(self, deal: Deal) -> bool:
        """Asked after each turn."""
        return not any(deal.hands)

    def ending(self, hand_size: int, pile_size: int, rounds: float) -> Ending | None:
        """Where one player's turn can end the deal: why a turn that leaves them so does."""
        return None

    def score(self, pile: Cards, hand: Cards) -> int:
        return bullheads(*pile) + self.hand_penalty * bullheads(*hand)
