"""Checks that a JSON value is of the kind that its field takes."""

import json
from collections.abc import Mapping
from typing import Any

from take6.records.errors import RecordError, printable
from take6.rules.cards import DECK

LONGEST_NUMBER = 18
LONGEST_QUOTE = 40


class HugeNumber:
    """Stands for an integer that no field takes, and that would be slow to convert and too long to quote."""


def quoted(value: object) -> str:
    """A short mention of the value, for a message."""
    match value:
        case HugeNumber():
            return f"a number of more than {LONGEST_NUMBER} digits"
        case list():
            return "a list"
        case dict():
            return "an object"
    text = printable(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def wrong(what: str, wanted: str, value: object) -> RecordError:
    return RecordError("wrong_type", f"{what} must be {wanted}, not {quoted(value)}")


def required(fields: Mapping[str, object], name: str) -> object:
    if name not in fields:
        raise RecordError("field_missing", f"The field '{name}' is missing", field=name)
    return fields[name]


def an_object(value: object, what: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise wrong(what, "a JSON object", value)
    return value


def a_list(value: object, what: str, of: str) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(what, f"a list of {of}", value)
    return value


def an_integer(value: object, what: str) -> int:
    # Not isinstance, to which true is an integer.
    if type(value) is not int:
        raise wrong(what, "a smaller integer" if isinstance(value, HugeNumber) else "an integer", value)
    return value


def cards(value: object, what: str) -> list[int]:
    items = a_list(value, what, "cards")
    if len(items) > len(DECK):
        raise RecordError("too_many_cards", f"{what} lists {len(items):,} cards, and the whole deck has {len(DECK)}")
    return [an_integer(item, "A card") for item in items]


def names(value: object, what: str) -> list[str]:
    items = a_list(value, what, "names")
    for item in items:
        if not isinstance(item, str):
            raise wrong(f"A name in {what}", "a string", item)
        try:
            item.encode()
        except UnicodeEncodeError:
            message = f"The name {quoted(item)} holds half of a surrogate pair, which is no character"
            raise RecordError("not_text", message) from None
    return items
