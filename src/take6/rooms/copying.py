"""`dataclasses.replace` for a room's state, at a sixth of the cost. Every fact makes three copies or more."""

from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    # Only under this name does mypy check the fields.
    from dataclasses import replace
else:

    def replace(state: Any, /, **changes: Any) -> Any:
        """For a dataclass without slots or `__post_init__`."""
        fields = state.__dict__ | changes
        for name in _cached_properties(type(state)):
            fields.pop(name, None)
        copy = object.__new__(type(state))
        object.__setattr__(copy, "__dict__", fields)
        return copy


@cache
def _cached_properties(kind: type) -> list[str]:
    return [name for name, attribute in vars(kind).items() if isinstance(attribute, cached_property)]


__all__ = ["replace"]
