"""The record of a table's match."""

from take6.records import format_record
from take6.rules import Match
from take6.tables.table import Game


def record_of(game: Game) -> str:
    """Names each seat after who holds it now, and marks the moves that a bot made in a person's seat as automatic."""
    match = Match.start(game.match.rules, [member.name for member in game.seats])
    for deal in game.match.deals:
        match, _ = match.deal(deal.position)
        for move in deal.moves:
            auto = move.auto and game.seats[move.seat].role == "person"
            match, _ = match.play(match.prompts[move.seat].move(*move.picks, auto=auto))
    return format_record(match)
