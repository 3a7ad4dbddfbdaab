"""Notifications between the processes on one PostgreSQL. They only save time: any may be lost without harm."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Literal, TypeAlias

from pydantic import TypeAdapter, ValidationError

from take6.rooms.state import MemberId
from take6.server.protocol.messages import Emoji
from take6.storage import LONGEST_PAYLOAD, Channel, StorageError

Notification: TypeAlias = (
    tuple[Literal["grew"], str, int]
    | tuple[Literal["online"], str, list[MemberId]]
    | tuple[Literal["reacted"], str, tuple[MemberId, Emoji]]
    | tuple[Literal["signed_out"], str, None]
)
"""What happened, in which room or to which device, and its details."""

_PAYLOAD: TypeAdapter[list[Notification]] = TypeAdapter(list[Notification])
_SECONDS_TO_GATHER = 0.005
log = logging.getLogger("take6")


class Peers:
    """Without a channel, as on SQLite, there are none."""

    def __init__(self, channel: Channel | None) -> None:
        self._channel = channel
        self._name = secrets.token_hex(4)
        self._threads = ThreadPoolExecutor(2, "peers")
        self._unsent: list[Notification] = []
        self._sender: asyncio.Task[None] | None = None

    def listen(self, on_notification: Callable[[str, list[Notification]], None]) -> None:
        """`on_notification` is called on the event loop, with a process's name and its notifications."""
        loop = asyncio.get_running_loop()

        def pass_on(payload: str) -> None:
            name, _, notification = payload.partition(" ")
            if name != self._name:
                # A process of another release may say what this one doesn't understand.
                with suppress(ValidationError):
                    loop.call_soon_threadsafe(on_notification, name, _PAYLOAD.validate_json(notification))

        if self._channel:
            self._threads.submit(self._channel.listen, pass_on)

    def publish(self, notification: Notification) -> None:
        if self._channel:
            self._unsent.append(notification)
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._send(self._channel))

    async def close(self) -> None:
        if self._sender:
            await self._sender
        if self._channel:
            self._channel.close()
        await asyncio.to_thread(self._threads.shutdown)

    async def _send(self, channel: Channel) -> None:
        while self._unsent:
            payloads, self._unsent = list(self.payloads_for(self._unsent)), []
            try:
                await asyncio.get_running_loop().run_in_executor(self._threads, channel.send, payloads)
            except StorageError as error:
                log.warning("%s", error)
            await asyncio.sleep(_SECONDS_TO_GATHER)

    def payloads_for(self, notification: Sequence[Notification]) -> Iterator[str]:
        payload = self._name.encode() + b" " + _PAYLOAD.dump_json(list(notification))
        if len(payload) <= LONGEST_PAYLOAD:
            yield payload.decode()
        else:
            yield from self.payloads_for(notification[: len(notification) // 2])
            yield from self.payloads_for(notification[len(notification) // 2 :])
