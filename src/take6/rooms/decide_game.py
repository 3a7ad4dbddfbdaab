"""Commands about the running match."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from take6.rooms import commands, facts
from take6.rooms.facts import Fact
from take6.rooms.refusals import RefusedError
from take6.rooms.seating import require_host, take_over, takes_over_at_once
from take6.rooms.state import Game, Member, Room
from take6.rooms.timers import stand_in_allowed_at
from take6.rules import IllegalMoveError, Seat


def decide_game(room: Room, game: Game, actor: Member, command: commands.GameCommand, now: float) -> Iterable[Fact]:
    seat = game.seat_of(actor.id)
    match command:
        case commands.Pause():
            return _pause(room, game, actor, command.paused)
        case commands.StandIn():
            return _stand_in(room, game, actor, command.seat, now)
        case commands.TakeOver():
            return _take_over(room, game, actor, command.seat) if seat is None else ()
        case commands.GrantTakeOver():
            return _grant_take_over(room, game, actor, command)
    if seat is None:
        raise RefusedError("not_seated")
    match command:
        case commands.Answer():
            return _answer(game, seat, command)
        case commands.TakeBack():
            return _take_back(game, seat, command.prompt)
        case commands.Select():
            return _select(room, game, seat, command)
        case commands.Queue():
            return _queue(game, seat, command.cards)
        case commands.ComeBack():
            return _come_back(game, seat)
        case commands.Skip():
            return _skip(room, game, now)
        case _:
            assert_never(command)


def may_skip(room: Room) -> bool:
    return len(room.people) == 1


def _answer(game: Game, seat: Seat, command: commands.Answer) -> Iterator[Fact]:
    if seat not in game.waiting or command.prompt != game.prompt_id(seat):
        return
    if game.between_deals:
        yield facts.Readied(seat=seat)
        return
    try:
        move = game.prompts[seat].move(*command.picks)
    except IllegalMoveError:
        raise RefusedError("illegal_move") from None
    yield from _come_back(game, seat)
    yield facts.Moved(seat=seat, picks=move.picks)


def _take_back(game: Game, seat: Seat, prompt: int) -> Iterator[Fact]:
    if seat in game.face_down and prompt == game.prompt_id(seat):
        yield from _come_back(game, seat)
        yield facts.TookBack(seat=seat)


def _select(room: Room, game: Game, seat: Seat, command: commands.Select) -> Iterator[Fact]:
    if room.settings.timer is None or seat not in game.prompts or command.prompt != game.prompt_id(seat):
        return
    try:
        picks = None if command.picks is None else game.prompts[seat].move(*command.picks).picks
    except IllegalMoveError:
        picks = None
    if picks != game.selected.get(seat):
        yield facts.Selected(seat=seat, picks=picks)


def note_hint(room: Room, seat: Seat, prompt: int) -> list[Fact]:
    """For the coach, which gives no hint that isn't stored."""
    game = room.running
    is_open = game is not None and seat in game.prompts and prompt == game.prompt_id(seat) and seat not in game.hinted
    return [facts.Hinted(seat=seat)] if is_open else []


def _queue(game: Game, seat: Seat, wanted: list[int]) -> Iterator[Fact]:
    pool = game.match.view().pool
    cards = tuple(card for card in dict.fromkeys(wanted) if card in pool)
    if cards != game.queues.get(seat, ()):
        yield facts.Queued(seat=seat, cards=cards)


def _come_back(game: Game, seat: Seat) -> Iterator[Fact]:
    if seat in game.away:
        yield facts.AwayChanged(seat=seat, away=False)


def _stand_in(room: Room, game: Game, actor: Member, seat: Seat, now: float) -> Iterator[Fact]:
    own = game.seat_of(actor.id)
    if own is None and not room.hosts(actor):
        raise RefusedError("not_seated")
    if seat not in range(len(game.seats)) or not game.attended(seat):
        return
    if seat != own and (seat not in game.waiting or now < stand_in_allowed_at(room, game)):
        raise RefusedError("too_soon", name=game.seats[seat].name)
    yield facts.AwayChanged(seat=seat, away=True)


def _take_over(room: Room, game: Game, actor: Member, seat: Seat | None) -> Iterable[Fact]:
    if seat is None:
        return [facts.SeatWanted(member=actor.id, seat=None)] if actor.id in game.wanted_seats else []
    if actor.role != "person" or seat not in range(len(game.seats)) or game.seats[seat].role != "bot":
        raise RefusedError("not_a_bot")
    if game.match.finished:
        return ()
    if takes_over_at_once(room, game, actor, seat):
        return take_over(room, game, actor, seat)
    if game.wanted_seats.get(actor.id) == seat:
        return ()
    if seat in game.wanted_seats.values():
        raise RefusedError("seat_wanted")
    return [facts.SeatWanted(member=actor.id, seat=seat)]


def _grant_take_over(room: Room, game: Game, actor: Member, command: commands.GrantTakeOver) -> Iterable[Fact]:
    require_host(room, actor)
    if game.wanted_seats.get(command.member) != command.seat or game.match.finished:
        return ()
    if not command.grant:
        told = command.member in game.put_off
        return () if told else [facts.SeatWanted(member=command.member, seat=command.seat, put_off=True)]
    newcomer = room.members[command.member]
    if not game.may_hold(newcomer.key, command.seat):
        raise RefusedError("held_another_hand")
    return take_over(room, game, newcomer, command.seat)


def _pause(room: Room, game: Game, actor: Member, paused: bool) -> Iterator[Fact]:
    require_host(room, actor)
    if room.settings.timer is not None and paused != (game.paused_at is not None):
        yield facts.ClockChanged(change="paused" if paused else "resumed")


def _skip(room: Room, game: Game, now: float) -> Iterator[Fact]:
    if not may_skip(room):
        raise RefusedError("not_alone")
    if now < game.opens_at:
        yield facts.Skipped()
