"""The devices that watch a table, and what each has yet to be told."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from pydantic_core import to_json

from take6.server import metrics
from take6.server.presence import Presence
from take6.server.protocol.beats import shown
from take6.server.protocol.board import board_of, board_stamp, waiting_of, waiting_stamp
from take6.server.protocol.room import room_of, room_stamp
from take6.server.protocol.you import you_of, you_stamp
from take6.tables import pacing
from take6.tables.table import Table

_MOST_UNSENT = 500


class Device:
    """One socket's end of a table."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.outbox: asyncio.Queue[str] = asyncio.Queue(_MOST_UNSENT)
        self.on_drop: Callable[[], None] | None = None
        self.admitted: bool | None = None
        """Whether its last update was a member's. None before the first."""
        self.you: object = None

    def send(self, message: object) -> None:
        self.send_text(to_json(message).decode())

    def send_text(self, text: str) -> None:
        try:
            self.outbox.put_nowait(text)
        except asyncio.QueueFull:
            if self.on_drop:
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
        self._stamps: dict[str, object] = {}

    def tell(self, table: Table, beats: Sequence[pacing.Beat], now: float) -> None:
        """Sends each device what has changed for it. The public parts are encoded once."""
        game, members = table.game, {member.key: member.id for member in table.members.values()}
        self._presence.here(sorted({members[device.key] for device in self.devices if device.key in members}))
        online = [member for member in self._presence.online if member in table.members]
        builders: dict[str, Callable[[], Any]] = {
            "room": lambda: room_of(table, now),
            "board": lambda: game and board_of(table, game),
            "waiting": lambda: game and waiting_of(table, game, now),
            "online": lambda: online,
            "beats": lambda: list(shown(beats, game.match.rules)) if game else [],
            "log": lambda: _log(table),
        }
        part = cache(lambda name: _encode(name, builders[name]()))
        stamps = {
            "room": room_stamp(table),
            "board": board_stamp(table),
            "waiting": waiting_stamp(table),
            "online": online,
        }
        changed = [name for name, stamp in stamps.items() if stamp != self._stamps.get(name)] + ["beats"] * bool(beats)
        self._stamps = stamps
        for device in self.devices:
            admitted, you = device.key in members, you_stamp(table, device.key)
            names = changed if admitted == device.admitted else [*stamps, "log"]
            parts = [part(name) for name in names if admitted or name == "room"]
            if you != device.you:
                parts.append(_encode("you", you_of(table, device.key)))
            device.admitted, device.you = admitted, you
            if parts:
                device.send_text('{"type":"update",' + ",".join(parts) + "}")

    def forget_what_was_told(self) -> None:
        """After a gap, everyone gets a whole view."""
        for device in self.devices:
            device.admitted = device.you = None

    def announce(self, message: object) -> None:
        text = to_json(message).decode()
        for device in self.devices:
            if device.admitted:
                device.send_text(text)


def _encode(name: str, value: object) -> str:
    return f'"{name}":{to_json(value).decode()}'


def _log(table: Table) -> object:
    history = table.game.match.view().history if table.game else ()
    if not table.game or not history:
        return []
    return list(
        shown(pacing.beats(history[-1], 0, pacing.SPEEDS[table.settings.speed] * table.pace), table.game.match.rules)
    )
