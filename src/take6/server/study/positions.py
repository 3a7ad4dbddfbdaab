"""A match that is at no table, in the shapes that the page draws."""

from collections.abc import Sequence
from itertools import chain

from take6.rooms import pacing
from take6.rules import Cards, Match, Seat, View
from take6.server.protocol.beats import Beat, shown
from take6.server.protocol.board import Board, board_from
from take6.server.protocol.prompt import prompt_of
from take6.server.protocol.room import Member
from take6.server.protocol.study import Position


def board_seen(view: View, winners: Sequence[Seat] = (), out: Cards | None = None) -> Board:
    members = [
        Member(id=seat, role="person", name=name, look=seat, face=None, level=None, hosted=None)
        for seat, name in enumerate(view.players)
    ]
    return board_from(view, members, winners=tuple(winners), out=out)


def position_of(view: View) -> Position:
    out = tuple(sorted(chain(view.unseen, view.pool, *view.known_hands)))
    return Position(board=board_seen(view, out=out), hand=view.hand, prompt=prompt_of(0, view, previews=True))


def beats_since(match: Match, events: int) -> list[Beat]:
    """Those of the latest deal after that many of its events, without the count of three."""
    beats = pacing.beats(match.deals[-1].events, events, 1.0)
    return list(shown((beat for beat in beats if not isinstance(beat.event, pacing.CountOfThree)), match.rules))
