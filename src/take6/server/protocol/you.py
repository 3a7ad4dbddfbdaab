"""What one device alone is told."""

from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import starmap
from typing import Literal, TypeAlias

from take6 import rules
from take6.rooms.decide_game import may_skip
from take6.rooms.seating import takes_over_at_once
from take6.rooms.settings import Frozen
from take6.rooms.state import Member, MemberId, Room
from take6.rules import Card, Cards, Landing, RowIndex, Rows, Seat, View, bullheads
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
    then: tuple[Step, ...] = ()
    """Where two cards are played together: each other card that would fare differently after this one."""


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


class LastMatch(Frozen):
    """The room's latest finished match, and the seat in which this member ended it."""

    record: str
    seat: Seat | None


class LostSeat(Frozen):
    member: MemberId
    may_take_back: bool


class You(Frozen):
    member: MemberId | None = None
    request: int | None = None
    """The id of this device's request for a seat."""
    lost_seat: LostSeat | None = None
    hosts: bool = False
    may_skip: bool = False
    coached: bool = False
    last_match: LastMatch | None = None
    free_at_once: tuple[Seat, ...] = ()
    """The bots' seats that this member could take over without waiting."""
    held_a_hand: bool = False
    """Whether they have held one in the deal in play, so that not even the host can give them another."""
    seat: Seat | None = None
    hand: Cards = ()
    """With the chosen cards, until the reveal."""
    chosen: Chosen | None = None
    prompt: Prompt | None = None
    queue: Cards = ()


def identity_change_key(room: Room) -> object:
    """With `room_change_key`, this changes whenever anyone's `identity_of` does."""
    return room.game and (room.game.seats, room.game.hands_held, bool(room.game.match.waiting))


def identity_of(room: Room, key: str) -> You:
    """Who the device is in the room, without its cards."""
    member = room.member_with(key)
    if member is None:
        request, lost = room.request_of(key), room.lost_seats.get(key)
        return You(request=request.id if request else None, lost_seat=LostSeat(**vars(lost)) if lost else None)
    seat = room.game.seat_of(member.id) if room.game else None
    skips, coached = seat is not None and may_skip(room), seat is not None and room.coached
    return You(
        member=member.id,
        hosts=room.hosts(member),
        may_skip=skips,
        coached=coached,
        last_match=last_match_of(room, key),
        free_at_once=_free_at_once(room, member) if seat is None else (),
        held_a_hand=room.game is not None and key in room.game.hands_held,
        seat=seat,
    )


def last_match_of(room: Room, key: str) -> LastMatch | None:
    game = room.last_game
    if game is None or game.record_id is None:
        return None
    seat = next((seat for seat, seated in enumerate(game.seats) if seated.key == key), None)
    return LastMatch(record=game.record_id, seat=seat)


def _free_at_once(room: Room, member: Member) -> tuple[Seat, ...]:
    if (game := room.running) is None:
        return ()
    bots = (seat for seat, seated in enumerate(game.seats) if seated.role == "bot")
    return tuple(seat for seat in bots if takes_over_at_once(room, game, member, seat))


def cards_change_keys(room: Room) -> dict[Seat | None, object]:
    """By seat, a cheap value that changes whenever what `with_cards` adds does."""
    game, preview = room.game, room.settings.preview
    if game is None:
        return {}
    waiting, queues = game.waiting, game.queues
    return {seat: (game.prompt_id(seat), seat in waiting, queues.get(seat), preview) for seat in range(len(game.seats))}


def with_cards(you: You, room: Room) -> You:
    """Adds the seat's hand, face-down choice, prompt and draft queue."""
    game, seat = room.game, you.seat
    if game is None or seat is None:
        return you
    view, face_down, prompt_id = game.match.view(seat), game.face_down.get(seat), game.prompt_id(seat)
    seated = {
        "hand": view.hand,
        "chosen": Chosen(prompt=prompt_id, cards=face_down.picks) if face_down else None,
        "prompt": prompt_of(prompt_id, view, previews=room.settings.preview) if seat in game.waiting else None,
        "queue": tuple(card for card in game.queues.get(seat, ()) if card in view.pool),
    }
    return you.model_copy(update=seated)


