"""Writing to a WebSocket's connection directly. Through ASGI, each message costs a queue, a task and four calls."""

import asyncio
from typing import Any

from starlette.requests import HTTPConnection
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode


class ProtocolWithTransport(WebSocketsSansIOProtocol):
    """Puts the connection's transport in the request's state. uvicorn still does all the rest."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        self._own_state = dict(app_state)
        super().__init__(app_state=self._own_state, **others)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._own_state["transport"] = transport
        super().connection_made(transport)


def transport_of(socket: HTTPConnection) -> asyncio.WriteTransport:
    transport: asyncio.WriteTransport = socket.state.transport
    return transport


def text_frame(utf8: bytes) -> bytes:
    """uvicorn writes only whole frames too, and compression is off, so the two never get in each other's way."""
    return Frame(Opcode.TEXT, utf8).serialize(mask=False)
