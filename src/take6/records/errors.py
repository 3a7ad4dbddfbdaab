"""Why a record is refused, in one line that is safe to print."""

import re

from take6.rules import Take6Error

# Control characters, line breaks, lone surrogates, and the marks that turn the direction of writing.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class RecordError(Take6Error):
    """The record can't be read or written. Where they apply, `params` has the `deal` and the `move`, counted from 1."""


def printable(text: str) -> str:
    """The text with everything that a terminal would obey spelled out as an escape."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def located(error: Take6Error, **place: int) -> RecordError:
    """The refusal as a record's, led by its place: `Deal 2, move 17: ...`."""
    where = ", ".join(f"{part} {number}" for part, number in place.items()).capitalize()
    message = f"{where}: {error}" if where else str(error)
    return RecordError(error.code, printable(message), **{**error.params, **place})
