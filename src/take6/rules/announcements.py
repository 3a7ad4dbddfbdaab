"""What a table announces, and a view doesn't hold: who is next, and why a deal has ended."""

from take6.rules.cards import Seat
from take6.rules.match import Match
from take6.rules.turns import Ending
from take6.rules.variants.logic import DraftCard
from take6.rules.view import View


def next_seat(match: Match) -> Seat | None:
    deal = match._deal
    if not deal.agenda:
        return None
    return deal.agenda[0].next_seat(deal) if isinstance(deal.agenda[0], DraftCard) else deal.turns.next_seat(deal)


def ending_of(view: View) -> Ending | None:
    """For a deal that is over. It is about the seat that led its last turn."""
    if view.leader is None:
        return None
    rounds = (view.turn + 1) / len(view.players)
    return view.rules._turns.ending(view.hand_sizes[view.leader], len(view.piles[view.leader]), rounds)
