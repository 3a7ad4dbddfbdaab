"""Who sits where in a match at the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from take6.arena.errors import check_whole
from take6.bots import NAMES
from take6.records import load_record
from take6.records.values import names
from take6.rules import Match, Rules, Seat, Take6Error

_USUAL_LEVEL = "medium"
_USUAL_OPPONENTS = 3


class Seating(NamedTuple):
    match: Match
    seat: Seat
    """The person's."""
    levels: dict[Seat, str]


def new_seating(rules: Rules, levels: Sequence[str], name: str | None, seat: Seat | None) -> Seating:
    levels = _known(levels or [_USUAL_LEVEL] * _USUAL_OPPONENTS)
    seat = seat or 0
    check_whole("seat", seat, 0, len(levels))
    # A bot's name says its level, which is how a record remembers it.
    players = [f"{level.title()}-{number}" for number, level in enumerate(levels, 1)]
    players.insert(seat, name or "Player")
    names(list(players), "--name")
    return _seated(Match.start(rules, players), seat, levels)


def resumed_seating(file: Path, levels: Sequence[str], seat: Seat | None) -> Seating:
    """Unless told otherwise, the person has the first seat that is not named after a bot."""
    match = load_record(file)
    if match.finished:
        raise Take6Error("match_over", "That match is over: look back on it with take6 review or take6 replay")
    named = [player.lower().rpartition("-")[0] for player in match.players]
    if seat is None:
        seat = next((place for place, level in enumerate(named) if level not in NAMES), 0)
    check_whole("seat", seat, 0, len(named) - 1)
    del named[seat]
    if levels and len(levels) != len(named):
        raise Take6Error("bot_count", f"Name one bot for each other seat, which makes {len(named)}, or none")
    return _seated(match, seat, _known(levels) or [level if level in NAMES else _USUAL_LEVEL for level in named])


def _seated(match: Match, seat: Seat, levels: Sequence[str]) -> Seating:
    others = (other for other in range(len(match.players)) if other != seat)
    return Seating(match, seat, dict(zip(others, levels, strict=True)))


def _known(levels: Sequence[str]) -> list[str]:
    for level in levels:
        if level.lower() not in NAMES:
            raise Take6Error("unknown_bot", f"There is no bot {level!r:.40}: the bots are {', '.join(NAMES)}")
    return [level.lower() for level in levels]
