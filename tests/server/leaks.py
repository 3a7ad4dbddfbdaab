"""Finds what a device was told and may not know. The truth comes from the stored log, not from the server's views."""

import hashlib
import json
from itertools import chain

from take6.rooms.evolve import evolve
from take6.rooms.state import Room
from take6.rules import Drafted, Laid, Played, Revealed

# Any other number counts as a card, so a new field is under suspicion until it is listed here.
NON_CARD_FIELDS = {
    *("id", "member", "look", "face", "host", "lineup", "online", "request", "starter", "match", "prompt"),
    *(
        "seat",
        "seats",
        "done",
        "next",
        "leader",
        "winners",
        "free_at_once",
        "row",
        "place",
        "least",
        "most",
        "deal",
        "turn",
    ),
    *("ms", "opens_in", "stand_in_in", "time_left", "timer", "no_hurry_hours"),
    *("deals", "target", "lowest", "highest", "hand_size", "cards_a_turn", "turns", "hand_limit", "pile_limit"),
    *("total", "scores", "takes", "pile_size", "pile_bullheads", "hand_bullheads", "matches", "wins", "bullheads"),
}


def questions(code, log):
    """The engine's state during each question, by the question's id."""
    room, matches = Room(code), {}
    for entry in log:
        room = evolve(room, entry)
        if room.game:
            matches[room.game.question_id] = room.game.match
    return matches


def leaks(received, seat, matches, tokens):
    """`seat` is None for a spectator or a screen."""
    secrets = [*tokens, *(hashlib.sha256(token.encode()).hexdigest() for token in tokens), '"seed']
    asked, boards = None, {}
    for message in received:
        text = json.dumps(message)
        yield from ("secret" for secret in secrets if secret in text)
        before, asked = asked, (message.get("waiting") or {"id": asked})["id"]
        match = matches.get(asked)
        public = _public(match) if match else set()
        own = set(match.hands[seat]) if match and match.hands and seat is not None else set()
        for part, value in message.items():
            allowed = {"board": public, "beats": public, "log": public, "you": public | own}.get(part, set())
            if set(cards_in(value, part)) - allowed:
                yield f"card in {part}"
        if chosen := message.get("you", {}).get("chosen"):
            yield from ("choice of another" for card in chosen["cards"] if card not in own)
        if "beats" in message and asked == before:
            yield "beats before the reveal"
        if board := message.get("board"):
            yield from _board_leaks(board, boards.setdefault(asked, board), match)


def _board_leaks(board, first_of_its_question, match):
    # Where hands are public, any change before the reveal would give a face-down card away.
    if board | {"record": None} != first_of_its_question | {"record": None}:
        yield "board changed before the reveal"
    on_the_table = chain(*match.rows, *match.piles, board["taken"], (play["card"] for play in board["face_up"]))
    if set(board["out"]) != set(match.rules.deck(len(match.players))) - set(on_the_table):
        yield "tracker tells cards apart"
    if board["record"] and not match.finished:
        yield "record before the end"


def _public(match):
    if not match.deals:
        return set()
    deal = match.deals[-1]
    if {"logic", "tournament"} & set(match.rules.variants):
        return set(match.rules.deck(len(match.players)))
    cards = set(chain(*match.hands)) if deal.scores else set()
    for event in deal.events:
        match event:
            case Laid(rows=groups) | Revealed(cards=groups):
                cards.update(*groups)
            case Drafted(card=card) | Played(card=card):
                cards.add(card)
    return cards


def cards_in(value, name):
    if isinstance(value, dict):
        if value.get("kind") == "row":
            # Its choices and picks are rows.
            value = {**value, "choices": [], "previews": [preview["steps"] for preview in value.get("previews", ())]}
        for inner, item in value.items():
            yield from cards_in(item, inner)
    elif isinstance(value, list):
        for item in value:
            yield from cards_in(item, name)
    elif type(value) is int and name not in NON_CARD_FIELDS and name != "out":
        yield value