def prompt_of(prompt_id: int, view: View, *, previews: bool) -> Prompt:
    """A view without a prompt is between deals, where the page asks whether the player is ready."""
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
        previews=tuple(_previews(prompt, view)) if previews or prompt.kind == "row" else (),
    )


def _previews(prompt: rules.Prompt, view: View) -> Iterator[Preview]:
    if prompt.card is not None:
        for landing in view.landings(prompt.card):
            yield Preview(pick=landing.row, steps=[_step(prompt.card, _spots(prompt.card, (landing,)))])
    elif prompt.kind == "play":
        alone = _spots_of_each(prompt.choices, view)
        for card, spots in alone.items():
            preview = _card_preview(card, spots)
            if prompt.most > 1:
                after = _spots_after(card, without(prompt.choices, (card,)), view)
                moved = [(other, now) for other, now in after.items() if now != alone[other]]
                changed = [_step(other, now) for other, now in moved if _outcome(now) != _outcome(alone[other])]
                preview = preview.model_copy(update={"then": tuple(changed)})
            yield preview
    elif prompt.kind == "first":
        for card in prompt.choices:
            both = {card: _spots(card, view.landings(card))} | _spots_after(
                card, without(prompt.choices, (card,)), view
            )
            yield Preview(pick=card, steps=list(starmap(_step, both.items())))


_Spots: TypeAlias = tuple[tuple[RowIndex, int, int, bool], ...]


def _spots(card: Card, landings: tuple[Landing, ...]) -> _Spots:
    return tuple([(each.row, each.rows[each.row].index(card), bullheads(*each.takes), each.sixth) for each in landings])


def _spots_of_each(cards: Cards, view: View) -> dict[Card, _Spots]:
    """Where rows grow at one end only, all cards between the same two ends fare alike, in every hand of the room."""
    if rules.traits_of(view.rules).both_ends:
        return {card: _spots(card, view.landings(card)) for card in cards}
    ends, by_gap = _gaps(view.rows)
    found = {}
    for card in cards:
        if (gap := bisect(ends, card)) not in by_gap:
            by_gap[gap] = _spots(card, view.landings(card))
        found[card] = by_gap[gap]
    return found


@lru_cache(maxsize=16)
def _gaps(rows: Rows) -> tuple[list[Card], dict[int, _Spots]]:
    """The rows' ends in order, and the spots that have been worked out for the gaps between them."""
    return sorted(row[-1] for row in rows), {}


def _spots_after(first: Card, seconds: Cards, view: View) -> dict[Card, _Spots]:
    """Where the first card leaves a choice, the second is shown after the cheapest one."""
    rows = min(view.landings(first), key=lambda landing: bullheads(*landing.takes)).rows
    return {second: _spots(second, view.landings(second, rows=rows)) for second in seconds}


def _outcome(spots: _Spots) -> list[tuple[RowIndex, int, bool]]:
    return [(row, takes, sixth) for row, _, takes, sixth in spots]


@lru_cache(maxsize=4096)
def _card_preview(card: Card, spots: _Spots) -> Preview:
    """Cached, because a few thousand of these make up most of the previews in every room."""
    return Preview(pick=card, steps=[_step(card, spots)])


@lru_cache(maxsize=4096)
def _step(card: Card, spots: _Spots) -> Step:
    shown = list(starmap(_spot, spots))
    return Step(card=card, spots=shown, fits=any(spot.sixth or not spot.takes for spot in shown))


@cache
def _spot(row: RowIndex, place: int, takes: int, sixth: bool) -> Spot:
    return Spot(row=row, place=place, takes=takes, sixth=sixth)
