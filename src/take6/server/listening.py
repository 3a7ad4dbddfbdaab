"""Taking the port, and serving on it."""

import errno
import logging
import socket

import uvicorn
from fastapi import FastAPI

from take6.server.protocol.messages import LARGEST_MESSAGE

_SECONDS_TO_SHUT_DOWN = 3


class ListenError(Exception):
    """The address can't be listened on. The message is for the person who runs the server."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            advice = f"Stop it, or choose another port, as in --port {port % 65535 + 1}"
            raise ListenError(f"Port {port} is in use, perhaps by another Take 6. {advice}") from None
        if number == errno.EACCES:
            raise ListenError(f"This user may not listen on port {port}. Choose one above 1023 with --port") from None
        raise ListenError(f"{host!r} is not an address of this machine. Leave --host out to use them all") from None


def run(app: FastAPI, listener: socket.socket) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        ws_max_size=LARGEST_MESSAGE,
        # Compression more than doubles a connection's memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_SECONDS_TO_SHUT_DOWN,
    )
    uvicorn.Server(config).run([listener])
