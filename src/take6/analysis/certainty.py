"""What the rules alone say about a move, whatever the rivals hold and do. Only this is ever stated as certain."""

from collections.abc import Sequence
from itertools import permutations

from take6.rules import Card, Move, Rows, View, bullheads, traits_of
from take6.rules.cards import FULL_ROW, without


def sure_cost(view: View, move: Move) -> int | None:
    """The bullheads on the rows that the move's own cards take, placed as cheaply as they can be, or on the cards that
    it doesn't keep. None if that depends on the rivals, or may.
    """
    assert view.prompt is not None
    match move.kind:
        case "draft":
            return None
        case "keep":
            return bullheads(*without(view.taken, move.picks))
        case "row":
            assert view.prompt.card is not None
            return next(bullheads(*each.takes) for each in view.landings(view.prompt.card) if each.row in move.picks)
        case "first":
            return _cheapest(view, view.rows, (*move.picks, *without(view.prompt.choices, move.picks)))
    return _cost_of_playing(view, move.picks) if move.picks else 0


def _cost_of_playing(view: View, cards: Sequence[Card]) -> int | None:
    traits, lowest = traits_of(view.rules), min(cards)
    to_play = [
        seat for seat, up in enumerate(view.face_up) if seat != view.seat and not up and not traits.one_seat_a_turn
    ]
    hidden = any(len(view.known_hands[seat]) < view.hand_sizes[seat] for seat in to_play)
    held = [*view.unseen * hidden, *(card for seat in to_play for card in view.known_hands[seat])]
    possible, face_up = ([card for card in some if card < lowest] for some in (held, sorted(sum(view.face_up, ()))))
    if possible:
        return (
            0
            if len(cards) == 1 and not traits.both_ends and _is_safe(view, lowest, possible, face_up, len(to_play))
            else None
        )
    tables = {view.rows}
    for card in face_up:
        tables = {landing.rows for rows in tables for landing in view.landings(card, rows=rows)}
    costs = {min(_cheapest(view, rows, order) for order in permutations(cards)) for rows in tables}
    return costs.pop() if len(costs) == 1 else None


def _is_safe(view: View, card: Card, possible: list[Card], face_up: list[Card], plays: int) -> bool:
    """Too few cards can get in front of this one to fill any row on which it may land."""
    if len(landings := view.landings(card)) > 1:
        return False
    if any(len(view.landings(each)) > 1 for each in (*possible, *face_up)):
        # A card that fits no row may replace any of them, and all the lower cards may then follow it.
        longest = max(len(row) for row in view.rows if row[-1] < card)
        return longest + len(face_up) + min(plays, len(possible)) < FULL_ROW
    row = view.rows[landings[0].row]
    in_front = sum(each > row[-1] for each in face_up) + min(plays, sum(each > row[-1] for each in possible))
    return len(row) + in_front < FULL_ROW


def _cheapest(view: View, rows: Rows, cards: Sequence[Card]) -> int:
    if not cards:
        return 0
    return min(
        bullheads(*each.takes) + _cheapest(view, each.rows, cards[1:]) for each in view.landings(cards[0], rows=rows)
    )
