"""What happens at a table without anyone asking: deals, bots' moves, time-outs and filing the record."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeAlias

from take6.rules import Move, Position, Prompt, Seat
from take6.tables import facts
from take6.tables.clock import deadline
from take6.tables.facts import Fact
from take6.tables.pacing import SPEEDS
from take6.tables.table import Game, Level, Table

STAND_IN: Level = "medium"

_THINKING = {"draft": 0.15, "play": 0.5, "row": 0.9, "first": 0.5, "keep": 0.8}
"""The seconds for which a bot seems to think, so that people can follow it."""
_ONE_AFTER_ANOTHER = 0.06
_FORCED = 0.7
_OUTAGE = 3.0
"""A time-out that comes this many seconds late means that the server was away, and not the player."""


@dataclass(frozen=True)
class Shuffle:
    """Needs randomness, which comes from outside."""

    asked: int


@dataclass(frozen=True)
class Think:
    """Needs a bot."""

    seat: Seat
    prompt: int
    level: Level


@dataclass(frozen=True)
class FileRecord:
    """Needs an id that nobody can guess."""


Task: TypeAlias = Shuffle | Think | FileRecord | Fact
Outcome: TypeAlias = Position | Move | str | None
"""What a task needed from outside."""


@dataclass(frozen=True)
class Chore:
    at: float
    task: Task
    time_out: bool = False


def due(table: Table) -> Chore | None:
    return min(_chores(table), key=attrgetter("at"), default=None)


def complete(table: Table, task: Task, outcome: Outcome, now: float) -> list[Fact]:
    """The facts of a task that is done, or none if the table has moved on meanwhile."""
    chore = next((chore for chore in _chores(table) if chore.task == task and chore.at <= now), None)
    if chore is None:
        return []
    if chore.time_out and now - chore.at > _OUTAGE:
        return after_outage(table)
    match task:
        case Shuffle():
            cards = outcome if isinstance(outcome, Position) else None
            return [facts.Dealt(rows=cards.rows, hands=cards.hands) if cards else facts.Dealt()]
        case Think(seat=seat):
            assert table.game is not None
            assert isinstance(outcome, Move)
            return [facts.Moved(seat=seat, picks=table.game.prompts[seat].move(*outcome.picks).picks, auto=True)]
        case FileRecord():
            assert isinstance(outcome, str)
            return [facts.Finished(record_id=outcome)]
    return [task]


def after_outage(table: Table) -> list[Fact]:
    """Gives everyone their whole time again: the players to move, and the host to object."""
    again: list[Fact] = [facts.HostClaimed(member=table.claim.member)] if table.claim else []
    game = table.running
    if game and game.waiting and deadline(table, game) is not None:
        again.append(facts.ClockChanged(change="restarted"))
    return again


def _chores(table: Table) -> Iterator[Chore]:
    if table.claim:
        yield Chore(table.claim.at, facts.HostChanged(member=table.claim.member), time_out=True)
    game = table.running
    if game is None:
        return
    if game.match.finished:
        yield Chore(0.0, FileRecord())
    elif not game.waiting:
        yield Chore(game.opens_at, Shuffle(game.asked))
    at, factor = deadline(table, game), SPEEDS[table.settings.speed] * table.pace
    for seat in game.waiting:
        if chore := _unprompted(game, seat, factor):
            yield chore
        elif at is not None:
            task = facts.Readied(seat=seat) if game.between_deals else Think(seat, game.prompt_id(seat), STAND_IN)
            yield Chore(at, task, time_out=True)


def _unprompted(game: Game, seat: Seat, factor: float) -> Chore | None:
    """The seat's move, if no person has to make it."""
    prompt = game.prompts.get(seat)
    if prompt is None:
        return None
    if (forced := _only_option(prompt)) is not None:
        return Chore(game.opens_at + _FORCED * factor, facts.Moved(seat=seat, picks=forced))
    if prompt.kind == "draft" and (queued := [card for card in game.queues.get(seat, ()) if card in prompt.choices]):
        return Chore(game.opens_at, facts.Moved(seat=seat, picks=(queued[0],)))
    if game.attended(seat):
        return None
    seconds = _THINKING[prompt.kind] + _ONE_AFTER_ANOTHER * seat * (len(game.asks) > 1)
    return Chore(
        game.opens_at + seconds * factor, Think(seat, game.prompt_id(seat), game.seats[seat].level or STAND_IN)
    )


def _only_option(prompt: Prompt) -> tuple[int, ...] | None:
    if prompt.most == 0:
        return ()
    return prompt.choices if prompt.least == len(prompt.choices) else None
