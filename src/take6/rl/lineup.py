"""Who a learner's opponents are."""

from collections.abc import Sequence
from typing import Any


def opponents_by_seat(opponents: object, players: int) -> list[Any]:
    """Clockwise from the learner's left. A single one plays every seat."""
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        return [opponents] * (players - 1)
    if len(opponents) != players - 1:
        raise ValueError(f"{players} players are the learner and {players - 1} opponents, not {len(opponents)}")
    return list(opponents)
