"""What the server does differently on Windows, with stand-ins for what only Windows has."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import MagicMock

import pytest

from take6.ai import priority
from take6.server.windows_loop import KeepsAccepting
from tests.serving import HOST, TIMEOUT


class ResettingProactor:
    """For CPython's own proactor loop. The first client resets its connection, and no other comes."""

    accepts = 0

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        self.accepts += 1
        accepted = self._loop.create_future()
        if self.accepts == 1:
            accepted.set_exception(OSError(22, "The specified network name is no longer available"))
        return accepted

    def select(self, timeout):
        return []

    def close(self):
        pass


@pytest.mark.parametrize(("mixins", "stays_open"), [((), False), ((KeepsAccepting,), True)])
def test_a_client_that_resets_closes_cpythons_listener_and_not_ours(mixins, stays_open):
    proactor = type("Proactor", (*mixins, ResettingProactor), {})()

    async def serve(listener):
        await asyncio.get_running_loop().create_server(asyncio.Protocol, sock=listener)
        async with asyncio.timeout(TIMEOUT):
            while proactor.accepts < 2 and listener.fileno() != -1:  # noqa: ASYNC110
                await asyncio.sleep(0)
        return listener.fileno() != -1

    def run(listener):
        with asyncio.Runner(loop_factory=lambda: BaseProactorEventLoop(proactor)) as runner:
            return runner.run(serve(listener))

    with socket.create_server((HOST, 0)) as listener, ThreadPoolExecutor(1) as thread:
        assert thread.submit(run, listener).result() == stays_open


def test_thinking_gets_a_priority_below_normal(monkeypatch):
    windows = MagicMock(platform="win32", BELOW_NORMAL_PRIORITY_CLASS=0x4000)
    for module in ("sys", "ctypes", "subprocess"):
        monkeypatch.setattr(priority, module, windows)
    priority.lower_priority()
    process, level = windows.windll.kernel32.SetPriorityClass.call_args.args
    assert (process.value, level) == (2**64 - 1, 0x4000)
