"""Events as the page shows them, one after another. `ms` is how long each lasts."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from take6 import rules
from take6.rooms import pacing
from take6.rules import Card, Cards, RowIndex, Rows, Seat


class SeatCard(TypedDict):
    seat: Seat
    card: Card


class Timed(TypedDict):
    ms: int


class PlainBeat(Timed):
    type: Literal["deal", "count", "score"]


class RowsBeat(Timed):
    type: Literal["rows"]
    rows: Rows


class TurnBeat(Timed):
    type: Literal["turn"]
    turn: int
    leader: Seat | None


class RevealBeat(Timed):
    type: Literal["reveal"]
    plays: list[SeatCard]


class CardBeat(Timed, SeatCard):
    type: Literal["draft", "play"]


class PassBeat(Timed):
    type: Literal["pass"]
    seat: Seat


class TakeBeat(Timed, SeatCard):
    type: Literal["take"]
    row: RowIndex
    cards: Cards
    piled: bool
    """False if a `KeepBeat` will say which of the cards count."""
    sixth: bool
    stampede: bool
    trap: SeatCard | None


class PlaceBeat(Timed, SeatCard):
    type: Literal["place"]
    row: RowIndex
    rows: Rows


class KeepBeat(Timed):
    type: Literal["keep"]
    seat: Seat
    kept: Cards
    piled: Cards


Beat: TypeAlias = Annotated[
    PlainBeat | RowsBeat | TurnBeat | RevealBeat | CardBeat | PassBeat | TakeBeat | PlaceBeat | KeepBeat,
    Field(discriminator="type"),
]
_PLAIN: dict[type, Literal["deal", "count", "score"]] = {
    rules.Began: "deal",
    pacing.CountOfThree: "count",
    rules.Scored: "score",
}


def lowest_first(cards_by_seat: Iterable[Cards]) -> list[SeatCard]:
    played = sorted((card, seat) for seat, cards in enumerate(cards_by_seat) for card in cards)
    return [SeatCard(seat=seat, card=card) for card, seat in played]


def shown(beats: Iterable[pacing.Beat], ruleset: rules.Rules) -> Iterator[Beat]:
    for beat in beats:
        ms = round(beat.seconds * 1000)
        match event := beat.event:
            case rules.Placed():
                yield PlaceBeat(type="place", ms=ms, seat=event.seat, card=event.card, row=event.row, rows=event.rows)
            case rules.Took():
                yield TakeBeat(
                    type="take",
                    ms=ms,
                    seat=event.seat,
                    card=event.card,
                    row=event.row,
                    cards=event.cards,
                    piled=not rules.traits_of(ruleset).keeps_cards,
                    sixth=event.sixth,
                    stampede=pacing.is_stampede(event),
                    trap=SeatCard(seat=beat.trap.seat, card=beat.trap.card) if beat.trap else None,
                )
            case rules.TurnBegan():
                yield TurnBeat(type="turn", ms=ms, turn=event.turn, leader=event.leader)
            case rules.Revealed():
                yield RevealBeat(type="reveal", ms=ms, plays=lowest_first(event.cards))
            case rules.Began() | pacing.CountOfThree() | rules.Scored():
                yield PlainBeat(type=_PLAIN[type(event)], ms=ms)
            case rules.Laid():
                yield RowsBeat(type="rows", ms=ms, rows=event.rows)
            case rules.Drafted() | rules.Played():
                kind: Literal["draft", "play"] = "draft" if isinstance(event, rules.Drafted) else "play"
                yield CardBeat(type=kind, ms=ms, seat=event.seat, card=event.card)
            case rules.Passed():
                yield PassBeat(type="pass", ms=ms, seat=event.seat)
            case rules.Kept():
                yield KeepBeat(type="keep", ms=ms, seat=event.seat, kept=event.cards, piled=event.piled)
