"""The real `take6 serve` in a process of its own, and a device that talks to it."""

import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

HOST = "127.0.0.1"
TIMEOUT = 60
"""Seconds. Only a failing test waits this long."""
_LIMITS = (
    *("MESSAGES_PER_SECOND", "REQUESTS_PER_MINUTE", "ROOMS_PER_HOUR", "SOCKETS_PER_ADDRESS", "KEEP_ROOMS_HOURS"),
    *("PLAYER_CHANGES_PER_HOUR", "WRONG_SIGN_INS_PER_HOUR"),
)
UNLIMITED = {f"TAKE6_{name}": "1000000" for name in _LIMITS}
"""Tests and benchmarks are faster than people, all come from one address, and store rooms that are dated 1970."""


def environment(**variables):
    """This process's, without a developer's own TAKE6_ variables."""
    inherited = {name: value for name, value in os.environ.items() if not name.upper().startswith("TAKE6_")}
    return {**inherited, "PYTHONIOENCODING": "utf-8", **variables}


def eventually(condition):
    """Returns the condition's first true value."""
    give_up = time.monotonic() + TIMEOUT
    while not (value := condition()):
        assert time.monotonic() < give_up, "The condition never came true"
        time.sleep(0.01)
    return value


class Server:
    """Runs inside a `with` block. It keeps its port and its database across `kill()` and `start()`.

    It reviews no finished match unless a flag says so, since most tests would only pay for that.
    """

    def __init__(self, tmp_path, *arguments, database=None, pace=0, variables=None):
        self.database = database or tmp_path / "take6.sqlite3"
        self.port = 0
        self._output = tmp_path / f"serve-{secrets.token_hex(4)}.log"
        self._arguments = ["--database", str(self.database), "--pace", str(pace), *arguments]
        self._variables = UNLIMITED | {"TAKE6_BACKGROUND_REVIEWS": "0"} | (variables or {})
        self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()

    @property
    def url(self):
        return f"http://{HOST}:{self.port}/"

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        """All that it has printed since it last started."""
        return self._output.read_text(encoding="utf-8", errors="replace")

    def start(self):
        """Returns once the server answers."""
        arguments = ["serve", "--host", HOST, "--port", str(self.port), *self._arguments]
        with self._output.open("wb") as output:
            self._process = self._spawn(arguments, output, environment(**self._variables))
        try:
            self.port = eventually(self._printed_port)
            eventually(self._is_healthy)
            self.release = re.search(r'<meta name="release" content="([^"]*)"', self.get(""))[1]
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """With SIGKILL, so that it gets no chance to tidy up."""
        self._process.kill()
        self._process.wait()

    def stop(self, signal_number=signal.SIGTERM):
        """Returns the exit status."""
        self._process.send_signal(signal_number)
        return self._process.wait(TIMEOUT)

    def get(self, path):
        with build_opener(ProxyHandler({})).open(self.url + path, timeout=TIMEOUT) as response:
            return response.read().decode()

    def metric(self, name):
        return float(re.search(rf"^{re.escape(name)} (.+)$", self.get("metrics"), re.MULTILINE)[1])

    def _spawn(self, arguments, output, variables):
        command = [sys.executable, "-m", "take6", *arguments]
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=variables)

    def _printed_port(self):
        assert self._process.poll() is None, f"The server has exited:\n{self.output}"
        printed = re.search(rf"On this computer: +http://{HOST}:(\d+)/", self.output)
        return printed and int(printed[1])

    def _is_healthy(self):
        assert self._process.poll() is None, f"The server has exited:\n{self.output}"
        try:
            return json.loads(self.get("healthz"))["status"] == "ok"
        except OSError:
            return False


class Client:
    """A device. `state` is its updates merged, as a page holds them, and `received` is every message in order.

    It reads only while it is told to wait. Several handshakes in turn are one device that reconnects.
    """

    def __init__(self, server, token=None, **socket_options):
        self._socket_options = socket_options
        self.token = token or secrets.token_hex(16)
        self.state = {}
        self.received = []
        self.socket = None
        self._server = server
        self._connection = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def __getattr__(self, part):
        if part not in ("room", "you", "board", "waiting", "online", "log"):
            raise AttributeError(part)
        return self.state.get(part)

    @property
    def refusals(self):
        return [message["reason"] for message in self.received if message["type"] == "refusal"]

    def connect(self, **options):
        """A new socket, which has yet to send its handshake."""
        self.close()
        self.state = {}
        address = f"ws://{HOST}:{self._server.port}/api/socket"
        settings = {"proxy": None, "max_queue": None, "ping_interval": None, "open_timeout": TIMEOUT}
        settings |= self._socket_options | options
        self.socket = self._connection.enter_context(connect(address, **settings))
        return self

    def close(self):
        self._connection.close()

    def handshake(self, kind, **fields):
        """Connects and sends the handshake. Returns once the server has answered, even with a refusal."""
        self.connect().send(kind, **{"token": self.token, "release": self._server.release, **fields})
        self.receive()
        return self

    def open(self, name="", *, purpose="play", quick=False):
        return self.handshake("open", join={"type": "join", "name": name, "purpose": purpose}, quick=quick)

    def enter(self, code):
        """Connects to a room: as the member that this device is already, or else without joining."""
        return self.handshake("enter", code=code)

    def join(self, code, name="", *, purpose="play"):
        return self.enter(code).do("join", name=name, purpose=purpose)

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def do(self, kind, **fields):
        """Sends a command, and returns with all that it brought about."""
        self.send(kind, **fields)
        return self.catch_up()

    def catch_up(self):
        """Reads all that the server has had to say so far, which it says before it answers a ping."""
        self.send("ping")
        while self.receive()["type"] != "pong":
            pass
        return self

    def answer(self, *picks):
        """Answers the open prompt, by default with its first choices, without waiting for the outcome."""
        prompt = self.you["prompt"]
        self.send("answer", prompt=prompt["id"], picks=list(picks or prompt["choices"][: prompt["least"]]))

    def receive(self, timeout=TIMEOUT):
        message = json.loads(self.socket.recv(timeout))
        self.received.append(message)
        if message["type"] == "update":
            self.state |= {part: value for part, value in message.items() if part not in ("type", "beats")}
        return message

    def wait_until(self, predicate):
        """Reads until the predicate holds for this client, and returns its value."""
        give_up = time.monotonic() + TIMEOUT
        while not (value := predicate(self)):
            try:
                self.receive(give_up - time.monotonic())
            except TimeoutError:
                raise AssertionError(f"Waited in vain. Refusals: {self.refusals}. State: {self.state}") from None
        return value

    def play_out(self):
        """Answers each prompt until the match has its record, and returns the record's id."""
        answered = None

        def has_news(_):
            prompt = self.you["prompt"]
            return (self.board and self.board["record"]) or (prompt and prompt["id"] != answered)

        while self.wait_until(has_news) and not self.board["record"]:
            answered = self.you["prompt"]["id"]
            self.answer()
        return self.board["record"]
