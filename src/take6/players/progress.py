"""What a player's reviewed matches add up to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from take6.analysis.accuracy import LEVEL_ACCURACY, Accuracy

FEWEST_CHOICES = 45
"""About five deals. With fewer, accuracy can't tell the levels apart."""
_RECENT_CHOICES = 135
LATEST_MATCHES = 40
"""Enough for the recent choices. The costliest lessons are those of these matches too."""


class Period(NamedTuple):
    """Matches that follow each other, and are one point of the chart."""

    finished_at: float
    matches: int
    accuracy: Accuracy


def recent(latest_first: Iterable[Accuracy]) -> Accuracy:
    """Over about the last fifteen deals."""
    total = Accuracy()
    for accuracy in latest_first:
        if total.choices >= _RECENT_CHOICES:
            break
        total = Accuracy.total([total, accuracy])
    return total


def trend(periods: Sequence[Period]) -> list[Accuracy]:
    """The recent accuracy at the end of each period."""
    return [recent(period.accuracy for period in periods[end::-1]) for end in range(len(periods))]


def plays_like(accuracy: Accuracy) -> str | None:
    """The bot whose accuracy is nearest. None if there are too few choices to say."""
    value = accuracy.value
    if value is None or accuracy.choices < FEWEST_CHOICES:
        return None
    return min(LEVEL_ACCURACY, key=lambda level: abs(LEVEL_ACCURACY[level] - value))


def ready_for(accuracy: Accuracy) -> str | None:
    """The level after the strongest that the player has probably caught up with, and at most the last.

    None if they have caught up with none, or there are too few choices to say.
    """
    if accuracy.value is None or accuracy.choices < FEWEST_CHOICES:
        return None
    levels = list(LEVEL_ACCURACY)
    reached = sum(LEVEL_ACCURACY[level] <= accuracy.value - accuracy.margin / 2 for level in levels)
    return levels[min(reached, len(levels) - 1)] if reached else None
