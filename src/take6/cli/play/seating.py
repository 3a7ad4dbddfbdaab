"""Who sits where in a match at the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from take6.arena.entrants import Entrant, enter
from take6.arena.errors import check_whole
from take6.bots import NAMES
from take6.records import load_record
from take6.records.errors import printable
from take6.records.values import names
from take6.rules import Match, Rules, Seat, Take6Error

_USUAL_LEVEL = "medium"
_USUAL_OPPONENTS = 3


class Seating(NamedTuple):
    match: Match
    seat: Seat
    """The person's."""
    bots: dict[Seat, Entrant]


def new_seating(rules: Rules, bots: Sequence[str], name: str | None, seat: Seat | None, effort: float) -> Seating:
    entrants = _entered(bots or [_USUAL_LEVEL] * _USUAL_OPPONENTS, effort)
    seat = seat or 0
    check_whole("seat", seat, 0, len(entrants))
    # A built-in bot's name says its level, which is how a record remembers it.
    players = [f"{printable(bot.short_name)[:20]}-{number}" for number, bot in enumerate(entrants, 1)]
    players.insert(seat, name or "Player")
    names(list(players), "--name")
    return _seated(Match.start(rules, players), seat, entrants)


def resumed_seating(file: Path, bots: Sequence[str], seat: Seat | None, effort: float) -> Seating:
    """Unless told otherwise, the person has the first seat that is not named after a built-in bot.

    A record's names never load any other bot, since a file from elsewhere must not run code.
    """
    match = load_record(file)
    if match.finished:
        raise Take6Error("match_over", "That match is over: look back on it with take6 review or take6 replay")
    named = [player.lower().rpartition("-")[0] for player in match.players]
    if seat is None:
        seat = next((place for place, level in enumerate(named) if level not in NAMES), 0)
    check_whole("seat", seat, 0, len(named) - 1)
    del named[seat]
    if bots and len(bots) != len(named):
        raise Take6Error("bot_count", f"Name one bot for each other seat, which makes {len(named)}, or none")
    levels = [level if level in NAMES else _USUAL_LEVEL for level in named]
    return _seated(match, seat, _entered(bots or levels, effort))


def _seated(match: Match, seat: Seat, entrants: Sequence[Entrant]) -> Seating:
    others = (other for other in range(len(match.players)) if other != seat)
    return Seating(match, seat, dict(zip(others, entrants, strict=True)))


def _entered(bots: Sequence[str], effort: float) -> list[Entrant]:
    """A built-in bot's name may be in any letter case."""
    return [enter(bot.lower() if bot.lower().partition("@")[0] in NAMES else bot, effort) for bot in bots]
