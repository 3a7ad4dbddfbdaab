"""The next room after a fact about its match."""

from typing import assert_never

from take6.rooms import facts
from take6.rooms.copying import replace
from take6.rooms.pacing import SPEEDS, beats
from take6.rooms.seating import with_seat_changed
from take6.rooms.state import Animation, Credit, Game, Key, Member, MemberId, Room, Standing
from take6.rules import Began, Events, Match, Position, Seat


def evolve_game(room: Room, game: Game, fact: facts.GameFact, at: float) -> Room:
    match fact:
        case facts.Dealt(rows=rows, hands=hands):
            match, events = game.match.deal(Position(rows, hands) if rows and hands else None)
            holders = {member.key: seat for seat, member in enumerate(game.seats) if member.key}
            since_the_last_deal = tuple(change for change in game.seat_changes if change.id > game.question_id)
            return _show(
                room, replace(game, queues={}, hands_held=holders, seat_changes=since_the_last_deal), match, events, at
            )
        case facts.Moved():
            return _move(room, game, fact, at)
        case facts.Finished():
            game = replace(game, record_id=fact.record_id, wanted_seats={})
            room = replace(room, performances=None, unreviewed=room.unreviewed | {fact.record_id})
            return replace(room, game=game, last_game=game, standings=_standings(room, game))
        case facts.TookBack(seat=seat):
            face_down = {other: move for other, move in game.face_down.items() if other != seat}
            reissued_ids, selected = {**game.reissued_ids, seat: room.version}, {**game.selected, seat: None}
            game = replace(game, face_down=face_down, reissued_ids=reissued_ids, selected=selected)
        case facts.Selected():
            game = replace(game, selected={**game.selected, fact.seat: fact.picks})
        case facts.Hinted():
            game = replace(game, hinted=game.hinted | {fact.seat})
        case facts.SeatWanted():
            others = {member: seat for member, seat in game.wanted_seats.items() if member != fact.member}
            wanted = others if fact.seat is None else {**others, fact.member: fact.seat}
            put_off = game.put_off | {fact.member} if fact.put_off else game.put_off - {fact.member}
            game = replace(game, wanted_seats=wanted, put_off=put_off)
        case facts.Queued():
            game = replace(game, queues={**game.queues, fact.seat: fact.cards})
        case facts.Readied():
            game = replace(game, ready=game.ready | {fact.seat})
        case facts.AwayChanged():
            game = replace(game, away=game.away | {fact.seat} if fact.away else game.away - {fact.seat})
        case facts.SeatTaken(seat=seat):
            game = with_seat_changed(room, game, seat, _told_apart(room.members[fact.member], game, seat))
            game = replace(game, away=game.away - {seat}, queues={**game.queues, seat: ()})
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
    prompt, key = game.prompts[fact.seat], game.seats[fact.seat].key
    face_down = {**game.face_down, fact.seat: prompt.move(*fact.picks, auto=fact.auto)}
    pending = {seat: credit for seat, credit in game.pending_credits.items() if seat != fact.seat}
    if key is not None and not fact.auto and not prompt.forced:
        pending[fact.seat] = Credit(key, fact.seat, fact.seat in game.hinted)
    if len(game.prompts) > 1:
        return replace(room, game=replace(game, face_down=face_down, pending_credits=pending))
    match, deals = game.match, game.match.deals
    events: Events = ()
    credited = []
    for place, move in enumerate(face_down.values(), len(deals[-1].moves)):
        match, more = match.play(move)
        events += more
        if move.seat in pending:
            credited.append(pending[move.seat]._replace(deal=len(deals) - 1, move=place))
    return _show(room, replace(game, credited=(*game.credited, *credited)), match, events, at)


def _show(room: Room, game: Game, match: Match, events: Events, at: float) -> Room:
    """Opens the next question when the pages have shown the events."""
    so_far = match.view().history[-1]
    shown = tuple(beats(so_far, len(so_far) - len(events), SPEEDS[room.settings.speed] * room.pace))
    opens_at = max(at, game.opens_at) + sum(beat.seconds for beat in shown)
    earlier = game.animation
    # The page draws a new deal from the latest board, so no move can be shown together with it.
    if earlier is None or at >= game.opens_at or any(isinstance(beat.event, Began) for beat in earlier.beats):
        earlier = Animation(game.match, ())
    game = replace(
        game,
        match=match,
        animation=Animation(earlier.before, earlier.beats + shown),
        question_id=room.version,
        opens_at=opens_at,
        clock_from=opens_at,
        face_down={},
        reissued_ids={},
        ready=frozenset(),
        selected={},
        hinted=frozenset(),
        pending_credits={},
    )
    return replace(room, game=game, beats=shown)


def _change_clock(game: Game, fact: facts.ClockChanged, at: float) -> Game:
    if fact.change == "paused":
        return replace(game, paused_at=at)
    if fact.change == "resumed" and game.paused_at is not None:
        stood_still = max(0.0, at - max(game.paused_at, game.clock_from))
        return replace(game, paused_at=None, clock_from=game.clock_from + stood_still)
    return replace(game, clock_from=max(at, game.opens_at))


def _standings(room: Room, game: Game) -> dict[Key | MemberId, Standing]:
    standings = dict(room.standings)
    winners = game.match.winners
    for seat, (member, total) in enumerate(zip(game.seats, game.match.totals, strict=True)):
        past = standings.get(member.key or member.id, Standing(member))
        standings[member.key or member.id] = Standing(
            member, past.matches + 1, past.wins + (seat in winners), past.bullheads + total, past.performance
        )
    return standings
