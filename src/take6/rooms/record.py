"""The record of a table's match."""

from dataclasses import replace

from take6.records import format_record
from take6.rooms.state import Game
from take6.rules.deal import Deal


def record_of(game: Game) -> str:
    """Names each seat after who holds it now, and marks the moves that a bot made in a person's seat as automatic."""

    def marked(deal: Deal) -> Deal:
        bots = [member.role == "bot" for member in game.seats]
        return deal._replace(moves=tuple(replace(move, auto=False) if bots[move.seat] else move for move in deal.moves))

    match, names = game.match, tuple(member.name for member in game.seats)
    return format_record(
        replace(match, players=names, _deal=marked(match._deal), _earlier=tuple(map(marked, match._earlier)))
    )
