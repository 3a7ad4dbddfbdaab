"""What one device alone is told."""

from collections.abc import Iterator
from typing import Literal

from take6 import rules
from take6.rules import Card, Cards, Landing, RowIndex, Seat, View, bullheads
from take6.rules.cards import without
from take6.rules.moves import Kind
from take6.tables.decide_game import may_skip
from take6.tables.settings import Frozen
from take6.tables.table import MemberId, Table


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


def you_stamp(table: Table, key: str) -> object:
    """Changes when `you_of` does, and costs far less."""
    you, game = _in_the_room(table, key), table.game
    if game is None or you.seat is None:
        return you
    question = (game.prompt_id(you.seat), you.seat in game.waiting)
    return you, question, game.queues.get(you.seat), table.settings.preview


def you_of(table: Table, key: str) -> You:
    you, game = _in_the_room(table, key), table.game
    if game is None or you.seat is None:
        return you
    view, held = game.match.view(you.seat), game.held.get(you.seat)
    prompt = (
        asked(game.prompt_id(you.seat), view, previews=table.settings.preview) if you.seat in game.waiting else None
    )
    seated = {
        "hand": view.hand,
        "chosen": Chosen(prompt=game.prompt_id(you.seat), cards=held.picks) if held else None,
        "prompt": prompt,
        "queue": tuple(card for card in game.queues.get(you.seat, ()) if card in view.pool),
    }
    return you.model_copy(update=seated)


def _in_the_room(table: Table, key: str) -> You:
    member = table.member_with(key)
    if member is None:
        return You(requested=next((owner for owner, request in table.requests.items() if request.key == key), None))
    seat = table.game.seat_of(member.id) if table.game else None
    skips, coached = seat is not None and may_skip(table), seat is not None and table.coached
    return You(member=member.id, hosts=table.hosts(member), may_skip=skips, coached=coached, seat=seat)


def asked(prompt_id: int, view: View, *, previews: bool) -> Prompt:
    prompt = view.prompt
    if prompt is None:
        return Prompt(id=prompt_id, kind="ready")
    return Prompt(
        id=prompt_id,
        kind=prompt.kind,
        choices=prompt.choices,
        least=prompt.least,
        most=prompt.most,
        card=prompt.card,
        previews=tuple(_previews(view, prompt)) if previews or prompt.kind == "row" else (),
    )


def _previews(view: View, prompt: rules.Prompt) -> Iterator[Preview]:
    if prompt.card is not None:
        for landing in view.landings(prompt.card):
            yield Preview(pick=landing.row, steps=[_step(prompt.card, (landing,))])
    elif prompt.kind == "play":
        for card in prompt.choices:
            yield Preview(pick=card, steps=[_step(card, view.landings(card))])
    elif prompt.kind == "first":
        for card in prompt.choices:
            (second,) = without(prompt.choices, (card,))
            landings = view.landings(card)
            # Where the first card leaves a choice, the second is shown after the cheapest one.
            rows = min(landings, key=lambda landing: bullheads(*landing.takes)).rows
            yield Preview(pick=card, steps=[_step(card, landings), _step(second, view.landings(second, rows=rows))])


def _step(card: Card, landings: tuple[Landing, ...]) -> Step:
    spots = [
        Spot(row=each.row, place=each.rows[each.row].index(card), takes=bullheads(*each.takes), sixth=each.sixth)
        for each in landings
    ]
    return Step(card=card, spots=spots, fits=any(spot.sixth or not spot.takes for spot in spots))
