"""Colours and columns: names, cards and rows as a terminal shows them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from typer import style

from take6.records.errors import printable
from take6.rules import Card, Rows, bullheads
from take6.rules.cards import DECK

WIDTH = 80
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_COLOURS = {2: "cyan", 3: "yellow", 5: "red", 7: "magenta"}
_CARDS = {
    card: style(str(card), fg=_COLOURS[bullheads(card)]) if bullheads(card) in _COLOURS else str(card) for card in DECK
}


def seat_names(players: Sequence[str]) -> list[str]:
    """Safe to print, and with the seat wherever the name alone would not tell who is meant."""
    names = [printable(player).strip() for player in players]
    return [
        style(name if name and names.count(name) == 1 else f"{name} (seat {seat})".lstrip(), bold=True)
        for seat, name in enumerate(names)
    ]


def heading(text: str) -> str:
    return style(text, bold=True, fg="green")


def alarm(text: str) -> str:
    return style(text, bold=True, fg="red")


def cards(*shown: Card) -> str:
    """Coloured by their bullheads."""
    return " ".join(_CARDS[card] for card in shown)


def rows(shown: Rows) -> str:
    return " | ".join(cards(*row) for row in shown)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def multiplied(factor: int) -> str:
    return "doubled" if factor == 2 else f"times {factor}"


def series(items: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def width(text: str) -> int:
    return cell_len(_COLOUR_CODE.sub("", text))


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
