"""Scheduled tasks, which need no command: deals, bots' moves, time-outs and saving the record."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeAlias

from take6.rooms import facts, seat_requests
from take6.rooms.facts import Fact
from take6.rooms.pacing import SPEEDS
from take6.rooms.seating import take_over
from take6.rooms.state import STAND_IN, Game, Level, MemberId, Room
from take6.rooms.timers import deadline
from take6.rules import Move, Position, Prompt, Seat

_THINKING = {"draft": 0.15, "play": 0.5, "row": 0.9, "first": 0.5, "keep": 0.8}
"""The seconds for which a bot seems to think, so that people can follow it."""
_STAGGER_SECONDS = 0.06
_FORCED_MOVE_SECONDS = 0.7
_OUTAGE = 3.0
"""A time-out that comes this many seconds late means that the server was away, and not the player."""
_CLOCK_SKEW = 3.0
"""The clocks of two processes may be this far apart."""


@dataclass(frozen=True)
class Shuffle:
    """Needs randomness, which comes from outside."""

    question_id: int


@dataclass(frozen=True)
class BotMove:
    """Needs a bot."""

    seat: Seat
    prompt: int
    level: Level
    hosted: str | None = None


@dataclass(frozen=True)
class SaveRecord:
    """Needs an id that nobody can guess."""


@dataclass(frozen=True)
class ExpireRequest:
    """Needs to know who is connected."""

    request: int


@dataclass(frozen=True)
class SeatNewcomer:
    """A deal is over, so the member gets the bot's seat that they wait for."""

    member: MemberId


Task: TypeAlias = Shuffle | BotMove | SaveRecord | ExpireRequest | SeatNewcomer | Fact
Outcome: TypeAlias = Position | Move | str | None
"""What a task needed from outside."""


@dataclass(frozen=True)
class ScheduledTask:
    at: float
    task: Task
    time_out: bool = False


def due(room: Room) -> ScheduledTask | None:
    return min(_scheduled_tasks(room), key=attrgetter("at"), default=None)


def complete(room: Room, task: Task, outcome: Outcome, now: float, online: Container[MemberId] = ()) -> list[Fact]:
    """The facts of a task that is done, or none if the room has moved on meanwhile."""
    scheduled = next(
        (scheduled for scheduled in _scheduled_tasks(room) if scheduled.task == task and scheduled.at <= now), None
    )
    if scheduled is None:
        return []
    if scheduled.time_out and now - scheduled.at > _OUTAGE:
        return after_outage(room)
    match task:
        case Shuffle():
            cards = outcome if isinstance(outcome, Position) else None
            return [facts.Dealt(rows=cards.rows, hands=cards.hands) if cards else facts.Dealt()]
        case BotMove(seat=seat):
            assert room.game is not None
            assert isinstance(outcome, Move)
            return [facts.Moved(seat=seat, picks=room.game.prompts[seat].move(*outcome.picks).picks, auto=True)]
        case SaveRecord():
            assert isinstance(outcome, str)
            return [facts.Finished(record_id=outcome)]
        case ExpireRequest():
            return list(seat_requests.expire(room, room.requests[task.request], online))
        case SeatNewcomer(member=member):
            assert room.game is not None
            return list(take_over(room, room.game, room.members[member], room.game.wanted_seats[member]))
        case facts.Moved(seat=seat) if room.game and room.game.prompts[seat].forced:
            return [_forced_move(prompt) for prompt in room.game.prompts.values() if prompt.forced]
    return [task]


def after_outage(room: Room) -> list[Fact]:
    """Restarts the turn timer, and the time to object to a claim or to answer a request."""
    again: list[Fact] = [facts.WaitsExtended()] if room.claim or room.requests else []
    game = room.running
    if game and game.waiting and deadline(room, game) is not None:
        again.append(facts.ClockChanged(change="restarted"))
    return again


def after_clock_change(room: Room, now: float) -> list[Fact]:
    """If the clock has been set back, what was due in a second is due in a second again."""
    seconds = room.latest_at - now
    return [facts.ClockSetBack(seconds=seconds)] if seconds > _CLOCK_SKEW else []


def _scheduled_tasks(room: Room) -> Iterator[ScheduledTask]:
    if room.claim:
        yield ScheduledTask(room.claim.at, facts.HostChanged(member=room.claim.member), time_out=True)
    for request in room.requests.values():
        yield ScheduledTask(request.at, ExpireRequest(request.id), time_out=True)
    game = room.running
    if game is None:
        return
    if game.match.finished:
        yield ScheduledTask(0.0, SaveRecord())
    elif game.wanted_seats and not game.match.waiting:
        yield ScheduledTask(0.0, SeatNewcomer(next(iter(game.wanted_seats))))
    elif not game.waiting:
        yield ScheduledTask(game.opens_at, Shuffle(game.question_id))
    at, factor = deadline(room, game), SPEEDS[room.settings.speed] * room.pace
    for seat in game.waiting:
        if scheduled := _automatic_move(game, seat, factor):
            yield scheduled
        elif at is not None:
            yield ScheduledTask(at, _on_time_out(game, seat), time_out=True)


def _on_time_out(game: Game, seat: Seat) -> Task:
    if game.between_deals:
        return facts.Readied(seat=seat)
    if (picks := game.selected.get(seat)) is not None:
        return facts.Moved(seat=seat, picks=picks)
    return BotMove(seat, game.prompt_id(seat), STAND_IN)


def _forced_move(prompt: Prompt) -> facts.Moved:
    return facts.Moved(seat=prompt.seat, picks=prompt.options[0].picks)


def _automatic_move(game: Game, seat: Seat, factor: float) -> ScheduledTask | None:
    """The seat's move, if no person has to make it."""
    prompt = game.prompts.get(seat)
    if prompt is None:
        return None
    if prompt.forced:
        return ScheduledTask(game.opens_at + _FORCED_MOVE_SECONDS * factor, _forced_move(prompt))
    if prompt.kind == "draft" and (queued := [card for card in game.queues.get(seat, ()) if card in prompt.choices]):
        return ScheduledTask(game.opens_at, facts.Moved(seat=seat, picks=(queued[0],)))
    if game.attended(seat):
        return None
    seconds = _THINKING[prompt.kind] + _STAGGER_SECONDS * seat * (len(game.match.waiting) > 1)
    bot = game.seats[seat]
    return ScheduledTask(
        game.opens_at + seconds * factor, BotMove(seat, game.prompt_id(seat), bot.level or STAND_IN, bot.hosted)
    )
