"""Converting between the engine's views and moves, and the simulator's deals and choices."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, takewhile
from struct import Struct, calcsize

import numpy as np

from take6.rules import Cards, Keep, Move, Pass, Played, Prompt, Row, Rules, TurnBegan, View
from take6.rules.cards import FULL_ROW
from take6.sim.deal import (
    BULLHEADS,
    CARDS,
    DEAL,
    DRAFT,
    FIRST,
    FIRST_ROW,
    HAND,
    HAND_LIMIT,
    KEEP,
    NOBODY,
    PASS,
    PLAY,
    ROW,
    Deals,
    Ints,
    undealt,
)

NO_CHOICE = -1
_ASKS = {"play": PLAY, "row": ROW, "first": FIRST, "keep": KEEP, "draft": DRAFT}


def _layout() -> tuple[Struct, dict[str, int]]:
    """How to pack the numbers of a deal up to `seen`, and the index of each field's first number."""
    codes, starts, count = "=", {}, 0
    for name, (kind, offset, *_) in (DEAL.fields or {}).items():
        codes += f"{offset - calcsize(codes)}x"
        if name == "seen":
            break
        size = kind.itemsize // kind.base.itemsize
        codes += f"{size}{'bhiq'[kind.base.itemsize.bit_length() - 1]}"
        starts[name], count = count, count + size
    return Struct(codes), starts


# Setting a record's fields one by one costs more than a bot's playouts, so a deal is put together as a list.
_NUMBERS, _AT = _layout()
_RECORD = np.dtype((np.record, DEAL))
_BULLHEADS = bytes(BULLHEADS.tolist()).ljust(256)


def deal_of(view: View, *, hands: Iterable[Cards] | None = None) -> Deals:
    """The deal at a view's prompt, in an array of one, with the others' face-down choices still to be made.

    Without `hands`, the lowest unseen cards stand in for the hidden ones, to be dealt afresh.
    """
    prompt = view.prompt
    assert prompt is not None
    blank, deck = _blank(view.rules, len(view.players))
    numbers, offered = blank.copy(), view.pool + view.taken
    seen = bytes(chain(*view.rows, offered, *view.known_hands, *view.face_up, *view.piles))
    _write_progress(numbers, view, prompt)
    _write_rows(numbers, view)
    _write_hands(
        numbers, _stand_in_hands(view, deck.translate(None, seen + bytes(view.hand))) if hands is None else hands
    )
    _write_piles(numbers, view.piles)
    numbers[_AT["offered"] : _AT["offered"] + len(offered)], numbers[_AT["offered_size"]] = offered, len(offered)
    for seat, cards in enumerate(view.face_up):
        if cards:
            at = _AT["face_up"] + 2 * seat
            numbers[at : at + len(cards)] = cards[::-1] if cards[-1] == prompt.card else cards
    record = bytearray(DEAL.itemsize)
    _NUMBERS.pack_into(record, 0, *numbers)
    flags = bytearray(CARDS + 1)
    for card in seen:
        flags[card] = True
    record[_NUMBERS.size : _NUMBERS.size + len(flags)] = flags
    return np.frombuffer(record, _RECORD)


@lru_cache(maxsize=256)
def _blank(rules: Rules, players: int) -> tuple[list[int], bytes]:
    return list(_NUMBERS.unpack_from(undealt(rules, players).tobytes())), bytes(rules.deck(players))


def _write_progress(numbers: list[int], view: View, prompt: Prompt) -> None:
    numbers[_AT["first_seat"]], numbers[_AT["turn"]] = view.deal % len(view.players), view.turn
    numbers[_AT["asks"]] = _ASKS[prompt.kind]
    numbers[_AT["seat"]] = 0 if view.leader is None and prompt.kind == "play" else prompt.seat
    numbers[_AT["placer"]] = prompt.seat if prompt.kind == "row" else NOBODY
    if numbers[_AT["turn_rule"]] == HAND and view.turn >= 0:
        this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(view.history[-1]))
        numbers[_AT["played"]] = sum(isinstance(event, Played) for event in this_turn)


def _write_rows(numbers: list[int], view: View) -> None:
    at, cards_at = _AT["rows"], _AT["row_cards"]
    for cards in view.rows:
        numbers[at : at + 4] = cards[0], cards[-1], len(cards), sum(bytes(cards).translate(_BULLHEADS))
        numbers[cards_at : cards_at + len(cards)] = cards
        at, cards_at = at + 4, cards_at + FULL_ROW


def _write_hands(numbers: list[int], hands: Iterable[Iterable[int]]) -> None:
    at, size_at = _AT["hands"], _AT["hand_size"]
    for seat, hand in enumerate(map(sorted, hands)):
        numbers[at : at + len(hand)], numbers[size_at + seat] = hand, len(hand)
        at += HAND_LIMIT


def _write_piles(numbers: list[int], piles: Iterable[Cards]) -> None:
    size_at, score_at = _AT["pile_size"], _AT["score"]
    for seat, pile in enumerate(piles):
        if pile:
            numbers[size_at + seat], numbers[score_at + seat] = len(pile), sum(bytes(pile).translate(_BULLHEADS))


def _stand_in_hands(view: View, unseen: bytes) -> list[Iterable[int]]:
    hands: list[Iterable[int]] = []
    for seat, (known, size) in enumerate(zip(view.known_hands, view.hand_sizes, strict=True)):
        if seat == view.seat:
            hands.append(view.hand)
        else:
            hidden = size - len(known)
            hands.append((*known, *unseen[:hidden]) if known else unseen[:hidden])
            unseen = unseen[hidden:]
    return hands


def choices_of(move: Move) -> tuple[int, ...]:
    if isinstance(move, Row):
        return (FIRST_ROW + move.row,)
    return (*move.picks, PASS) if isinstance(move, Keep | Pass) else move.picks


def choice_table(moves: Iterable[Move]) -> Ints:
    """A line of choices for each move, filled up with `NO_CHOICE`."""
    lines = [choices_of(move) for move in moves]
    longest = max(map(len, lines))
    return np.array([line + (NO_CHOICE,) * (longest - len(line)) for line in lines])


def move_of(prompt: Prompt, choices: Iterable[int]) -> Move:
    return prompt.move(*(choice % FIRST_ROW for choice in choices if choice != PASS))


def completes_move(prompt: Prompt, choices: list[int]) -> bool:
    return bool(choices) and (choices[-1] == PASS or (prompt.kind != "keep" and len(choices) == prompt.most))
