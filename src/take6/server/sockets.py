"""Handling one WebSocket: its handshake, and then its commands and updates."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter, ValidationError

from take6.rooms.commands import AddHostedBot, RequestSeat
from take6.rooms.refusals import RefusedError
from take6.server import metrics
from take6.server.admission import admit
from take6.server.broadcast import Subscriber
from take6.server.errors import refusal_for
from take6.server.limits import Limits, TokenBucket, address_of
from take6.server.live import LiveRoom
from take6.server.protocol.messages import FirstMessage, LaterMessage, Ping, React, Refusal, Signal
from take6.server.registry import RoomRegistry
from take6.server.transport import transport_of
from take6.storage import StorageError

_FIRST: TypeAdapter[FirstMessage] = TypeAdapter(FirstMessage)
_LATER: TypeAdapter[LaterMessage] = TypeAdapter(LaterMessage)
_HANDSHAKE_SECONDS = 10.0
_CLOSING_SECONDS = 1.0
_SECONDS_BETWEEN_REACTIONS = 0.5
_REFUSED = (RefusedError, StorageError, ValidationError)


class _AnyHandshake(BaseModel):
    """The only field that a handshake of every release has."""

    release: str


async def handle_socket(socket: WebSocket, registry: RoomRegistry, limits: Limits, release: str) -> None:
    await socket.accept()
    address = address_of(socket)
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            limits.spend("requests", address)
            with limits.socket(address):
                async with asyncio.timeout(_HANDSHAKE_SECONDS):
                    text = await _receive(socket)
                if _AnyHandshake.model_validate_json(text).release != release:
                    await _reject(socket, Signal(type="outdated"))
                    return
                handshake = _FIRST.validate_json(text)
                live, caller = await admit(socket, handshake, registry, limits)
                await _serve_subscriber(
                    socket,
                    live,
                    Subscriber(transport_of(socket), caller.key, caller.device_id),
                    limits,
                    registry.workers.hosted.names,
                )
        except _REFUSED as error:
            await _reject(socket, refusal_for(error))


async def _reject(socket: WebSocket, why: Signal | Refusal) -> None:
    # Without a closing handshake, a browser may report an error and drop the message.
    with suppress(RuntimeError):
        async with asyncio.timeout(_CLOSING_SECONDS):
            await socket.send_text(why.model_dump_json())
            await socket.close()


async def _serve_subscriber(
    socket: WebSocket, live: LiveRoom, subscriber: Subscriber, limits: Limits, hosted: list[str]
) -> None:
    live.attach(subscriber)
    try:
        async with asyncio.timeout(None) as deadline:
            subscriber.on_drop = lambda: deadline.reschedule(0)
            # In a task of its own, so that waking it doesn't pass through every layer of middleware.
            await asyncio.create_task(_receive_loop(socket, live, subscriber, limits, hosted))
    finally:
        subscriber.on_drop = None
        live.detach(subscriber)


async def _receive_loop(
    socket: WebSocket, live: LiveRoom, subscriber: Subscriber, limits: Limits, hosted: list[str]
) -> None:
    messages, reactions = limits.messages(), TokenBucket(1, _SECONDS_BETWEEN_REACTIONS)
    while True:
        text = await _receive(socket)
        # A flood closes the socket: refusing each message would cost as much as answering it.
        messages.spend()
        try:
            match message := _LATER.validate_json(text):
                case Ping():
                    live.flush()
                    subscriber.send(Signal(type="pong"))
                case React():
                    if (member := live.room.member_with(subscriber.key)) and not reactions.wait():
                        reactions.spend()
                        live.react(member.id, message.emoji)
                case AddHostedBot(name=name) if name not in hosted:
                    raise RefusedError("no_such_bot")
                case _:
                    if isinstance(message, RequestSeat):
                        # Even a locked room stores these, and they come from strangers.
                        limits.spend("wrong_codes", address_of(socket))
                    arrived = time.perf_counter()
                    await live.submit(subscriber.key, message)
                    metrics.COMMANDS.observe(time.perf_counter() - arrived)
        except _REFUSED as error:
            subscriber.send(refusal_for(error))


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""
