"""A Cloudflare quick tunnel, by which friends elsewhere reach this server without any set-up."""

import ctypes
import logging
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

SECONDS_TO_CONNECT = 45
_LOOPBACK = "127.0.0.1"
# It stands alone in a box. The addresses in the terms of use and in errors don't.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.-]+)\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/"
_INSTALLERS = {"darwin": "brew install cloudflared", "win32": "winget install --id Cloudflare.cloudflared"}
_PR_SET_PDEATHSIG = 1
log = logging.getLogger("take6")


class TunnelError(Exception):
    """The message is for the person who runs the server."""


@dataclass(frozen=True)
class Tunnel:
    url: str
    listener: socket.socket
    """The tunnel has a port of its own, so that its requests can't pass for local ones."""

    def guard(self, app: ASGIApp) -> ASGIApp:
        """Hides the metrics from the tunnel, and counts each of its requests against the visitor's own address."""
        own = self.listener.getsockname()

        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            if tuple(scope.get("server") or ()) != own:
                await app(scope, receive, send)
            elif scope["path"].startswith("/metrics"):
                await PlainTextResponse("Not found", 404)(scope, receive, send)
            else:
                visitor = Headers(scope=scope).get("cf-connecting-ip", _LOOPBACK)
                await app({**scope, "client": (visitor, 0)}, receive, send)

        return guarded


@contextmanager
def quick_tunnel() -> Iterator[Tunnel]:
    """Returns once the tunnel is connected, and stops it however the block ends. Raises `TunnelError`."""
    program = shutil.which("cloudflared")
    if program is None:
        how = f"with `{_INSTALLERS[sys.platform]}`" if sys.platform in _INSTALLERS else f"from {_DOWNLOADS}"
        raise TunnelError(f"--share needs Cloudflare's free program cloudflared. Install it {how} and try again")
    with socket.create_server((_LOOPBACK, 0)) as listener, TemporaryDirectory() as folder, _exit_on_signals():
        # The user's own configuration would take the place of --url, and could lead to some other service.
        config = Path(folder, "config.yml")
        config.write_text("no-autoupdate: true\n", encoding="utf-8")
        origin = f"http://{_LOOPBACK}:{listener.getsockname()[1]}"
        process, stopping = _start([program, "tunnel", "--config", str(config), "--url", origin]), Event()
        try:
            yield Tunnel(_wait_for_address(process, stopping), listener)
        finally:
            stopping.set()
            process.kill()
            process.wait()


def _start(command: list[str]) -> subprocess.Popen[str]:
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
            # So that Ctrl-C reaches only the server, which closes its sockets first.
            start_new_session=True,
            preexec_fn=_dying_with_parent(),
        )
    except OSError as error:
        raise TunnelError(f"cloudflared can't be started: {error.strerror}") from None


def _dying_with_parent() -> Callable[[], object] | None:
    """The C function is looked up here, since the child may take no lock that another thread held at the fork."""
    if sys.platform == "linux":
        return partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, signal.SIGKILL)
    return None


def _wait_for_address(process: subprocess.Popen[str], stopping: Event) -> str:
    connected: Future[str] = Future()
    address, last_line = "", "nothing"

    def read_log() -> None:
        """To its end, since a full pipe would block the tunnel."""
        nonlocal address, last_line
        assert process.stdout is not None
        with process.stdout:
            for line in process.stdout:
                last_line = line.strip() or last_line
                address = found[1] if (found := _ADDRESS.search(line)) else address
                if address and _CONNECTED.search(line) and not connected.done():
                    connected.set_result(address + "/")
        if not connected.done():
            connected.set_exception(TunnelError(f"cloudflared could not open a tunnel. It said: {last_line}"))
        elif not stopping.is_set():
            log.error("The tunnel has stopped, and its links with it. Start the server again. It said: %s", last_line)

    Thread(target=read_log, daemon=True).start()
    try:
        return connected.result(SECONDS_TO_CONNECT)
    except TimeoutError:
        raise TunnelError(
            f"cloudflared did not connect in {SECONDS_TO_CONNECT} s. It needs to reach port 7844 on the internet, "
            f"which some networks block. It last said: {last_line}"
        ) from None


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """By default these end Python at once, without running any `finally`."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, _exit)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _exit(number: int, frame: object) -> None:
    if number == signal.SIGTERM:
        sys.exit(128 + number)
    # A running server takes over SIGTERM and stops in good order, but would swallow an exit raised inside a request.
    signal.raise_signal(signal.SIGTERM)
