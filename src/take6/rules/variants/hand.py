"""Hand: one player at a time plays one card or two, and may keep the cards of a taken row."""

from dataclasses import dataclass
from typing import ClassVar

from take6.rules.cards import Cards, Seat, listed, put, together, without
from take6.rules.deal import Action, Deal, Question, Step
from take6.rules.errors import DealError
from take6.rules.events import Kept
from take6.rules.prompts import Prompt
from take6.rules.steps import PlaceLowestFirst, PlayFaceUp
from take6.rules.turns import Ending, Turns

# Two players who keep everything could otherwise play for ever.
TURNS_A_SEAT = 50


class Hand(Turns):
    name: ClassVar[str] = "hand"
    most_players: ClassVar[int] = 7
    hand_size: ClassVar[int] = 14
    hand_limit: ClassVar[int] = 16
    pile_limit: ClassVar[int] = 20
    plays_face_up: ClassVar[bool] = True
    one_seat_a_turn: ClassVar[bool] = True
    keeps_cards: ClassVar[bool] = True
    hand_penalty: ClassVar[int] = 2

    def check_hands(self, hands: tuple[Cards, ...]) -> None:
        sizes = [len(hand) for hand in hands]
        if not all(1 <= size <= self.hand_limit for size in sizes):
            message = f"Each hand holds 1 to {self.hand_limit} cards, not {listed(sizes)}"
            raise DealError("hand_sizes", message, sizes=sizes)

    def leader(self, deal: Deal) -> Seat:
        return deal.seat_after(deal.turn)

    def next_seat(self, deal: Deal) -> Seat:
        return deal.seat_after(deal.turn + 1)

    def steps(self, deal: Deal) -> tuple[Step, ...]:
        seat = self.leader(deal)
        return PlayFaceUp(seat), PlaceLowestFirst(), OfferSecondCard(seat)

    def take(self, deal: Deal, seat: Seat, cards: Cards) -> None:
        deal.then(ChooseKeep(seat, cards))

    def ends_deal(self, deal: Deal) -> bool:
        seat = self.leader(deal)
        return bool(self.ending(len(deal.hands[seat]), len(deal.piles[seat]), (deal.turn + 1) / len(deal.hands)))

    def ending(self, hand_size: int, pile_size: int, rounds: float) -> Ending | None:
        if not hand_size:
            return "empty_hand"
        return "full_pile" if pile_size > self.pile_limit else "out_of_turns" if rounds >= TURNS_A_SEAT else None


@dataclass(frozen=True)
class OfferSecondCard(Action):
    seat: Seat

    def run(self, deal: Deal) -> None:
        if deal.hands[self.seat]:
            deal.then(PlayFaceUp(self.seat, may_pass=True), PlaceLowestFirst())


@dataclass(frozen=True)
class ChooseKeep(Question):
    seat: Seat
    taken: Cards

    def asks(self, deal: Deal) -> list[Prompt]:
        space = Hand.hand_limit - len(deal.hands[self.seat])
        return [Prompt(self.seat, "keep", self.taken, least=0, most=min(space, len(self.taken)))]

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> None:
        piled = without(self.taken, picks)
        deal.hands = put(deal.hands, seat, together(deal.hands[seat], picks))
        deal.piles = put(deal.piles, seat, deal.piles[seat] + piled)
        deal.seen = deal.seen.union(picks)
        deal.tell(Kept(seat, picks, piled))
