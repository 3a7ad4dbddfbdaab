"""How long each event takes to show. An event with its duration is a beat, one step of the animation."""

from collections.abc import Iterator
from dataclasses import dataclass

from take6.rules import (
    Began,
    Drafted,
    Event,
    Events,
    Kept,
    Laid,
    Passed,
    Placed,
    Played,
    Revealed,
    Scored,
    Took,
    bullheads,
)
from take6.rules.traps import trap_behind

SPEEDS = {"relaxed": 1.5, "normal": 1.0, "fast": 0.5}
STAMPEDE = 12
"""From this many bullheads, a taken row gets the big effect."""

_SECONDS: dict[type, float] = {
    Began: 0.5,
    Drafted: 0.25,
    Laid: 0.5,
    Revealed: 0.8,
    Played: 0.5,
    Passed: 0.4,
    Took: 1.2,
    Placed: 0.35,
    Kept: 0.9,
    Scored: 1.0,
}
_COUNT_SECONDS = 1.5
_STAMPEDE_SECONDS = 1.0
_TRAP_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class CountOfThree:
    """What the room calls before it turns the cards over."""


@dataclass(frozen=True, slots=True)
class Beat:
    event: Event | CountOfThree
    seconds: float
    trap: Placed | None = None


def is_stampede(took: Took) -> bool:
    return bullheads(*took.cards) >= STAMPEDE


def beats(events: Events, start: int, factor: float) -> Iterator[Beat]:
    """The beats for one deal's events from `start` on."""
    for index in range(start, len(events)):
        event = events[index]
        seconds, trap = _SECONDS.get(type(event), 0.0), None
        if isinstance(event, Revealed):
            yield Beat(CountOfThree(), _COUNT_SECONDS * factor)
        elif isinstance(event, Took):
            trap = trap_behind(event, events[:index])
            seconds += _STAMPEDE_SECONDS * is_stampede(event) + _TRAP_SECONDS * (trap is not None)
        yield Beat(event, seconds * factor, trap)
