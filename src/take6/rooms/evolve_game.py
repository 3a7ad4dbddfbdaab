"""The next room after a fact about its match."""

from dataclasses import replace
from typing import assert_never

from take6.rooms import facts
from take6.rooms.pacing import SPEEDS, beats
from take6.rooms.state import Game, Member, Room, Standing
from take6.rules import Events, Match, Position, Seat
from take6.rules.cards import put


def evolve_game(room: Room, game: Game, fact: facts.GameFact, at: float) -> Room:
    match fact:
        case facts.Dealt(rows=rows, hands=hands):
            match, events = game.match.deal(Position(rows, hands) if rows and hands else None)
            return _show(room, replace(game, queues={}), match, events, at)
        case facts.Moved():
            return _move(room, game, fact, at)
        case facts.Finished():
            return replace(room, game=replace(game, record_id=fact.record_id), standings=_standings(room, game))
        case facts.TookBack(seat=seat):
            face_down = {other: move for other, move in game.face_down.items() if other != seat}
            game = replace(game, face_down=face_down, reissued_ids={**game.reissued_ids, seat: room.version})
        case facts.Queued():
            game = replace(game, queues={**game.queues, fact.seat: fact.cards})
        case facts.Readied():
            game = replace(game, ready=game.ready | {fact.seat})
        case facts.AwayChanged():
            game = replace(game, away=game.away | {fact.seat} if fact.away else game.away - {fact.seat})
        case facts.SeatTaken(seat=seat):
            seats = put(game.seats, seat, _told_apart(room.members[fact.member], game, seat))
            game = replace(game, seats=seats, away=game.away - {seat}, queues={**game.queues, seat: ()})
        case facts.ClockChanged():
            game = _change_clock(game, fact, at)
        case facts.Skipped():
            game = replace(game, opens_at=min(game.opens_at, at), clock_from=min(game.clock_from, at))
        case _:
            assert_never(fact)
    return replace(room, game=game)


def _told_apart(newcomer: Member, game: Game, seat: Seat) -> Member:
    """Looks are given out in the line-up, so another seat of this match may have the newcomer's."""
    clashes = any(seated.look == newcomer.look for seated in game.seats)
    return replace(newcomer, look=game.seats[seat].look) if clashes else newcomer


def _move(room: Room, game: Game, fact: facts.Moved, at: float) -> Room:
    face_down = {**game.face_down, fact.seat: game.prompts[fact.seat].move(*fact.picks, auto=fact.auto)}
    if len(game.prompts) > 1:
        return replace(room, game=replace(game, face_down=face_down))
    match = game.match
    events: Events = ()
    for move in face_down.values():
        match, more = match.play(move)
        events += more
    return _show(room, game, match, events, at)


def _show(room: Room, game: Game, match: Match, events: Events, at: float) -> Room:
    """Opens the next question when the pages have shown the events."""
    so_far = match.view().history[-1]
    shown = tuple(beats(so_far, len(so_far) - len(events), SPEEDS[room.settings.speed] * room.pace))
    opens_at = max(at, game.opens_at) + sum(beat.seconds for beat in shown)
    game = replace(
        game,
        match=match,
        question_id=room.version,
        opens_at=opens_at,
        clock_from=opens_at,
        face_down={},
        reissued_ids={},
        ready=frozenset(),
    )
    return replace(room, game=game, beats=shown)


def _change_clock(game: Game, fact: facts.ClockChanged, at: float) -> Game:
    if fact.change == "paused":
        return replace(game, paused_at=at)
    if fact.change == "resumed" and game.paused_at is not None:
        stood_still = max(0.0, at - max(game.paused_at, game.clock_from))
        return replace(game, paused_at=None, clock_from=game.clock_from + stood_still)
    return replace(game, clock_from=max(at, game.opens_at))


def _standings(room: Room, game: Game) -> dict[int, Standing]:
    standings = dict(room.standings)
    winners = game.match.winners
    for seat, (member, total) in enumerate(zip(game.seats, game.match.totals, strict=True)):
        past = standings.get(member.id, Standing(member))
        standings[member.id] = Standing(member, past.matches + 1, past.wins + (seat in winners), past.bullheads + total)
    return standings
