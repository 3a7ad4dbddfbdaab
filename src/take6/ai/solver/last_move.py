"""Where cards can be kept, the seat that moves can end the deal. This finds the moves that win the match at once."""

from random import Random

from take6.rules import Match, Move, Seat, View, bullheads, traits_of
from take6.rules.cards import FULL_ROW
from take6.rules.sampling import sample_match
from take6.sim.deal import HAND_PENALTY, PILE_LIMIT


def winning_moves(view: View) -> dict[Move, int]:
    """Each with its least margin in bullheads. It looks no further than the seat's turn, and may miss a win there."""
    seat = view.seat
    assert view.prompt is not None
    assert seat is not None
    if not traits_of(view.rules).keeps_cards or view.pool:
        return {}
    if len(view.hand) > 2 and len(view.piles[seat]) + FULL_ROW <= PILE_LIMIT:
        return {}
    # A rival's hidden cards count as the cheapest that they can be.
    cheapest, least = sorted(map(bullheads, view.unseen)), []
    for rival, (total, known) in enumerate(zip(view.totals, view.known_hands, strict=True)):
        hidden = cheapest[: view.hand_sizes[rival] - len(known)]
        least += [total + HAND_PENALTY * (bullheads(*known) + sum(hidden))] * (rival != seat)
    is_last = view.deal + 1 == view.rules.deal_limit(len(view.players))
    if not is_last and (view.rules.target is None or max(least) < view.rules.target):
        return {}
    match = sample_match(view, Random(0))
    margins = {move: min(least) - _final_total(match, seat, move) for move in view.prompt.options}
    return {move: int(margin) for move, margin in margins.items() if margin >= 0}


def _final_total(match: Match, seat: Seat, move: Move) -> float:
    """The lowest with which the seat can end the deal in this turn, keeping nothing more. Infinite if it can't."""
    match, _ = match.play(move)
    if match.finished:
        return match.totals[seat]
    if match.waiting != (seat,):
        return float("inf")
    options = match.prompts[seat].options
    return min(_final_total(match, seat, each) for each in options if each.kind != "keep" or not each.picks)
