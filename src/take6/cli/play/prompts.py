"""What a player types, and the move that it means."""

import re
import sys
from contextlib import suppress
from unicodedata import normalize

import typer

from take6.cli.text.style import cards, counted, series
from take6.rules import Move, Prompt

LONGEST_LINE = 200
_MOST_SKIPPED = 1 << 20


class InputError(Exception):
    """What was typed is no move. The message says why."""


def read_line() -> str:
    """In lower case, and with full-width digits as plain ones. Raises `EOFError` and `InputError`."""
    with suppress(OSError):
        typer.echo("> ", nl=False)
    try:
        line = sys.stdin.buffer.readline(_MOST_SKIPPED) if sys.stdin else b""
    except OSError as error:
        raise EOFError from error
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        with suppress(OSError):
            typer.echo()
    text = line.decode(sys.stdin.encoding, errors="replace").strip()
    if len(text) > LONGEST_LINE:
        raise InputError(f"A line has at most {LONGEST_LINE} characters.")
    return normalize("NFKC", text).lower()


def question(prompt: Prompt) -> str:
    match prompt.kind:
        case "draft":
            return "Draft a card: type its number."
        case "play" if prompt.most == 2:
            return "Play two cards: type both numbers."
        case "play":
            return "Play a card: type its number." if prompt.least else "Play a second card, or type pass."
        case "row":
            assert prompt.card is not None
            return f"Choose row {_rows(prompt)} for your {cards(prompt.card)}."
        case "first":
            return f"Which goes first, {series(map(cards, prompt.choices), 'or')}?"
        case "keep":
            space = "all" if prompt.most == len(prompt.choices) else f"at most {prompt.most}"
            return f"Keep which of {cards(*prompt.choices)}? Type their numbers ({space}), or none."


def move_in(line: str, prompt: Prompt) -> Move:
    """Raises `InputError`."""
    picks = _picks(line, prompt)
    for pick in picks:
        if pick not in prompt.choices:
            raise InputError(_not_offered(pick, prompt))
    if len(set(picks)) < len(picks):
        raise InputError("That names the same one twice.")
    if not prompt.least <= len(picks) <= prompt.most:
        wanted = counted(prompt.most, "row" if prompt.kind == "row" else "card")
        raise InputError(f"Choose {'exactly' if prompt.least else 'at most'} {wanted}.")
    return prompt.move(*picks)


def _picks(line: str, prompt: Prompt) -> list[int]:
    if line in ("p", "pass", "n", "none"):
        return []
    if line in ("a", "all") and prompt.kind == "keep":
        return list(prompt.choices)
    words = re.findall(r"[^\s,+]+", line.removeprefix(prompt.kind))
    if not words or not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise InputError("That is no move. Type help to see what you can do.")
    return [int(word) - (prompt.kind == "row") for word in words]


def _not_offered(pick: int, prompt: Prompt) -> str:
    if prompt.kind == "row":
        return f"Row {pick + 1} is not on offer."
    return f"{pick} is not in your hand." if prompt.kind == "play" else f"{pick} is not on offer."


def _rows(prompt: Prompt) -> str:
    return series((str(row + 1) for row in prompt.choices), "or")
