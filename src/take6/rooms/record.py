"""The record of a room's match."""

from dataclasses import replace

from take6.records.writing import format_deals
from take6.rooms.state import Game
from take6.rules import Move


def record_of(game: Game) -> str:
    """Names each seat after who holds it now, and marks the moves that a bot made in a person's seat as automatic."""

    def marked(move: Move) -> Move:
        return replace(move, auto=False) if game.seats[move.seat].role == "bot" else move

    deals = [replace(deal, moves=tuple(map(marked, deal.moves))) for deal in game.match.deals]
    return format_deals(game.match.rules, [member.name for member in game.seats], deals)
