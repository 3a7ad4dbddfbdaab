"""Speed: two cards a turn, placed by one player after another in the order that each chooses."""

from dataclasses import dataclass
from typing import ClassVar

from take6.rules.cards import Seat, without
from take6.rules.deal import Deal, Question, Step
from take6.rules.prompts import Prompt
from take6.rules.steps import ChooseFaceDown, Place
from take6.rules.turns import Turns


class Speed(Turns):
    name: ClassVar[str] = "speed"
    most_players: ClassVar[int] = 7
    hand_size: ClassVar[int] = 14
    cards_a_turn: ClassVar[int] = 2

    def steps(self, deal: Deal) -> tuple[Step, ...]:
        return ChooseFaceDown(self.cards_a_turn), *(ChooseFirst() for _ in deal.hands)


@dataclass(frozen=True)
class ChooseFirst(Question):
    """Asks the holder of the lowest card that is still to be placed."""

    def asks(self, deal: Deal) -> list[Prompt]:
        cards, seat = min((cards, seat) for seat, cards in enumerate(deal.face_up) if cards)
        return [Prompt(seat, "first", cards)]

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> None:
        deal.then(*(Place(seat, card) for card in picks + without(deal.face_up[seat], picks)))
