"""The steps that more than one way of playing shares."""

from dataclasses import dataclass
from functools import cache

from take6.rules.cards import Card, Seat, put, without
from take6.rules.deal import Action, Deal, Question
from take6.rules.events import Chose, Laid, Passed, Placed, Played, Revealed, Scored, Took, TurnBegan
from take6.rules.frozen import fast_constructor
from take6.rules.placing import Landing
from take6.rules.position import Position
from take6.rules.prompts import Prompt

_new_placed, _new_prompt = fast_constructor(Placed), fast_constructor(Prompt)


@dataclass(frozen=True)
class BeginPlay(Action):
    def run(self, deal: Deal) -> None:
        deal.opening = deal.given or Position(deal.rows, deal.hands, piles=deal.piles)
        deal.tell(Laid(deal.rows))
        deal.then(NextTurn())


@dataclass(frozen=True)
class NextTurn(Action):
    def run(self, deal: Deal) -> None:
        if deal.turn >= 0 and deal.turns.ends_deal(deal):
            deal.scores = tuple(map(deal.turns.score, deal.piles, deal.hands))
            deal.tell(Scored(deal.scores))
        else:
            deal.turn += 1
            deal.tell(TurnBegan(deal.turn, deal.turns.leader(deal)))
            deal.then(*deal.turns.steps(deal), self)


@dataclass(frozen=True)
class ChooseFaceDown(Question):
    """All choose at once, and the cards are revealed when the last seat has chosen."""

    cards: int

    def asks(self, deal: Deal) -> list[Prompt]:
        return [
            _new_prompt(seat, "play", hand, self.cards, self.cards)
            for seat, hand in enumerate(deal.hands)
            if not deal.face_down[seat]
        ]

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> None:
        deal.face_down = put(deal.face_down, seat, picks)
        deal.tell(Chose(seat))
        if all(deal.face_down):
            deal.hands = tuple(map(without, deal.hands, deal.face_down))
            deal.face_up, deal.face_down = deal.face_down, ((),) * len(deal.hands)
            deal.tell(Revealed(deal.face_up))


@dataclass(frozen=True)
class PlayFaceUp(Question):
    seat: Seat
    may_pass: bool = False

    def asks(self, deal: Deal) -> list[Prompt]:
        return [_new_prompt(self.seat, "play", deal.hands[self.seat], 0 if self.may_pass else 1)]

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> None:
        deal.hands = put(deal.hands, seat, without(deal.hands[seat], picks))
        deal.face_up = put(deal.face_up, seat, picks)
        deal.tell(Played(seat, picks[0]) if picks else Passed(seat))


@dataclass(frozen=True)
class PlaceLowestFirst(Action):
    def run(self, deal: Deal) -> None:
        played = sorted([(card, seat) for seat, cards in enumerate(deal.face_up) for card in cards])
        deal.then(*[_new_place(seat, card) for card, seat in played])


@dataclass(frozen=True)
class Place(Action):
    seat: Seat
    card: Card

    def run(self, deal: Deal) -> None:
        landings = deal.placing.landings(deal.rows, self.card)
        if len(landings) > 1:
            deal.then(ChooseRow(self.seat, self.card, landings))
        else:
            _land(deal, self.seat, self.card, landings[0])


_new_place = cache(Place)


@dataclass(frozen=True)
class ChooseRow(Question):
    seat: Seat
    card: Card
    landings: tuple[Landing, ...]

    def asks(self, deal: Deal) -> list[Prompt]:
        rows = tuple([landing.row for landing in self.landings])
        return [_new_prompt(self.seat, "row", rows, card=self.card)]

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> None:
        _land(deal, seat, self.card, next(landing for landing in self.landings if landing.row in picks))


def _land(deal: Deal, seat: Seat, card: Card, landing: Landing) -> None:
    deal.face_up = put(deal.face_up, seat, without(deal.face_up[seat], (card,)))
    deal.rows = landing.rows
    if landing.takes:
        deal.tell(Took(seat, card, landing.row, landing.takes, landing.sixth))
        deal.turns.take(deal, seat, landing.takes)
    deal.tell(_new_placed(seat, card, landing.row, landing.rows))
