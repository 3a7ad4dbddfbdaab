"""One socket's conversation."""

import asyncio
import logging
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter, ValidationError

from take6.server.audience import Device
from take6.server.hub import Hub
from take6.server.live import LiveTable
from take6.server.protocol.messages import (
    FirstMessage,
    LaterMessage,
    Open,
    Ping,
    React,
    Reaction,
    Refusal,
    Signal,
    key_of,
)
from take6.storage import StorageError
from take6.tables.refusals import RefusedError

_FIRST: TypeAdapter[FirstMessage] = TypeAdapter(FirstMessage)
_LATER: TypeAdapter[LaterMessage] = TypeAdapter(LaterMessage)
_SECONDS_TO_GREET = 10.0
_SECONDS_BETWEEN_REACTIONS = 0.5
_REFUSED = (RefusedError, StorageError, ValidationError)
log = logging.getLogger("take6")


class _AnyGreeting(BaseModel):
    """All that a page of another release is sure to say."""

    release: str


async def converse(socket: WebSocket, hub: Hub, release: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            text = await asyncio.wait_for(_receive(socket), _SECONDS_TO_GREET)
            if _AnyGreeting.model_validate_json(text).release != release:
                await _turn_away(socket, Signal(type="outdated"))
                return
            greeting = _FIRST.validate_json(text)
            device = Device(key_of(greeting.token))
            if isinstance(greeting, Open):
                live = await hub.open(device.key, greeting.join, greeting.quick)
            else:
                live = await hub.find(greeting.code)
        except _REFUSED as error:
            await _turn_away(socket, _refusal(error))
            return
        await _attend(socket, live, device)


async def _turn_away(socket: WebSocket, why: Signal | Refusal) -> None:
    # Without a closing handshake, a browser may report an error and drop the message.
    with suppress(RuntimeError):
        await socket.send_text(why.model_dump_json())
        await socket.close()


async def _attend(socket: WebSocket, live: LiveTable, device: Device) -> None:
    live.attach(device)
    halves = [asyncio.create_task(half) for half in (_listen(socket, live, device), _speak(socket, device))]
    dropped = asyncio.create_task(device.overflowed.wait())
    try:
        done, _ = await asyncio.wait([*halves, dropped], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in (*halves, dropped):
            task.cancel()
        live.detach(device)
    await asyncio.gather(*done)


async def _speak(socket: WebSocket, device: Device) -> None:
    # uvicorn raises this for a send on a socket that has just closed.
    with suppress(RuntimeError):
        while True:
            await socket.send_text(await device.outbox.get())


async def _listen(socket: WebSocket, live: LiveTable, device: Device) -> None:
    reacted_at = 0.0
    while True:
        text = await _receive(socket)
        try:
            match message := _LATER.validate_json(text):
                case Ping():
                    device.send(Signal(type="pong"))
                case React():
                    member = live.table.member_with(device.key)
                    if member and time.monotonic() - reacted_at >= _SECONDS_BETWEEN_REACTIONS:
                        reacted_at = time.monotonic()
                        live.audience.announce(Reaction(member=member.id, emoji=message.emoji))
                case _:
                    # A command that has arrived is seen through, even if its socket goes meanwhile.
                    await asyncio.shield(live.submit(device.key, message))
        except _REFUSED as error:
            device.send(_refusal(error))


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


def _refusal(error: Exception) -> Refusal:
    if isinstance(error, RefusedError):
        return Refusal(reason=error.reason, params=error.params)
    if isinstance(error, ValidationError):
        return Refusal(reason="bad_message", params={"field": ".".join(map(str, error.errors()[0]["loc"]))[:40]})
    log.error("%s", error)
    return Refusal(reason="not_stored", params={})
