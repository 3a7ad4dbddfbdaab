"""The moves of a match that were a player's own choice, each with what the player knew then."""

from collections.abc import Iterator
from typing import NamedTuple

from take6.rules import Match, Move, Seat, View


class DecisionPoint(NamedTuple):
    deal: int
    place: int
    """The move's place among its deal's, from 0."""
    view: View
    move: Move


def decision_points(match: Match, *, seat: Seat | None = None, deal: int | None = None) -> Iterator[DecisionPoint]:
    """Of one seat and one deal, or of all: in the record's order, without forced moves and those of a stand-in."""
    again = Match.start(match.rules, match.players)
    for number, played in enumerate(match.deals[: None if deal is None else deal + 1]):
        again, _ = again.deal(played.position)
        for place, move in enumerate(played.moves):
            forced = again.prompts[move.seat].forced
            if seat in (None, move.seat) and deal in (None, number) and not move.auto and not forced:
                yield DecisionPoint(number, place, again.view(move.seat), move)
            again, _ = again.play(move)
