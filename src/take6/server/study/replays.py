"""One deal of a record, step by step."""

from dataclasses import replace

from take6.rules import Drafted, Match, TurnBegan
from take6.server.protocol.board import Board
from take6.server.protocol.study import Replay, ReplayStep
from take6.server.study.positions import beats_since, board_seen


def replay_of(match: Match, deal: int) -> Replay:
    again = Match.start(match.rules, match.players)
    for earlier in match.deals[:deal]:
        again, _ = again.deal(earlier.position)
        for move in earlier.moves:
            again, _ = again.play(move)
    again, events = again.deal(match.deals[deal].position)
    stops, board, told = [], _open_board(again), len(events)
    moves = match.deals[deal].moves
    for count, move in enumerate(moves, 1):
        again, events = again.play(move)
        if count == len(moves) or any(isinstance(event, Drafted | TurnBegan) for event in events):
            stops.append(ReplayStep(board=board, beats=beats_since(again, told)))
            board, told = _open_board(again), len(again.deals[-1].events)
    return Replay(deals=len(match.deals), stops=[*stops, ReplayStep(board=board, beats=[])])


def _open_board(match: Match) -> Board:
    return board_seen(replace(match.view(), known_hands=match.hands), match.winners)
