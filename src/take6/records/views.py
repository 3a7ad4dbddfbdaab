"""A seat's view as JSON, under the names that it has in Python. `docs/bot-protocol.schema.json` describes it."""

import re
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args

from take6.rules import Event, Rules, View

_EVENT_TYPES = {kind: re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Event)}


def view_to_json(view: View) -> dict[str, Any]:
    """All that the seat may know, as dictionaries, lists, numbers and text that `json.dumps` takes."""
    return {**_plain(view), "unseen": list(view.unseen)}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [each if type(each) is int else _plain(each) for each in value]
    if isinstance(value, Rules):
        return {"variants": list(value.variants), "deals": value.deals, "target": value.target}
    if not is_dataclass(value):
        return value
    kind: Any = type(value)
    named = {name: _plain(getattr(value, name)) for name in _public_fields(kind)}
    return {"type": _EVENT_TYPES[kind], **named} if kind in _EVENT_TYPES else named


@cache
def _public_fields(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if not field.name.startswith("_")]
