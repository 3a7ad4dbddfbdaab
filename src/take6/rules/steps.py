"""The steps that more than one way of playing shares."""

from dataclasses import dataclass

from take6.rules.cards import Card, Seat, put, without
from take6.rules.deal import Action, Deal, Question
from take6.rules.events import Chose, Laid, Passed, Placed, Played, Revealed, Scored, Took, TurnBegan
from take6.rules.placing import Landing
from take6.rules.position import Position
from take6.rules.prompts import Prompt


@dataclass(frozen=True)
class BeginPlay(Action):
    def run(self, deal: Deal) -> Deal:
        opening = Position(deal.rows, deal.hands, piles=deal.piles)
        return deal._replace(opening=opening).tell(Laid(deal.rows)).then(NextTurn())


@dataclass(frozen=True)
class NextTurn(Action):
    def run(self, deal: Deal) -> Deal:
        if deal.turn >= 0 and deal.turns.ends_deal(deal):
            scores = tuple(map(deal.turns.score, deal.piles, deal.hands))
            return deal._replace(scores=scores).tell(Scored(scores))
        deal = deal._replace(turn=deal.turn + 1)
        return deal.tell(TurnBegan(deal.turn, deal.turns.leader(deal))).then(*deal.turns.steps(deal), self)


@dataclass(frozen=True)
class ChooseFaceDown(Question):
    """All choose at once, and the cards are revealed when the last seat has chosen."""

    cards: int

    def asks(self, deal: Deal) -> dict[Seat, Prompt]:
        return {
            seat: Prompt(seat, "play", hand, self.cards, self.cards)
            for seat, hand in enumerate(deal.hands)
            if not deal.face_down[seat]
        }

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> Deal:
        chosen = put(deal.face_down, seat, picks)
        if not all(chosen):
            return deal._replace(face_down=chosen).tell(Chose(seat)).then(self)
        hands = tuple(map(without, deal.hands, chosen))
        deal = deal._replace(hands=hands, face_down=((),) * len(hands), face_up=chosen)
        return deal.tell(Chose(seat), Revealed(chosen))


@dataclass(frozen=True)
class PlayFaceUp(Question):
    seat: Seat
    may_pass: bool = False

    def asks(self, deal: Deal) -> dict[Seat, Prompt]:
        return {self.seat: Prompt(self.seat, "play", deal.hands[self.seat], least=0 if self.may_pass else 1)}

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> Deal:
        if not picks:
            return deal.tell(Passed(seat))
        hands = put(deal.hands, seat, without(deal.hands[seat], picks))
        return deal._replace(hands=hands, face_up=put(deal.face_up, seat, picks)).tell(Played(seat, picks[0]))


@dataclass(frozen=True)
class PlaceLowestFirst(Action):
    def run(self, deal: Deal) -> Deal:
        played = sorted((card, seat) for seat, cards in enumerate(deal.face_up) for card in cards)
        return deal.then(*(Place(seat, card) for card, seat in played))


@dataclass(frozen=True)
class Place(Action):
    seat: Seat
    card: Card

    def run(self, deal: Deal) -> Deal:
        landings = deal.placing.landings(deal.rows, self.card)
        if len(landings) > 1:
            return deal.then(ChooseRow(self.seat, self.card, landings))
        return _land(deal, self.seat, self.card, landings[0])


@dataclass(frozen=True)
class ChooseRow(Question):
    seat: Seat
    card: Card
    landings: tuple[Landing, ...]

    def asks(self, deal: Deal) -> dict[Seat, Prompt]:
        rows = tuple(landing.row for landing in self.landings)
        return {self.seat: Prompt(self.seat, "row", rows, card=self.card)}

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> Deal:
        return _land(deal, seat, self.card, next(landing for landing in self.landings if landing.row in picks))


def _land(deal: Deal, seat: Seat, card: Card, landing: Landing) -> Deal:
    face_up = put(deal.face_up, seat, without(deal.face_up[seat], (card,)))
    deal = deal._replace(rows=landing.rows, face_up=face_up)
    placed = Placed(seat, card, landing.row, landing.rows)
    if not landing.takes:
        return deal.tell(placed)
    took = Took(seat, card, landing.row, landing.takes, landing.sixth)
    return deal.turns.take(deal.tell(took, placed), seat, landing.takes)
