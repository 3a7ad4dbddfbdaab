"""The daily deal. A day is a player's own date, counted from 1970."""

from collections.abc import Collection
from random import Random

from take6.rooms.opening import DailyDeal
from take6.rooms.state import Level
from take6.rules import Match, Rules

_VARIANTS = ("tactical",)
_RIVALS: tuple[Level, ...] = ("medium",) * 3
"""`medium` uses neither chance nor trained weights, and a test pins its moves. So the same play always meets the same
replies, whatever the process, its load or its release.
"""
_HOURS_BEHIND, _HOURS_AHEAD = 13, 15
"""The furthest time zones, and an hour for a wrong clock."""


def new_daily_deal(day: int, rng: Random) -> DailyDeal:
    position = Match.start(Rules(variants=_VARIANTS), [""] * (len(_RIVALS) + 1)).shuffle(rng)
    assert position is not None
    return DailyDeal(day=day, variants=_VARIANTS, rivals=_RIVALS, rows=position.rows, hands=position.hands)


def current_days(now: float) -> range:
    """Those that are today somewhere."""
    return range(int(now - _HOURS_BEHIND * 3600) // 86400, int(now + _HOURS_AHEAD * 3600) // 86400 + 1)


def streak(played: Collection[int], today: int) -> int:
    """The days played in a row, up to today. It still stands while today's deal is waiting."""
    day = last = today if today in played else today - 1
    while day in played:
        day -= 1
    return last - day
