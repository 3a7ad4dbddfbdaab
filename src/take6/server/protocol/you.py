"""What one device alone is told."""

from typing_extensions import TypedDict

from take6.rooms.decide_game import may_skip
from take6.rooms.seating import takes_over_at_once
from take6.rooms.state import Member, MemberId, Room
from take6.rules import Cards, Seat
from take6.rules.match import hand_of
from take6.server.protocol.prompt import Previewer, Prompt, prompt_from


class Chosen(TypedDict):
    """A face-down choice, which can still be taken back."""

    prompt: int
    cards: Cards


class LastMatch(TypedDict):
    """The room's latest finished match, and the seat in which this member ended it."""

    record: str
    seat: Seat | None


class LostSeat(TypedDict):
    member: MemberId
    may_take_back: bool


class Identity(TypedDict):
    member: MemberId | None
    request: int | None
    """The id of this device's request for a seat."""
    lost_seat: LostSeat | None
    hosts: bool
    may_skip: bool
    coached: bool
    last_match: LastMatch | None
    free_at_once: tuple[Seat, ...]
    """The bots' seats that this member could take over without waiting."""
    held_a_hand: bool
    """Whether they have held one in the deal in play, so that not even the host can give them another."""
    seat: Seat | None


class You(Identity):
    hand: Cards
    """With the chosen cards, until the reveal."""
    chosen: Chosen | None
    prompt: Prompt | None
    queue: Cards


def identity_change_key(room: Room) -> object:
    """With `room_change_key`, this changes whenever anyone's `identity_of` does."""
    return room.game and (room.game.seats, room.game.hands_held, bool(room.game.match.waiting))


def identity_of(room: Room, key: str) -> Identity:
    """Who the device is in the room, without its cards."""
    member, game = room.member_with(key), room.game
    request, lost = (None, None) if member else (room.request_of(key), room.lost_seats.get(key))
    seat = game.seat_of(member.id) if member and game else None
    return Identity(
        member=member.id if member else None,
        request=request.id if request else None,
        lost_seat=LostSeat(member=lost.member, may_take_back=lost.may_take_back) if lost else None,
        hosts=member is not None and room.hosts(member),
        may_skip=seat is not None and may_skip(room),
        coached=seat is not None and room.coached,
        last_match=last_match_of(room, key) if member else None,
        free_at_once=_free_at_once(room, member) if member and seat is None else (),
        held_a_hand=member is not None and game is not None and key in game.hands_held,
        seat=seat,
    )


def last_match_of(room: Room, key: str) -> LastMatch | None:
    game = room.last_game
    if game is None or game.record_id is None:
        return None
    seat = next((seat for seat, seated in enumerate(game.seats) if seated.key == key), None)
    return LastMatch(record=game.record_id, seat=seat)


def _free_at_once(room: Room, member: Member) -> tuple[Seat, ...]:
    if (game := room.running) is None:
        return ()
    bots = (seat for seat, seated in enumerate(game.seats) if seated.role == "bot")
    return tuple(seat for seat in bots if takes_over_at_once(room, game, member, seat))


class SeatCards:
    """What each seat is told of its cards, in one state of a room.

    It builds no `View` for each seat, since that would add a tenth to the cost of a move.
    """

    def __init__(self, room: Room) -> None:
        self._game, self._previews = room.game, room.settings.preview
        self._previewer: Previewer | None = None

    def change_key(self, seat: Seat | None) -> object:
        """A cheap value that changes whenever what `added_to` adds does."""
        game = self._game
        if game is None or seat is None:
            return None
        return game.prompt_id(seat), seat in game.waiting, game.queues.get(seat), self._previews

    def added_to(self, identity: Identity) -> You:
        """With the seat's hand, face-down choice, prompt and draft queue."""
        game, seat = self._game, identity["seat"]
        if game is None or seat is None:
            return {**identity, "hand": (), "chosen": None, "prompt": None, "queue": ()}
        face_down, queue, prompt_id = game.face_down.get(seat), game.queues.get(seat), game.prompt_id(seat)
        prompt = None
        if seat in game.waiting:
            self._previewer = self._previewer or Previewer(game.match.view())
            prompt = prompt_from(prompt_id, game.prompts.get(seat), self._previewer, previews=self._previews)
        return {
            **identity,
            "hand": hand_of(game.match, seat),
            "chosen": Chosen(prompt=prompt_id, cards=face_down.picks) if face_down else None,
            "prompt": prompt,
            "queue": tuple(filter(game.match.view().pool.__contains__, queue)) if queue else (),
        }
