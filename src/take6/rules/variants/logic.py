"""Logic: the players draft their hands from the face-up tactical deck."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from take6.rules.cards import ROW_COUNT, Seat, put, together, without
from take6.rules.deal import Deal, Question
from take6.rules.events import Drafted
from take6.rules.position import Position
from take6.rules.prompts import Prompt
from take6.rules.steps import BeginPlay
from take6.rules.turns import Turns
from take6.rules.variants.tactical import Tactical


class Logic(Tactical):
    name: ClassVar[str] = "logic"
    drafts: ClassVar[bool] = True

    def shuffle(self, turns: Turns, players: int, rng: Random) -> Position | None:
        return None

    def begin(self, deal: Deal, position: Position | None, earlier: tuple[Deal, ...]) -> None:
        deck = self.deck(deal.turns, len(deal.hands))
        deal.seen = frozenset(deck)
        if position is None:
            deal.pool = deck
            deal.then(DraftCard(deal.first_seat))
        else:
            super().begin(deal, position, earlier)


@dataclass(frozen=True)
class DraftCard(Question):
    seat: Seat

    def asks(self, deal: Deal) -> list[Prompt]:
        return [Prompt(self.seat, "draft", deal.pool)]

    def next_seat(self, deal: Deal) -> Seat | None:
        return (self.seat + 1) % len(deal.hands) if len(deal.pool) > ROW_COUNT + 1 else None

    def answer(self, deal: Deal, seat: Seat, picks: tuple[int, ...]) -> None:
        following = self.next_seat(deal)
        deal.hands = put(deal.hands, seat, together(deal.hands[seat], picks))
        deal.pool = without(deal.pool, picks)
        deal.tell(Drafted(seat, picks[0]))
        if following is not None:
            deal.then(DraftCard(following))
        else:
            deal.rows, deal.pool = tuple((card,) for card in deal.pool), ()
            deal.then(BeginPlay())
