"""Faster ways to build the frozen dataclasses that every move needs.

A frozen dataclass sets each field through `object.__setattr__`, at many times the cost of an assignment. So the fields
are assigned on a mutable class with the same slots, and the instance then changes its class to the frozen one.
"""

from dataclasses import field, fields, make_dataclass
from typing import Any, TypeVar

_Frozen = TypeVar("_Frozen")


def fast_constructor(frozen: type[_Frozen]) -> type[_Frozen]:
    """Takes the class's arguments, and gives an ordinary instance of it."""

    def freeze(instance: Any) -> None:
        instance.__class__ = frozen

    same_fields = [(each.name, each.type, field(default=each.default)) for each in fields(frozen)]  # type: ignore[arg-type]
    return make_dataclass(frozen.__name__, same_fields, namespace={"__post_init__": freeze}, slots=True)


def mutable_twin(frozen: Any) -> Any:
    """For a class with so many fields that even passing them is slow: assign each field, and last `__class__`."""
    return type(frozen.__name__, (), {"__slots__": frozen.__slots__})
