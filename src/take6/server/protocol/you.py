"""What one device alone is told."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from take6 import rules
from take6.rooms.decide_game import may_skip
from take6.rooms.settings import Frozen
from take6.rooms.state import MemberId, Room
from take6.rules import Card, Cards, Landing, Match, RowIndex, Rows, Rules, Seat, View, bullheads
from take6.rules.cards import without
from take6.rules.moves import Kind


class Spot(Frozen):
    """A place where a card may land."""

    row: RowIndex
    place: int
    """Among the row's cards afterwards."""
    takes: int
    """In bullheads."""
    sixth: bool


class Step(Frozen):
    card: Card
    spots: list[Spot]
    """With several, the player chooses."""
    fits: bool
    """If not, each spot takes its row."""


class Preview(Frozen):
    """What a pick would do to the rows as they stand."""

    pick: int
    steps: list[Step]


class Prompt(Frozen):
    id: int
    kind: Kind | Literal["ready"]
    choices: tuple[int, ...] = ()
    least: int = 0
    most: int = 0
    card: Card | None = None
    previews: tuple[Preview, ...] = ()


class Chosen(Frozen):
    """A face-down choice, which can still be taken back."""

    prompt: int
    cards: Cards


class You(Frozen):
    member: MemberId | None = None
    requested: MemberId | None = None
    """The member whose seat this device has asked for."""
    hosts: bool = False
    may_skip: bool = False
    coached: bool = False
    seat: Seat | None = None
    hand: Cards = ()
    """With the chosen cards, until the reveal."""
    chosen: Chosen | None = None
    prompt: Prompt | None = None
    queue: Cards = ()


def identity_change_key(room: Room) -> object:
    """With the room's stamp, this changes when anyone's `identity_of` does."""
    return room.game and room.game.seats


def identity_of(room: Room, key: str) -> You:
    """Who the device is in the room, without its cards."""
    member = room.member_with(key)
    if member is None:
        return You(requested=next((owner for owner, request in room.requests.items() if request.key == key), None))
    seat = room.game.seat_of(member.id) if room.game else None
    skips, coached = seat is not None and may_skip(room), seat is not None and room.coached
    return You(member=member.id, hosts=room.hosts(member), may_skip=skips, coached=coached, seat=seat)


def cards_change_keys(room: Room) -> dict[Seat | None, object]:
    """A seat's changes when what `with_cards` adds does, and costs far less."""
    game, preview = room.game, room.settings.preview
    if game is None:
        return {}
    waiting, queues = game.waiting, game.queues
    return {seat: (game.prompt_id(seat), seat in waiting, queues.get(seat), preview) for seat in range(len(game.seats))}


def with_cards(you: You, room: Room) -> You:
    """A seat's whole view would cost more than all the rest of a move, and only its hand and prompt are needed."""
    game, seat = room.game, you.seat
    if game is None or seat is None:
        return you
    match, held, prompt_id, queue = (
        game.match,
        game.face_down.get(seat),
        game.prompt_id(seat),
        game.queues.get(seat, ()),
    )
    previews, pool = room.settings.preview, match.view().pool if queue else ()
    seated = {
        "hand": without(match._deal.hands[seat], match._deal.face_down[seat]),
        "chosen": Chosen(prompt=prompt_id, cards=held.picks) if held else None,
        "prompt": _prompt(prompt_id, game.asks.get(seat), match, previews) if seat in game.waiting else None,
        "queue": tuple(card for card in queue if card in pool),
    }
    return you.model_copy(update=seated)


def asked(prompt_id: int, view: View, *, previews: bool) -> Prompt:
    return _prompt(prompt_id, view.prompt, view, previews)


def _prompt(prompt_id: int, prompt: rules.Prompt | None, state: Match | View, previews: bool) -> Prompt:
    if prompt is None:
        return Prompt(id=prompt_id, kind="ready")
    return Prompt(
        id=prompt_id,
        kind=prompt.kind,
        choices=prompt.choices,
        least=prompt.least,
        most=prompt.most,
        card=prompt.card,
        previews=tuple(_previews(prompt, state.rules, state.rows)) if previews or prompt.kind == "row" else (),
    )


def _previews(prompt: rules.Prompt, ruleset: Rules, rows: Rows) -> Iterator[Preview]:
    landings = ruleset._placing.landings
    if prompt.card is not None:
        for landing in landings(rows, prompt.card):
            yield Preview(pick=landing.row, steps=[_step(prompt.card, _spots(prompt.card, (landing,)))])
    elif prompt.kind == "play":
        for card in prompt.choices:
            if ruleset._placing.nearest(rows, card):
                yield _fitting(card, _spots(card, landings(rows, card)))
            else:
                yield Preview(pick=card, steps=[Step(card=card, spots=_taking(rows), fits=False)])
    elif prompt.kind == "first":
        for card in prompt.choices:
            (second,), first = without(prompt.choices, (card,)), landings(rows, card)
            # Where the first card leaves a choice, the second is shown after the cheapest one.
            then = landings(min(first, key=lambda landing: bullheads(*landing.takes)).rows, second)
            yield Preview(pick=card, steps=[_step(card, _spots(card, first)), _step(second, _spots(second, then))])


_Spots: TypeAlias = tuple[tuple[RowIndex, int, int, bool], ...]


def _spots(card: Card, landings: tuple[Landing, ...]) -> _Spots:
    return tuple([(each.row, each.rows[each.row].index(card), bullheads(*each.takes), each.sixth) for each in landings])


@lru_cache(maxsize=4096)
def _fitting(card: Card, spots: _Spots) -> Preview:
    """A few thousand of these make up most of the previews at every table."""
    return Preview(pick=card, steps=[_step(card, spots)])


@lru_cache(maxsize=16)
def _taking(rows: Rows) -> list[Spot]:
    """The same for every card at the table that fits nowhere."""
    return [Spot(row=row, place=0, takes=bullheads(*cards), sixth=False) for row, cards in enumerate(rows)]


def _step(card: Card, spots: _Spots) -> Step:
    shown = [Spot(row=row, place=place, takes=takes, sixth=sixth) for row, place, takes, sixth in spots]
    return Step(card=card, spots=shown, fits=any(spot.sixth or not spot.takes for spot in shown))
