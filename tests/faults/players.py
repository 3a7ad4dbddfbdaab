"""People who keep playing, on whichever process answers, and who note each move that the server acknowledged."""

import asyncio
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from websockets import WebSocketException
from websockets.asyncio.client import connect

from tests.serving import HOST

PEOPLE, SEATS = 3, 5


@dataclass
class Party:
    settings: dict
    code: str | None = None
    closing: bool = False
    """No further match is started."""
    acknowledged: dict = field(default_factory=dict)
    """The picks, by seat and prompt."""
    refusals: set = field(default_factory=set)


class Player:
    def __init__(self, party, name, servers, rng):
        self.party = party
        self._name, self._servers, self._rng = name, servers, rng
        self._token = secrets.token_hex(16)
        self._socket = None
        self._state = {}

    async def play(self):
        while True:
            if self.party.code or self._name == "Host":
                with suppress(OSError, WebSocketException):
                    await self._visit(self._rng.choice(self._servers))
            await asyncio.sleep(0.1)

    def cut(self):
        if self._socket:
            self._socket.transport.abort()

    async def _visit(self, server):
        async with connect(f"ws://{HOST}:{server.port}/api/socket", proxy=None, ping_interval=None) as self._socket:
            opening = {"type": "open", "join": {"name": self._name}, "quick": False}
            handshake = {"type": "enter", "code": self.party.code} if self.party.code else opening
            await self._socket.send(json.dumps({**handshake, "token": self._token, "release": server.release}))
            self._state = {}
            if await self._receive() != "update":
                return
            self.party.code = self._state["room"]["code"]
            while True:
                if command := self._next_command():
                    await asyncio.sleep(self._rng.uniform(0, 0.15))
                    await self._do(command)
                else:
                    await self._receive()

    async def _do(self, command):
        """The server answers a ping only after the command before it, so a pong without a refusal acknowledges."""
        seat, heard = self._state["you"]["seat"], []
        await self._socket.send(json.dumps(command))
        await self._socket.send('{"type":"ping"}')
        while "pong" not in heard:
            heard.append(await self._receive())
        if command.get("picks") and "refusal" not in heard:
            self.party.acknowledged[seat, command["prompt"]] = tuple(sorted(command["picks"]))

    async def _receive(self):
        message = json.loads(await self._socket.recv())
        if message["type"] == "update":
            self._state |= message
        elif message["type"] == "refusal":
            self.party.refusals.add(message["reason"])
        return message["type"]

    def _next_command(self):
        room, you = self._state["room"], self._state["you"]
        if you["member"] is None:
            return {"type": "join", "name": self._name}
        if prompt := you["prompt"]:
            # The same after a reconnection, when the first answer may or may not have been stored.
            picks = Random(f"{self._token}{prompt['id']}").sample(prompt["choices"], prompt["least"])
            return {"type": "answer", "prompt": prompt["id"], "picks": picks}
        people = sum(member["role"] == "person" for member in room["members"])
        if not you["hosts"] or room["playing"] or people < PEOPLE or (self.party.closing and room["standings"]):
            return None
        if room["settings"] != room["settings"] | self.party.settings:
            return {"type": "configure", "changes": self.party.settings}
        return {"type": "add_bot", "level": "easy"} if len(room["lineup"]) < SEATS else {"type": "start"}
