"""One socket's conversation."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter, ValidationError

from take6.server import metrics
from take6.server.audience import Device
from take6.server.door import table_for
from take6.server.hub import Hub
from take6.server.limits import Allowance, Limits, address_of
from take6.server.live import LiveTable
from take6.server.protocol.messages import FirstMessage, LaterMessage, Ping, React, Refusal, Signal, key_of
from take6.server.refusing import refusal_for
from take6.storage import StorageError
from take6.tables.commands import RequestSeat
from take6.tables.refusals import RefusedError

_FIRST: TypeAdapter[FirstMessage] = TypeAdapter(FirstMessage)
_LATER: TypeAdapter[LaterMessage] = TypeAdapter(LaterMessage)
_SECONDS_TO_GREET = 10.0
_SECONDS_TO_SAY_GOODBYE = 1.0
_SECONDS_BETWEEN_REACTIONS = 0.5
_REFUSED = (RefusedError, StorageError, ValidationError)


class _AnyGreeting(BaseModel):
    """All that a page of another release is sure to say."""

    release: str


async def converse(socket: WebSocket, hub: Hub, limits: Limits, release: str) -> None:
    await socket.accept()
    address = address_of(socket)
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            limits.spend("requests", address)
            with limits.socket(address):
                async with asyncio.timeout(_SECONDS_TO_GREET):
                    text = await _receive(socket)
                if _AnyGreeting.model_validate_json(text).release != release:
                    await _turn_away(socket, Signal(type="outdated"))
                    return
                greeting = _FIRST.validate_json(text)
                live = await table_for(greeting, address, hub, limits)
                await _attend(socket, live, Device(key_of(greeting.token)), limits)
        except _REFUSED as error:
            await _turn_away(socket, refusal_for(error))


async def _turn_away(socket: WebSocket, why: Signal | Refusal) -> None:
    # Without a closing handshake, a browser may report an error and drop the message.
    with suppress(RuntimeError):
        async with asyncio.timeout(_SECONDS_TO_SAY_GOODBYE):
            await socket.send_text(why.model_dump_json())
            await socket.close()


async def _attend(socket: WebSocket, live: LiveTable, device: Device, limits: Limits) -> None:
    live.attach(device)
    speaking = asyncio.create_task(_speak(socket, device))
    try:
        async with asyncio.timeout(None) as hang_up:
            device.on_drop = lambda: hang_up.reschedule(0)
            # In a task of its own, so that waking it doesn't pass through every layer of middleware.
            await asyncio.create_task(_listen(socket, live, device, limits))
    finally:
        speaking.cancel()
        device.on_drop = None
        live.detach(device)


async def _speak(socket: WebSocket, device: Device) -> None:
    # uvicorn raises the first for a send on a socket that has just closed.
    with suppress(RuntimeError, WebSocketDisconnect):
        while True:
            await socket.send_text(await device.outbox.get())


async def _listen(socket: WebSocket, live: LiveTable, device: Device, limits: Limits) -> None:
    messages, reactions = limits.messages(), Allowance(1, _SECONDS_BETWEEN_REACTIONS)
    while True:
        text = await _receive(socket)
        # A flood ends the conversation: refusing each message would cost as much as answering it.
        messages.spend()
        try:
            match message := _LATER.validate_json(text):
                case Ping():
                    if live.audience.owes:
                        live.tell()
                    device.send(Signal(type="pong"))
                case React():
                    if (member := live.table.member_with(device.key)) and not reactions.wait():
                        reactions.spend()
                        live.react(member.id, message.emoji)
                case _:
                    if isinstance(message, RequestSeat):
                        # Even a locked room stores these, and they come from strangers.
                        limits.spend("wrong_codes", address_of(socket))
                    arrived = time.perf_counter()
                    await live.submit(device.key, message)
                    metrics.COMMANDS.observe(time.perf_counter() - arrived)
        except _REFUSED as error:
            device.send(refusal_for(error))


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""
