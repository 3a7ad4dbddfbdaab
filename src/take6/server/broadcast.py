"""Sending updates to the devices in a room: each gets only the parts that have changed for it."""

import asyncio
import sys
from collections.abc import Callable, Container, Sequence
from functools import partial

import pydantic_core

from take6.rooms import pacing
from take6.rooms.state import Game, MemberId, Room
from take6.rules import Seat
from take6.server import metrics
from take6.server.presence import Presence
from take6.server.protocol.beats import shown
from take6.server.protocol.board import animation_of, board_change_key, board_of, waiting_change_key, waiting_of
from take6.server.protocol.room import room_change_key, room_of
from take6.server.protocol.you import Identity, SeatCards, You, identity_change_key, identity_of
from take6.server.transport import text_frame

if sys.version_info >= (3, 15):
    _to_json = pydantic_core.to_json
else:
    # Four times as fast. pyproject.toml says why newer Pythons go without it.
    import orjson

    _to_json = partial(orjson.dumps, default=pydantic_core.to_jsonable_python)

_LONGEST_BACKLOG = 250_000
"""In bytes that wait for the device to read them."""
_NOT_SENT = object()


class Subscriber:
    """One connected socket, and what it was last sent."""

    def __init__(self, transport: asyncio.WriteTransport, key: str, device_id: str | None = None) -> None:
        self.key = key
        self.device_id = device_id
        """Which of a player's devices it is, if it came with a cookie."""
        self._transport = transport
        self.on_drop: Callable[[], None] | None = None
        self.admitted: bool | None = None
        """Whether its last update was a member's. None before the first."""
        self.identity: Identity | None = None
        self.cards: object = _NOT_SENT
        """The change key of the cards that it was last sent."""

    def send(self, message: object) -> None:
        self.send_frame(text_frame(_to_json(message)))

    def send_frame(self, frame: bytes) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() <= _LONGEST_BACKLOG:
            self._transport.write(frame)
        elif self.on_drop:
            metrics.DROPPED.inc()
            self.drop()

    def drop(self) -> None:
        on_drop, self.on_drop = self.on_drop, None
        if on_drop:
            on_drop()


class Broadcaster:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self.subscribers: set[Subscriber] = set()
        self._change_keys: dict[str, object] = {}
        self._identified: tuple[object, ...] = ()

    @property
    def has_pending(self) -> bool:
        """Whether news of who has chosen is being held back, to be coalesced with the next update."""
        return self._change_keys.get("waiting") is _NOT_SENT

    def broadcast(self, room: Room, beats: Sequence[pacing.Beat], now: float) -> None:
        """Sends each device what has changed for it. The public parts are encoded once."""
        room_key = room_change_key(room)
        self._identify_subscribers(room, room_key)
        online = [member for member in self._presence.online if member in room.members]
        change_keys = {
            "room": room_key,
            "board": board_change_key(room),
            "waiting": waiting_change_key(room),
            "online": online,
        }
        changed = [name for name, change_key in change_keys.items() if change_key != self._change_keys.get(name)]
        if beats:
            changed.append("beats")
        self._change_keys = change_keys
        public, cards = _Public(room, beats, online, now), SeatCards(room)
        news = b"".join([public[name] for name in changed])
        for subscriber in self.subscribers:
            identity = subscriber.identity
            assert identity is not None
            admitted = identity["member"] is not None
            if admitted and subscriber.admitted:
                parts = news
            else:
                names = changed if admitted == subscriber.admitted else [*change_keys, "log", "animation"]
                parts = b"".join(public[name] for name in names if admitted or name == "room")
            subscriber.admitted = admitted
            if (cards_key := cards.change_key(identity["seat"])) != subscriber.cards:
                subscriber.cards = cards_key
                subscriber.send_frame(_update(parts, cards.added_to(identity)))
            elif parts:
                subscriber.send_frame(_update(parts))

    def broadcast_choices(self, room: Room, seats: Container[Seat], now: float, *, coalesce: bool) -> None:
        """A cheaper `broadcast`, for when the only change is that these seats have chosen face down.

        With `coalesce`, the other devices hear of it with a later update.
        """
        assert room.game is not None
        waiting, cards = _encode("waiting", waiting_of(room, room.game, now)), SeatCards(room)
        for_the_others = None if coalesce else _update(waiting)
        self._change_keys["waiting"] = _NOT_SENT if coalesce else waiting_change_key(room)
        for subscriber in self.subscribers:
            if (identity := subscriber.identity) and identity["seat"] in seats:
                subscriber.cards = cards.change_key(identity["seat"])
                subscriber.send_frame(_update(waiting, cards.added_to(identity)))
            elif for_the_others and subscriber.admitted:
                subscriber.send_frame(for_the_others)

    def resend_everything(self) -> None:
        """Makes the next update a whole view for everyone."""
        for subscriber in self.subscribers:
            subscriber.admitted, subscriber.cards = None, _NOT_SENT

    def announce(self, message: object) -> None:
        frame = text_frame(_to_json(message))
        for subscriber in self.subscribers:
            if subscriber.admitted:
                subscriber.send_frame(frame)

    def _identify_subscribers(self, room: Room, room_key: object) -> None:
        identified = room_key, identity_change_key(room), set(self.subscribers)
        if identified != self._identified:
            stale, self._identified = identified[:2] != self._identified[:2], identified
            members = set()
            for subscriber in self.subscribers:
                identity = (
                    identity_of(room, subscriber.key) if stale or not subscriber.identity else subscriber.identity
                )
                if identity != subscriber.identity:
                    subscriber.identity, subscriber.cards = identity, _NOT_SENT
                members.add(identity["member"])
            self._presence.here(sorted(member for member in members if member is not None))


class _Public(dict[str, bytes]):
    """The parts that are the same for everyone, each encoded when it is first wanted."""

    def __init__(self, room: Room, beats: Sequence[pacing.Beat], online: list[MemberId], now: float) -> None:
        self._room, self._beats, self._online, self._now = room, beats, online, now

    def __missing__(self, name: str) -> bytes:
        return self.setdefault(name, _encode(name, self._build(name, self._room, self._room.game)))

    def _build(self, name: str, room: Room, game: Game | None) -> object:
        match name:
            case "room":
                return room_of(room, self._now)
            case "board":
                return game and board_of(room, game)
            case "waiting":
                return game and waiting_of(room, game, self._now)
            case "animation":
                return game and animation_of(room, game, self._now)
            case "online":
                return self._online
            case "beats":
                return list(shown(self._beats, game.match.rules)) if game else []
        return _log(room)


def _update(public: bytes, you: You | None = None) -> bytes:
    if you is None:
        return text_frame(b'{"type":"update"%b}' % public)
    return text_frame(b'{"type":"update"%b,"you":%b}' % (public, _to_json(you)))


def _encode(name: str, value: object) -> bytes:
    return b',"%b":%b' % (name.encode(), _to_json(value))


def _log(room: Room) -> object:
    history = room.game.match.view().history if room.game else ()
    if not room.game or not history:
        return []
    return list(
        shown(pacing.beats(history[-1], 0, pacing.SPEEDS[room.settings.speed] * room.pace), room.game.match.rules)
    )
