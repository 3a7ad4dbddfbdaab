"""Open: the players play face up, one after another, and card 1 marks who leads."""

from typing import ClassVar

from take6.rules.cards import DECK, Cards, Seat
from take6.rules.deal import Deal, Step
from take6.rules.steps import PlaceLowestFirst, PlayFaceUp
from take6.rules.turns import Turns


class Open(Turns):
    name: ClassVar[str] = "open"
    plays_face_up: ClassVar[bool] = True
    lead_marker: ClassVar[bool] = True

    def deck(self, players: int) -> Cards:
        # Ten players need all 104 cards, and leave none to be the marker.
        return DECK if players == self.most_players else DECK[1:]

    def leader(self, deal: Deal) -> Seat:
        return deal.seat_after(deal.turn)

    def next_seat(self, deal: Deal) -> Seat | None:
        return next((step.seat for step in deal.agenda[1:] if isinstance(step, PlayFaceUp)), None)

    def steps(self, deal: Deal) -> tuple[Step, ...]:
        plays = (PlayFaceUp(deal.seat_after(deal.turn + place)) for place in range(len(deal.hands)))
        return *plays, PlaceLowestFirst()
