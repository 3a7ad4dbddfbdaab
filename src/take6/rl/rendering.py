"""A match as text, hidden cards included."""

from take6.rl.actions import QUESTIONS
from take6.sim.deal import COST, LENGTH, OVER, Deal, Ints
from take6.sim.stepping import MatchState
from take6.sim.turns import is_asked


def as_text(deal: Deal, match: MatchState) -> str:
    stage = "over" if deal.asks == OVER else "draft" if deal.turn < 0 else f"turn {deal.turn + 1}"
    lines = [f"Deal {match.deal + 1}, {stage}"]
    for row, (cards, summary) in enumerate(zip(deal.row_cards, deal.rows, strict=True)):
        if summary[LENGTH]:
            lines.append(f"Row {row}: {_spaced(cards[: summary[LENGTH]])} (bullheads {summary[COST]})")
    if deal.offered_size:
        lines.append(f"Offered: {_spaced(deal.offered[: deal.offered_size])}")
    return "\n".join([*lines, *(_seat(deal, match, seat) for seat in range(deal.players))])


def _seat(deal: Deal, match: MatchState, seat: int) -> str:
    places = {
        "hand": _spaced(deal.hands[seat, : deal.hand_size[seat]]),
        "face down": _spaced(deal.face_down[seat]),
        "face up": _spaced(deal.face_up[seat]),
    }
    parts = [f"total {match.earlier[seat] + deal.score[seat]}"]
    parts += [f"{place} {cards}" for place, cards in places.items() if cards]
    if is_asked(deal, seat):
        parts.append(f"to {QUESTIONS[deal.asks]}")
    return f"player_{seat}: {', '.join(parts)}"


def _spaced(cards: Ints) -> str:
    return " ".join(str(card) for card in cards if card)
