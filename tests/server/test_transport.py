"""When a socket is pinged, and when it is given up. The event loop's clock is the test's own."""

import asyncio
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from take6.server.transport import ProtocolWithTransport


async def app(_scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (await receive())["type"] != "websocket.disconnect":
        pass


class Device:
    def __init__(self, loop):
        self.now, self.pinged_at, self.closed_at = 0, [], None
        self._loop, self._client = loop, ClientProtocol(parse_uri("ws://localhost/"))
        loop.time = lambda: self.now
        transport = Mock(write=self._client.receive_data, close=self._close)
        transport.is_closing.return_value, transport.get_extra_info.return_value = False, None
        config = uvicorn.Config(app, log_config=None)
        self.server = ProtocolWithTransport(config=config, server_state=ServerState(), app_state={}, _loop=loop)
        self.server.connection_made(transport)
        self._client.send_request(self._client.connect())
        self._deliver()
        self._client.events_received()

    def live(self, seconds, speaks_at=(), answers=True):
        for self.now in range(1, seconds):
            self._loop.run_until_complete(asyncio.sleep(0))
            self.pinged_at += [self.now for frame in self._client.events_received() if frame.opcode == Opcode.PING]
            if self.now in speaks_at:
                self._client.send_text(b"{}")
            if answers or self.now in speaks_at:
                self._deliver()

    def _deliver(self):
        for data in self._client.data_to_send():
            self.server.data_received(data)
        self._loop.run_until_complete(asyncio.sleep(0))

    def _close(self):
        self.closed_at = self.closed_at or self.now


@pytest.fixture
def phone():
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        yield Device(runner.get_loop())


def test_a_device_that_keeps_playing_is_never_pinged(phone):
    phone.live(100, speaks_at=range(5, 100, 15))
    assert (phone.pinged_at, phone.closed_at) == ([], None)


def test_a_silent_device_is_pinged_every_twenty_seconds(phone):
    phone.live(70, speaks_at=[7])
    assert (phone.pinged_at, phone.closed_at) == ([27, 47, 67], None)


def test_a_dead_socket_is_closed_forty_seconds_after_its_last_message(phone):
    phone.live(100, speaks_at=[7, 23], answers=False)
    assert (phone.pinged_at, phone.closed_at) == ([43], 63)
