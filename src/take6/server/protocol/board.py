"""The match, as every member sees it. All of it is built from the spectator's view."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from typing_extensions import TypedDict

from take6.rooms.state import Game, Room
from take6.rooms.timers import stand_in_allowed_at, time_left
from take6.rules import Cards, Rows, Seat, View, bullheads, turns
from take6.rules.announcements import ending_of, next_seat
from take6.rules.moves import Kind
from take6.server.protocol.beats import Beat, SeatCard, lowest_first, shown
from take6.server.protocol.room import Member, RuleSet, member_of, ms_until, rule_set


class Player(TypedDict):
    member: Member
    away: bool
    total: int
    scores: list[int]
    """By finished deal."""
    hand_size: int
    known_hand: Cards
    pile_size: int
    pile_bullheads: int
    hand_bullheads: int | None
    """Of what was left in the hand when the deal ended, where that counts."""


class Sheet(TypedDict):
    cards: Cards
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]


class Ending(TypedDict):
    """Why a deal without a fixed number of turns has ended, and in whose turn."""

    seat: Seat
    reason: turns.Ending


class Board(TypedDict):
    match: int
    """Differs from match to match."""
    rules: RuleSet
    players: list[Player]
    deal: int
    turn: int
    leader: Seat | None
    rows: Rows
    pool: Cards
    face_up: list[SeatCard]
    taken: Cards
    out: Cards | None
    """The cards that may yet be played, or None if the host has turned the tracker off."""
    sheets: list[Sheet]
    deal_over: bool
    ending: Ending | None
    winners: tuple[Seat, ...]
    record: str | None


class Animation(TypedDict):
    """What the other pages are in the middle of showing: the last beats of the log, and the board before them."""

    before: Board
    beats: list[Beat]


class Waiting(TypedDict):
    """Whom the room waits for. Times are in milliseconds from now, so that no device's clock matters."""

    id: int
    kind: Kind | Literal["ready"] | None
    seats: tuple[Seat, ...]
    next: Seat | None
    """Who comes after them, where the players take turns."""
    done: list[Seat]
    opens_in: int
    stand_in_in: int
    time_left: int | None
    """What the timer shows now. It runs from `opens_in` on."""
    paused: bool


def board_change_key(room: Room) -> object:
    game = room.game
    return game and (game.question_id, game.seats, game.away, game.record_id, room.settings.tracker)


def board_of(room: Room, game: Game) -> Board:
    view, members = game.match.view(), list(map(member_of, game.seats))
    out = tuple(sorted(chain(view.unseen, view.pool, *view.known_hands))) if room.settings.tracker else None
    return board_from(
        view, members, winners=game.match.winners, away=game.away, match=game.started, out=out, record=game.record_id
    )


def board_from(
    view: View,
    members: Sequence[Member],
    *,
    winners: tuple[Seat, ...],
    away: Container[Seat] = (),
    match: int = 0,
    out: Cards | None = None,
    record: str | None = None,
) -> Board:
    over = 0 <= view.deal < len(view.scores)
    reason = ending_of(view) if over else None
    players = [
        Player(
            member=member,
            away=seat in away,
            total=view.totals[seat],
            scores=[scores[seat] for scores in view.scores],
            hand_size=view.hand_sizes[seat],
            known_hand=view.known_hands[seat],
            pile_size=len(view.piles[seat]),
            pile_bullheads=bullheads(*view.piles[seat]),
            hand_bullheads=bullheads(*view.known_hands[seat]) if over and any(view.hand_sizes) else None,
        )
        for seat, member in enumerate(members)
    ]
    return Board(
        match=match,
        rules=rule_set(view.rules, len(players)),
        players=players,
        deal=view.deal,
        turn=view.turn,
        leader=view.leader,
        rows=view.rows,
        pool=view.pool,
        face_up=lowest_first(view.face_up),
        taken=view.taken,
        out=out,
        sheets=[Sheet(cards=sheet.cards, seats=sheet.seats, scores=sheet.scores) for sheet in view.sheets],
        deal_over=over,
        ending=Ending(seat=view.leader, reason=reason) if reason and view.leader is not None else None,
        winners=winners,
        record=record,
    )


def animation_of(room: Room, game: Game, now: float) -> Animation | None:
    if game.animation is None or now >= game.opens_at:
        return None
    before = board_of(room, replace(game, match=game.animation.before, record_id=None))
    return Animation(before=before, beats=list(shown(game.animation.beats, game.match.rules)))


def waiting_change_key(room: Room) -> object:
    game = room.game
    return game and (
        game.question_id,
        game.waiting,
        game.opens_at,
        game.clock_from,
        game.paused_at,
        room.settings.timer,
        room.settings.no_hurry_hours,
    )


def waiting_of(room: Room, game: Game, now: float) -> Waiting:
    left = time_left(room, game, now)
    return Waiting(
        id=game.question_id,
        kind="ready" if game.between_deals else next((prompt.kind for prompt in game.prompts.values()), None),
        seats=game.waiting,
        next=next_seat(game.match),
        done=sorted({*game.face_down, *game.ready}),
        opens_in=ms_until(game.opens_at, now),
        stand_in_in=ms_until(stand_in_allowed_at(room, game), now),
        time_left=None if left is None else round(left * 1000),
        paused=game.paused_at is not None,
    )
