"""Refusals. Each has a code and parameters, so that a program can word it for itself, and an English message."""

from collections.abc import Mapping
from typing import Any


class Take6Error(ValueError):
    """The base of every refusal."""

    def __init__(self, code: str, message: str, /, **params: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.params: Mapping[str, Any] = params

    def __str__(self) -> str:
        return self.message


class RulesError(Take6Error):
    """The rule set is impossible, or impossible for this many players."""


class DealError(Take6Error):
    """The cards can't be dealt like this, or not now."""


class IllegalMoveError(Take6Error):
    """The move is not one of the seat's options."""
