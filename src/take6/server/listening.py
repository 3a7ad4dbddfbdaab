"""Taking the port, and serving on it."""

import asyncio
import errno
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from take6.server.config import Config
from take6.server.gc_tuning import tune_gc
from take6.server.protocol.messages import LARGEST_MESSAGE
from take6.server.transport import ProtocolWithTransport

_SECONDS_TO_SHUT_DOWN = 3
_SEND_BUFFER = 64 * 1024
_MS_WITHOUT_PROGRESS = 60_000


class ListenError(Exception):
    """The address can't be listened on. The message is for the person who runs the server."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EACCES and sys.platform == "win32":
            raise ListenError(
                f"Windows has reserved port {port}, perhaps for Hyper-V, WSL or Docker. Choose another with --port. "
                "`netsh interface ipv4 show excludedportrange protocol=tcp` lists the reserved ones"
            ) from None
        if number == errno.EADDRINUSE:
            advice = f"Stop it, or choose another port, as in --port {port % 65535 + 1}"
            raise ListenError(f"Port {port} is in use, perhaps by another Take 6. {advice}") from None
        if number == errno.EACCES:
            which = "one above 1023" if port <= 1023 else "another"
            raise ListenError(f"This user may not listen on port {port}. Choose {which} with --port") from None
        raise ListenError(f"{host!r} is not an address of this machine. Leave --host out to use them all") from None


def run(
    app: ASGIApp,
    listeners: list[socket.socket],
    config: Config,
    protocol: type[asyncio.Protocol] = ProtocolWithTransport,
) -> None:
    for listener in listeners:
        _bound_connections(listener)
    _tune_the_process()
    settings = uvicorn.Config(
        app,
        loop="take6.server.windows_loop:new_event_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(config.trusted_proxies),
        forwarded_allow_ips=config.trusted_proxies,
        ws=protocol,
        ws_max_size=LARGEST_MESSAGE,
        # Compression more than doubles a connection's memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_SECONDS_TO_SHUT_DOWN,
    )
    uvicorn.Server(settings).run(listeners)


def _bound_connections(listener: socket.socket) -> None:
    """Each connection inherits these. Without them, one that never reads holds megabytes, and for ever."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _MS_WITHOUT_PROGRESS)


def _tune_the_process() -> None:
    tune_gc()
    # The database's thread needs the GIL back after each statement, and by default waits 5 ms for it.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
