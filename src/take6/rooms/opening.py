"""The first facts of a new room: an empty one, a quick match against bots, or a daily deal."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from take6.rooms import commands, facts
from take6.rooms.commands import Command, Strict
from take6.rooms.decide import decide
from take6.rooms.evolve import fold
from take6.rooms.facts import Entry, Fact
from take6.rooms.settings import Dealing, Frozen, Placing, Turns
from take6.rooms.state import MOST_SEATS, Key, Level, Room
from take6.rules import Cards


class QuickMatch(Strict):
    """What Play now starts."""

    level: Level | None = None
    """Without one, the first bot is easy and the others are medium."""
    players: Annotated[int, Field(ge=2, le=MOST_SEATS)] = 4
    dealing: Dealing = "recommended"
    placing: Placing = "base"
    turns: Turns = "base"


class DailyDeal(Frozen):
    """All that decides a day's deal. It is stored, so that a later release plays the same one."""

    day: int
    """Counted from 1970."""
    variants: tuple[str, ...]
    rivals: tuple[Level, ...]
    rows: tuple[Cards, ...]
    hands: tuple[Cards, ...]


def opening_facts(key: Key, join: commands.Join, match: QuickMatch | DailyDeal | None = None) -> list[Fact]:
    if match is None:
        return _decided(key, [join])
    if isinstance(match, QuickMatch):
        levels: list[Level] = [match.level or ("medium" if bot else "easy") for bot in range(match.players - 1)]
        game = commands.Configure(changes=match.model_dump(exclude={"level", "players"}))
        return _decided(key, [join, *_adding(levels), game, commands.Start()])
    seated = join.model_copy(update={"purpose": "play"})
    lobby = _decided(key, [seated, *_adding(match.rivals), commands.Configure(changes={"locked": True})])
    seats = tuple(range(len(match.hands)))
    started = facts.Started(variants=match.variants, deals=1, target=None, seats=seats, daily=match.day)
    return [*lobby, started, facts.Dealt(rows=match.rows, hands=match.hands)]


def _adding(levels: Iterable[Level]) -> list[Command]:
    return [commands.AddBot(level=level) for level in levels]


def _decided(key: Key, opening: Iterable[Command]) -> list[Fact]:
    room, decided = Room(""), list[Fact]()
    for command in opening:
        more = decide(room, key, command, 0.0)
        room, decided = fold(room, (Entry(fact, 0.0) for fact in more)), decided + more
    return decided
