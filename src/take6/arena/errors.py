"""Why an arena can't start or go on, why a bot gave no move, and the limits on what an arena is given."""

from typing import Literal, TypeAlias

from take6.records.errors import printable
from take6.rules import Take6Error

MOST_DEALS = 1_000_000_000
MOST_WORKERS = 256
MOST_EFFORT = 100
LONGEST_TEXT = 1_000
SHORTEST_MOVE_SECONDS = 0.01
LONGEST_MOVE_SECONDS = 3600
USUAL_MOVE_SECONDS = 5.0

FaultKind: TypeAlias = Literal["raised", "illegal", "late", "ended", "endless_output", "not_loaded", "not_asked"]


class ArenaError(Take6Error):
    """A bot can't be loaded, an option is out of range, or the workers or the disk failed."""


class BotError(Exception):
    """A bot gave no legal move. The message follows the bot's name: `raised KeyError: 3`."""

    def __init__(self, kind: FaultKind, message: str, traceback: str = "") -> None:
        super().__init__(message)
        self.kind, self.traceback = kind, traceback


def check_whole(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        message = f"'{name}' must be a whole number from {least} to {most:,}, not {value!r:.40}"
        raise ArenaError("out_of_range", message, name=name, least=least, most=most)


def check_effort(effort: object) -> None:
    if isinstance(effort, bool) or not isinstance(effort, int | float) or not 0 <= effort <= MOST_EFFORT:
        message = f"An effort is a number from 0 to {MOST_EFFORT}, not {effort!r:.40}"
        raise ArenaError("out_of_range", message, name="effort", least=0, most=MOST_EFFORT)


def check_move_seconds(seconds: object) -> None:
    least, most = SHORTEST_MOVE_SECONDS, LONGEST_MOVE_SECONDS
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not least <= seconds <= most:
        message = f"The seconds for a move are a number from {least} to {most:,}, not {seconds!r:.40}"
        raise ArenaError("out_of_range", message, name="move_seconds", least=least, most=most)


def check_text(what: str, text: object) -> None:
    if not isinstance(text, str) or not 1 <= len(text) <= LONGEST_TEXT:
        raise ArenaError("bad_text", f"{what} is text of 1 to {LONGEST_TEXT:,} characters, not {text!r:.40}")


def missing_extra(what: str, extra: str) -> ArenaError:
    message = (
        f"{what} is not installed: add the '{extra}' extra, as in pip install \".[{extra}]\" in the project's folder"
    )
    return ArenaError("missing_extra", message, extra=extra)


def described(error: BaseException) -> str:
    """One short line that is safe to print, whatever somebody else's code has raised."""
    try:
        text = str(error)
    except Exception:
        text = ""
    return printable(f"{type(error).__name__}: {text[:300]}" if text else type(error).__name__)
