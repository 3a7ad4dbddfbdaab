"""A move in words."""

from take6.cli.text.style import cards
from take6.rules import Draft, First, Keep, Move, Pass, Play, Row


def label(move: Move) -> str:
    match move:
        case Draft():
            return f"drafting {cards(move.card)}"
        case Play():
            return "+".join(map(cards, move.cards))
        case Row():
            return f"row {move.row + 1}"
        case First():
            return f"{cards(move.card)} first"
        case Keep():
            return f"keeping {cards(*move.cards) or 'nothing'}"
        case Pass():
            return "passing"


def imperative(move: Move) -> str:
    """As in "Ann should play 25"."""
    match move:
        case Draft():
            return f"draft {cards(move.card)}"
        case Play():
            return f"play {cards(*move.cards)}"
        case Row():
            return f"choose row {move.row + 1}"
        case First():
            return f"place {cards(move.card)} first"
        case Keep():
            return f"keep {cards(*move.cards) or 'nothing'}"
        case Pass():
            return "pass"
