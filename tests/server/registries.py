"""Registries in this process, where a test can break the store or run two on one database."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import wraps

from take6.server.async_store import AsyncStore
from take6.server.broadcast import Subscriber
from take6.server.registry import RoomRegistry
from take6.server.workers import Workers
from take6.storage import Append, StorageError, Store
from tests.serving import TIMEOUT


class FaultyStore(Store):
    """`fault` says what goes wrong with each commit, and a commit waits for the `gate`."""

    def __init__(self, location):
        super().__init__(location)
        self.fault, self.attempts, self.gate = None, [], threading.Event()
        self.gate.set()

    def append(self, batch):
        fault = self.fault
        self.attempts.append(len(batch))
        assert self.gate.wait(TIMEOUT)
        outcomes = None if fault == "lost" else super().append(batch)
        if fault:
            raise StorageError("The disk is full")
        return outcomes


def in_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        # Playwright keeps a loop running on the main thread, once a browser test has run in this process.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(test(**fixtures), TIMEOUT)).result()

    return run


@asynccontextmanager
async def registry_on(store, pace=0):
    registry = RoomRegistry(AsyncStore(store), Workers(1), pace)
    registry.listen()
    try:
        yield registry
    finally:
        await registry.close()


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.001)


def stored(store, room):
    """The room's code, once its log is in the store."""
    store.append([Append(room.state.code, 0, room.log)])
    return room.state.code


class Wire:
    """Stands in for a connection that nobody reads until the test does."""

    def __init__(self):
        self.frames = []

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return sum(map(len, self.frames))

    def write(self, frame):
        self.frames.append(frame)


class Device(Subscriber):
    def __init__(self, key):
        self.wire = Wire()
        super().__init__(self.wire, key)

    def read(self):
        """The text of the messages that wait."""
        frames, self.wire.frames = self.wire.frames, []
        return [frame[{126: 4, 127: 10}.get(frame[1], 2) :].decode() for frame in frames]


def watching(live, key):
    device = Device(key)
    live.attach(device)
    received(device)
    return device


def received(device):
    return list(map(json.loads, device.read()))
