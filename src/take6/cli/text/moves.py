"""Moves as short labels, and coloured text in columns."""

import re
from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from take6.cli.text.style import cards
from take6.rules import Draft, First, Keep, Move, Pass, Play, Row

WIDTH = 80
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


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


def width(text: str) -> int:
    return cell_len(_COLOUR.sub("", text))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def wrapped(pieces: Iterable[str], indent: str, *, gap: str = " ") -> Iterator[str]:
    """Lines of at most `WIDTH` columns, broken only between the pieces."""
    line = ""
    for piece in pieces:
        if line and width(indent + line + gap + piece) > WIDTH:
            yield indent + line
            line = ""
        line += gap + piece if line else piece
    if line:
        yield indent + line
