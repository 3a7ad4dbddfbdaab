"""People who keep playing, on whichever process answers, and who note each answer that the server took."""

import asyncio
import json
import secrets
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import httpx2
from websockets import WebSocketException
from websockets.asyncio.client import connect

from tests.faults.audit import Receipt
from tests.serving import HOST, TIMEOUT

SEATS = 5
PEOPLE = _HOST, _LINKER, _DAWDLER = "Host", "Linker", "Dawdler"
"""The second changes between two devices, and the third lets some turn timers run out."""
_ANSWERS_A_DEVICE = 4
_CHANCE_TO_LINK_ANOTHER = 0.25
_CHANCE_TO_DAWDLE = 0.15


@dataclass
class Party:
    settings: dict
    code: str | None = None
    closing: bool = False
    """No further match is started."""
    closed: bool = False
    """The host knows that, and has no command on its way."""
    dawdled: int | None = None
    """The prompt whose timer is being left to run out."""
    receipts: dict = field(default_factory=dict)
    """By seat and prompt."""
    refusals: set = field(default_factory=set)
    counts: Counter = field(default_factory=Counter)


class Device:
    """Its token is its own, so only the cookie says whose it is."""

    def __init__(self):
        self.token = secrets.token_hex(16)
        self.headers = {"Take6-Page": "http:"}

    async def call(self, server, method, path, **options):
        async with httpx2.AsyncClient(headers=self.headers, trust_env=False, timeout=TIMEOUT, verify=False) as http:
            response = (await http.request(method, f"{server.url}api/{path}", **options)).raise_for_status()
        if cookie := response.headers.get("set-cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response.json() if response.content else None

    async def history(self, server):
        """The ids on all of its pages."""
        ids, after = [], {}
        while True:
            page = await self.call(server, "GET", "me/matches", params=after)
            ids += [match["id"] for match in page["matches"]]
            if not page["more"]:
                return ids
            after = {"before": page["matches"][-1]["finished_at"], "before_id": ids[-1]}


class Player:
    def __init__(self, party, name, servers, rng):
        self.party = party
        self.devices = deque(maxlen=2)
        """The first is in use."""
        self._name, self._servers, self._rng = name, servers, rng
        self._seed = secrets.token_hex(16)
        self._socket = None
        self._state = {}
        self._latest_prompt = 0
        self._races = False
        self._answers = 0

    async def play(self):
        while True:
            try:
                await self._get_a_device()
                if self.party.code or self._name == _HOST:
                    await self._visit(self._rng.choice(self._servers))
                    if self._wants_a_change:
                        continue
            except httpx2.HTTPStatusError as error:
                is_refusal = error.response.headers.get("content-type") == "application/json"
                self.party.refusals.add(error.response.json().get("reason") if is_refusal else str(error))
            except (OSError, WebSocketException, httpx2.TransportError):
                pass
            await asyncio.sleep(0.1)

    def cut(self):
        if self._socket:
            self._socket.transport.abort()

    @property
    def _wants_a_change(self):
        return self._name == _LINKER and self._answers >= _ANSWERS_A_DEVICE

    async def _get_a_device(self):
        """New devices are linked all through the run, each in the older one's place, so that faults hit that too."""
        new, server = Device(), self._rng.choice(self._servers)
        if not self.devices:
            await new.call(server, "POST", "me", json={"name": self._name})
            self.devices.append(new)
        elif self._wants_a_change:
            if len(self.devices) == 1 or self._rng.random() < _CHANCE_TO_LINK_ANOTHER:
                link = await self.devices[0].call(server, "POST", "me/link-code", json={"address": server.url})
                await new.call(self._rng.choice(self._servers), "POST", "sign-in", json={"code": link["code"]})
                self.devices.appendleft(new)
                self.party.counts["linked devices"] += 1
            else:
                self.devices.rotate()
            self._answers = 0

    async def _visit(self, server):
        address, device = f"ws://{HOST}:{server.port}/api/socket", self.devices[0]
        async with connect(address, additional_headers=device.headers, proxy=None, ping_interval=None) as self._socket:
            opening = {"type": "open", "join": {"name": self._name}, "quick": False}
            handshake = {"type": "enter", "code": self.party.code} if self.party.code else opening
            await self._socket.send(json.dumps({**handshake, "token": device.token, "release": server.release}))
            self._state = {}
            if await self._receive() != "update":
                return
            self.party.code = self._state["room"]["code"]
            while not self._wants_a_change:
                if command := self._next_command():
                    await self._think(command)
                    await self._do(command)
                else:
                    await self._receive()

    async def _think(self, command):
        """The dawdler lets the first prompt's timer run out, and then answers all the same. At later prompts that they
        dawdle over, half of their answers race the time-out.
        """
        prompt, party = command.get("prompt"), self.party
        may_dawdle = self._name == _DAWDLER and "timer" in party.settings and command.get("picks")
        if may_dawdle and prompt > self._latest_prompt:
            if not self._latest_prompt or (not party.closing and self._rng.random() < _CHANCE_TO_DAWDLE):
                party.dawdled, self._races = prompt, self._latest_prompt and self._rng.random() < 0.5
            self._latest_prompt = prompt
        if not may_dawdle or prompt != party.dawdled:
            await asyncio.sleep(self._rng.uniform(0, 0.15))
            return
        seconds = self._state["waiting"]["time_left"] / 1000 + self._rng.uniform(-0.03, 0.03)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds if self._races else None):
                while party.dawdled == prompt:
                    await self._receive()

    async def _do(self, command):
        """The server answers a ping only after the command before it, so a pong without a refusal is a receipt.

        It is one for an answer that came after the time-out too, which the audit tells apart.
        """
        seat, heard = self._state["you"]["seat"], []
        await self._socket.send(json.dumps(command))
        await self._socket.send('{"type":"ping"}')
        while "pong" not in heard:
            heard.append(await self._receive())
        if command.get("picks") and "refusal" not in heard:
            receipt = Receipt(tuple(sorted(command["picks"])), time.time())
            self.party.receipts.setdefault((seat, command["prompt"]), receipt)
            self._answers += 1

    async def _receive(self):
        message = json.loads(await self._socket.recv())
        if message["type"] == "update":
            self._state |= message
            self._note_time_out()
        elif message["type"] == "refusal":
            self.party.refusals.add(message["reason"])
        return message["type"]

    def _note_time_out(self):
        """A process that lags may show an earlier question, which says nothing about the dawdled one."""
        dawdled, waiting = self.party.dawdled, self._state.get("waiting")
        if self._name != _DAWDLER or not dawdled or not waiting:
            return
        if waiting["id"] > dawdled or (waiting["id"] == dawdled and not self._state["you"]["prompt"]):
            self.party.dawdled = None

    def _next_command(self):
        room, you = self._state["room"], self._state["you"]
        if you["member"] is None:
            return {"type": "join", "name": self._name}
        if room["playing"] and you["seat"] is not None and self._state["board"]["players"][you["seat"]]["away"]:
            # Whoever has no socket when a rematch starts gets a stand-in.
            return {"type": "come_back"}
        if prompt := you["prompt"]:
            # The same after a reconnection, when the first answer may or may not have been stored.
            picks = Random(f"{self._seed}{prompt['id']}").sample(prompt["choices"], prompt["least"])
            return {"type": "answer", "prompt": prompt["id"], "picks": picks}
        people = sum(member["role"] == "person" for member in room["members"])
        if not you["hosts"] or room["playing"] or people < len(PEOPLE):
            return None
        if self.party.closing and room["standings"]:
            self.party.closed = True
            return None
        if room["settings"] != room["settings"] | self.party.settings:
            return {"type": "configure", "changes": self.party.settings}
        return {"type": "add_bot", "level": "easy"} if len(room["lineup"]) < SEATS else {"type": "start"}
