"""An event loop for Windows that keeps accepting connections.

CPython's own closes the listening socket for good when one client resets its connection during `accept`
(https://github.com/python/cpython/issues/93821). The selector loop is no way out: it is limited to 512 sockets there,
and can't start the worker processes.
"""

import asyncio
import socket
import sys
from typing import Any

_SECONDS_TO_RETRY = 0.01


class KeepsAccepting:
    """A mixin for a proactor."""

    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_next(listener))

    async def _accept_next(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)  # type: ignore[misc]
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_SECONDS_TO_RETRY)


if sys.platform == "win32":

    class _Proactor(KeepsAccepting, asyncio.IocpProactor):
        pass

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
