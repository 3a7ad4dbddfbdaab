"""A WebSocket's connection. Updates go to it directly: through ASGI, each costs a queue, a task and four calls."""

import asyncio
import struct
from typing import Any

from starlette.requests import HTTPConnection
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

_FINAL_TEXT_FRAME = 0x81


class ProtocolWithTransport(WebSocketsSansIOProtocol):
    """Puts the connection's transport in the request's state, and pings only a silent device. uvicorn does the rest."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        self._own_state = dict(app_state)
        self._ping_at = 0.0
        super().__init__(app_state=self._own_state, **others)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._own_state["transport"] = transport
        super().connection_made(transport)

    def handle_text(self, event: Frame) -> None:
        self._ping_at = self.loop.time() + (self.ping_interval or 0)
        super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """A message proves as much as a pong. Pinging those who play would add 3% to the cost of a move."""
        if (early := self._ping_at - self.loop.time()) > 0:
            self._ping_at = 0.0
            self.ping_timer = self.loop.call_later(early, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()


def transport_of(socket: HTTPConnection) -> asyncio.WriteTransport:
    transport: asyncio.WriteTransport = socket.state.transport
    return transport


def text_frame(utf8: bytes) -> bytes:
    """uvicorn writes only whole frames too, and compression is off, so the two never get in each other's way.

    The header is RFC 6455's. `websockets.Frame` takes five times as long, which adds 3% to the cost of a move.
    """
    if (size := len(utf8)) < 126:
        return struct.pack("!BB", _FINAL_TEXT_FRAME, size) + utf8
    if size < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT_FRAME, 126, size) + utf8
    return struct.pack("!BBQ", _FINAL_TEXT_FRAME, 127, size) + utf8
