"""What is kept of a room's match: its record, and who took part."""

from dataclasses import replace
from typing import NamedTuple

from take6.records.writing import format_deals
from take6.rooms.state import Game, Key
from take6.rules import Move, Seat


def record_of(game: Game) -> str:
    """Names each seat after who holds it now, and marks the moves that a bot made in a person's seat as automatic."""

    def marked(move: Move) -> Move:
        return replace(move, auto=False) if game.seats[move.seat].role == "bot" else move

    deals = [replace(deal, moves=tuple(map(marked, deal.moves))) for deal in game.match.deals]
    return format_deals(game.match.rules, [member.name for member in game.seats], deals)


class Participant(NamedTuple):
    """A person who played a seat in a finished match, for all of it or a part."""

    key: Key
    seat: Seat
    to_the_end: bool
    moves: list[tuple[int, int]]
    """The unforced moves that they made, each as its deal and its place among that deal's moves."""
    hinted: list[tuple[int, int]]
    """Those of them for which they had a hint."""


def participants_of(game: Game) -> list[Participant]:
    found = {
        (member.key, seat): Participant(member.key, seat, True, [], [])
        for seat, member in enumerate(game.seats)
        if member.key
    }
    for key, seat, hinted, deal, move in game.credited:
        participant = found.setdefault((key, seat), Participant(key, seat, False, [], []))
        participant.moves.append((deal, move))
        if hinted:
            participant.hinted.append((deal, move))
    return list(found.values())
