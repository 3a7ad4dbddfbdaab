"""Between the engine's views and moves, and the simulator's deals and choices."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, takewhile
from struct import Struct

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
    undealt,
)

_ASKS = {"play": PLAY, "row": ROW, "first": FIRST, "keep": KEEP, "draft": DRAFT}

# Setting a record's fields one by one costs more than a bot's playouts, so a deal is put together as a list of its
# 16-bit words, up to `seen`. `_AT` has the word at which each field starts.
_AT = {name: field[1] // 2 for name, field in (DEAL.fields or {}).items()}
_WORDS = Struct(f"{_AT['seen']}h")
_RECORD = np.dtype((np.record, DEAL))
_BULLHEADS = bytes(BULLHEADS.tolist()).ljust(256)


def deal_of(view: View, *, hands: Iterable[Cards] | None = None) -> Deals:
    """The deal at a view's prompt, in an array of one, with the others' face-down choices still to be made.

    Without `hands`, the lowest unseen cards stand in for the hidden ones, to be dealt afresh.
    """
    prompt = view.prompt
    assert prompt is not None
    blank, deck = _blank(view.rules, len(view.players))
    words, offered = blank.copy(), view.pool + view.taken
    seen = bytes(chain(*view.rows, offered, *view.known_hands, *view.face_up, *view.piles))
    _write_progress(words, view, prompt)
    _write_rows(words, view)
    _write_hands(
        words, _stand_in_hands(view, deck.translate(None, seen + bytes(view.hand))) if hands is None else hands
    )
    _write_piles(words, view.piles)
    words[_AT["offered"] : _AT["offered"] + len(offered)], words[_AT["offered_size"]] = offered, len(offered)
    for seat, cards in enumerate(view.face_up):
        if cards:
            at = _AT["face_up"] + 2 * seat
            words[at : at + len(cards)] = cards[::-1] if cards[-1] == prompt.card else cards
    record = bytearray(DEAL.itemsize)
    _WORDS.pack_into(record, 0, *words)
    flags = bytearray(CARDS + 1)
    for card in seen:
        flags[card] = True
    record[_WORDS.size : _WORDS.size + len(flags)] = flags
    return np.frombuffer(record, _RECORD)


@lru_cache(maxsize=256)
def _blank(rules: Rules, players: int) -> tuple[list[int], bytes]:
    return list(_WORDS.unpack_from(undealt(rules, players).tobytes())), bytes(rules.deck(players))


def _write_progress(words: list[int], view: View, prompt: Prompt) -> None:
    words[_AT["first_seat"]], words[_AT["turn"]] = view.deal % len(view.players), view.turn
    words[_AT["asks"]] = _ASKS[prompt.kind]
    words[_AT["seat"]] = 0 if view.leader is None and prompt.kind == "play" else prompt.seat
    words[_AT["placer"]] = prompt.seat if prompt.kind == "row" else NOBODY
    if words[_AT["turns"]] == HAND and view.turn >= 0:
        this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(view.history[-1]))
        words[_AT["played"]] = sum(isinstance(event, Played) for event in this_turn)


def _write_rows(words: list[int], view: View) -> None:
    at, cards_at = _AT["rows"], _AT["row_cards"]
    for cards in view.rows:
        words[at : at + 4] = cards[0], cards[-1], len(cards), sum(bytes(cards).translate(_BULLHEADS))
        words[cards_at : cards_at + len(cards)] = cards
        at, cards_at = at + 4, cards_at + FULL_ROW


def _write_hands(words: list[int], hands: Iterable[Iterable[int]]) -> None:
    at, size_at = _AT["hands"], _AT["hand_size"]
    for seat, hand in enumerate(map(sorted, hands)):
        words[at : at + len(hand)], words[size_at + seat] = hand, len(hand)
        at += HAND_LIMIT


def _write_piles(words: list[int], piles: Iterable[Cards]) -> None:
    size_at, score_at = _AT["pile_size"], _AT["score"]
    for seat, pile in enumerate(piles):
        if pile:
            words[size_at + seat], words[score_at + seat] = len(pile), sum(bytes(pile).translate(_BULLHEADS))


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


def move_of(prompt: Prompt, choices: Iterable[int]) -> Move:
    return prompt.move(*(choice % FIRST_ROW for choice in choices if choice != PASS))


def completes_move(prompt: Prompt, choices: list[int]) -> bool:
    return bool(choices) and (choices[-1] == PASS or (prompt.kind != "keep" and len(choices) == prompt.most))
