"""One deal of a record, or an example's continuations, step by step."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from take6.analysis.examples import Example
from take6.rules import Drafted, Match, Move, Seat, TurnBegan
from take6.rules.cards import put
from take6.server.protocol.board import Board
from take6.server.protocol.study import Examples, Replay, ReplayStep
from take6.server.study.positions import beats_since, board_seen


def replay_of(match: Match, deal: int) -> Replay:
    again = Match.start(match.rules, match.players)
    for earlier in match.deals[:deal]:
        again, _ = again.deal(earlier.position)
        for move in earlier.moves:
            again, _ = again.play(move)
    again, _ = again.deal(match.deals[deal].position)
    return Replay(deals=len(match.deals), stops=_stops(again, match.deals[deal].moves, _open_board))


def examples_of(example: Example, seat: Seat) -> Examples:
    """The rivals' cards are made up, so only those that they play are shown."""

    def board_of(match: Match) -> Board:
        view = match.view(seat)
        return board_seen(replace(view, known_hands=put(view.known_hands, seat, view.hand)))

    lines = [_stops(example.start, moves, board_of) for moves in example.continuations]
    return Examples(
        lines=lines, taken=[line[-1].board["players"][seat]["total"] - example.start.totals[seat] for line in lines]
    )


def _stops(match: Match, moves: Sequence[Move], board_of: Callable[[Match], Board]) -> list[ReplayStep]:
    stops, board, told = [], board_of(match), len(match.deals[-1].events)
    for count, move in enumerate(moves, 1):
        match, events = match.play(move)
        if count == len(moves) or any(isinstance(event, Drafted | TurnBegan) for event in events):
            stops.append(ReplayStep(board=board, beats=beats_since(match, told)))
            board, told = board_of(match), len(match.deals[-1].events)
    return [*stops, ReplayStep(board=board, beats=[])]


def _open_board(match: Match) -> Board:
    return board_seen(replace(match.view(), known_hands=match.hands), match.winners)
