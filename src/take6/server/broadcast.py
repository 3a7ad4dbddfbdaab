"""Sending updates to the devices in a room: each gets only the parts that have changed for it."""

import asyncio
from collections.abc import Callable, Sequence

from pydantic_core import to_json

from take6.rooms import pacing
from take6.rooms.state import Game, MemberId, Room
from take6.server import metrics
from take6.server.presence import Presence
from take6.server.protocol.beats import shown
from take6.server.protocol.board import animation_of, board_change_key, board_of, waiting_change_key, waiting_of
from take6.server.protocol.room import room_change_key, room_of
from take6.server.protocol.you import You, cards_change_keys, identity_change_key, identity_of, with_cards
from take6.server.transport import text_frame

_LONGEST_BACKLOG = 250_000
"""In bytes that wait for the device to read them."""
_PENDING = object()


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
        self.identity: You | None = None
        self.you: object = None

    def send(self, message: object) -> None:
        self.send_json(to_json(message))

    def send_json(self, message: bytes) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() <= _LONGEST_BACKLOG:
            self._transport.write(text_frame(message))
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
        self.has_pending = False
        """Whether an update is being held back, to be coalesced with the next."""
        self._change_keys: dict[str, object] = {}
        self._identified: tuple[object, ...] = ()

    def broadcast(self, room: Room, beats: Sequence[pacing.Beat], now: float, *, coalesce: bool = False) -> None:
        """Sends each device what has changed for it. The public parts are encoded once.

        With `coalesce`, a device whose only news is who else has chosen gets that with the next update.
        """
        self._identify_subscribers(room)
        online = [member for member in self._presence.online if member in room.members]
        change_keys = {
            "room": room_change_key(room),
            "board": board_change_key(room),
            "waiting": waiting_change_key(room),
            "online": online,
        }
        changed = [name for name, change_key in change_keys.items() if change_key != self._change_keys.get(name)]
        if beats:
            changed.append("beats")
        self.has_pending = coalesce and changed == ["waiting"]
        self._change_keys = change_keys | {"waiting": _PENDING} if self.has_pending else change_keys
        public = _Public(room, beats, online, now)
        news = b"".join([public[name] for name in changed])
        cards = cards_change_keys(room)
        for subscriber in self.subscribers:
            assert subscriber.identity is not None
            you = subscriber.identity, cards.get(subscriber.identity.seat)
            if self.has_pending and you == subscriber.you:
                continue
            admitted = subscriber.identity.member is not None
            if admitted and subscriber.admitted:
                parts = news
            else:
                names = changed if admitted == subscriber.admitted else [*change_keys, "log", "animation"]
                parts = b"".join(public[name] for name in names if admitted or name == "room")
            if you != subscriber.you:
                parts += _encode("you", with_cards(subscriber.identity, room))
            subscriber.admitted, subscriber.you = admitted, you
            if parts:
                subscriber.send_json(b'{"type":"update"%b}' % parts)

    def resend_everything(self) -> None:
        """Makes the next update a whole view for everyone."""
        for subscriber in self.subscribers:
            subscriber.admitted = subscriber.you = None

    def announce(self, message: object) -> None:
        encoded = to_json(message)
        for subscriber in self.subscribers:
            if subscriber.admitted:
                subscriber.send_json(encoded)

    def _identify_subscribers(self, room: Room) -> None:
        identified = room_change_key(room), identity_change_key(room), set(self.subscribers)
        if identified != self._identified:
            stale, self._identified = identified[:2] != self._identified[:2], identified
            members = set()
            for subscriber in self.subscribers:
                if stale or subscriber.identity is None:
                    subscriber.identity = identity_of(room, subscriber.key)
                members.add(subscriber.identity.member)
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


def _encode(name: str, value: object) -> bytes:
    return b',"%b":%b' % (name.encode(), to_json(value))


def _log(room: Room) -> object:
    history = room.game.match.view().history if room.game else ()
    if not room.game or not history:
        return []
    return list(
        shown(pacing.beats(history[-1], 0, pacing.SPEEDS[room.settings.speed] * room.pace), room.game.match.rules)
    )
