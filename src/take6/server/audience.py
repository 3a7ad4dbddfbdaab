"""The devices that watch a table, and what each has yet to be told."""

import asyncio
from collections.abc import Callable, Sequence

from pydantic_core import to_json

from take6.server import metrics
from take6.server.presence import Presence
from take6.server.protocol.beats import shown
from take6.server.protocol.board import board_of, board_stamp, waiting_of, waiting_stamp
from take6.server.protocol.room import room_of, room_stamp
from take6.server.protocol.you import You, cards_stamps, standing_of, standing_stamp, with_cards
from take6.tables import pacing
from take6.tables.table import Game, MemberId, Table

_LONGEST_BACKLOG = 250_000
"""In characters, since the device last caught up."""
_OWED = object()


class Device:
    """One socket's end of a table."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.outbox: asyncio.Queue[str] = asyncio.Queue()
        self._backlog = 0
        self.on_drop: Callable[[], None] | None = None
        self.admitted: bool | None = None
        """Whether its last update was a member's. None before the first."""
        self.standing: You | None = None
        self.you: object = None

    def send(self, message: object) -> None:
        self.send_text(to_json(message).decode())

    def send_text(self, text: str) -> None:
        self._backlog = len(text) + (0 if self.outbox.empty() else self._backlog)
        if self._backlog <= _LONGEST_BACKLOG:
            self.outbox.put_nowait(text)
        elif self.on_drop:
            metrics.DROPPED.inc()
            self.drop()

    def drop(self) -> None:
        on_drop, self.on_drop = self.on_drop, None
        if on_drop:
            on_drop()


class Audience:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self.devices: set[Device] = set()
        self.owes = False
        """Whether thrift has kept something back."""
        self._stamps: dict[str, object] = {}
        self._placed: tuple[object, ...] = ()

    def tell(self, table: Table, beats: Sequence[pacing.Beat], now: float, *, thrifty: bool = False) -> None:
        """Sends each device what has changed for it. The public parts are encoded once.

        With `thrifty`, a device whose only news is who else has chosen is left to hear it with the next update.
        """
        self._place_devices(table)
        online = [member for member in self._presence.online if member in table.members]
        stamps = {
            "room": room_stamp(table),
            "board": board_stamp(table),
            "waiting": waiting_stamp(table),
            "online": online,
        }
        changed = [name for name, stamp in stamps.items() if stamp != self._stamps.get(name)] + ["beats"] * bool(beats)
        self.owes = thrifty and changed == ["waiting"]
        self._stamps = stamps | {"waiting": _OWED} if self.owes else stamps
        public = _Public(table, beats, online, now)
        news = "".join([public[name] for name in changed])
        cards = cards_stamps(table)
        for device in self.devices:
            assert device.standing is not None
            you = device.standing, cards.get(device.standing.seat)
            if self.owes and you == device.you:
                continue
            admitted = device.standing.member is not None
            if admitted and device.admitted:
                parts = news
            else:
                names = changed if admitted == device.admitted else [*stamps, "log"]
                parts = "".join(public[name] for name in names if admitted or name == "room")
            if you != device.you:
                parts += _encode("you", with_cards(device.standing, table))
            device.admitted, device.you = admitted, you
            if parts:
                device.send_text(f'{{"type":"update"{parts}}}')

    def forget_what_was_told(self) -> None:
        """After a gap, everyone gets a whole view."""
        for device in self.devices:
            device.admitted = device.you = None

    def announce(self, message: object) -> None:
        text = to_json(message).decode()
        for device in self.devices:
            if device.admitted:
                device.send_text(text)

    def _place_devices(self, table: Table) -> None:
        placed = room_stamp(table), standing_stamp(table), set(self.devices)
        if placed != self._placed:
            stale, self._placed = placed[:2] != self._placed[:2], placed
            members = set()
            for device in self.devices:
                if stale or device.standing is None:
                    device.standing = standing_of(table, device.key)
                members.add(device.standing.member)
            self._presence.here(sorted(member for member in members if member is not None))


class _Public(dict[str, str]):
    """The parts that are the same for everyone, each encoded when it is first wanted."""

    def __init__(self, table: Table, beats: Sequence[pacing.Beat], online: list[MemberId], now: float) -> None:
        self._table, self._beats, self._online, self._now = table, beats, online, now

    def __missing__(self, name: str) -> str:
        return self.setdefault(name, _encode(name, self._build(name, self._table, self._table.game)))

    def _build(self, name: str, table: Table, game: Game | None) -> object:
        match name:
            case "room":
                return room_of(table, self._now)
            case "board":
                return game and board_of(table, game)
            case "waiting":
                return game and waiting_of(table, game, self._now)
            case "online":
                return self._online
            case "beats":
                return list(shown(self._beats, game.match.rules)) if game else []
        return _log(table)


def _encode(name: str, value: object) -> str:
    return f',"{name}":{to_json(value).decode()}'


def _log(table: Table) -> object:
    history = table.game.match.view().history if table.game else ()
    if not table.game or not history:
        return []
    return list(
        shown(pacing.beats(history[-1], 0, pacing.SPEEDS[table.settings.speed] * table.pace), table.game.match.rules)
    )
