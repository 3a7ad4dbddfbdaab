"""The load benchmark's players. They parse only what they must, since they share the machine with the server."""

import asyncio
import json
import random
import re
import secrets
import time
from dataclasses import dataclass, field

from websockets.asyncio.client import connect

SEATS = 10
SECONDS_A_MOVE = 5.0
SECONDS_A_MATCH = 9 * SECONDS_A_MOVE
"""Tables start over this long, so that as on a real site they don't all finish and deal at once."""
_PROMPT = re.compile(r'"prompt":(\{"id":\d+,"kind":"\w+","choices":\[[\d,]*\])')
_FINISHED = re.compile(r'"winners":\[[\d,]+\],"record":"')


@dataclass
class Tally:
    moves: int = 0
    latencies: list = field(default_factory=list)
    """From sending a turn's last card to a player's receiving the reveal."""
    bots_turns: list = field(default_factory=list)
    refusals: int = 0

    def clear(self):
        vars(self).update(vars(Tally()))


class Crowd:
    """Seats rooms, which play from `go` on until the task group is cancelled."""

    def __init__(self, group, http, release=""):
        self.tally = Tally()
        self.go = asyncio.Event()
        self.sockets = []
        self._group, self._http, self._release = group, http, release

    async def relay_table(self, ports):
        name = secrets.token_hex(4)
        for seat in range(SEATS):
            socket = await self._connect(ports[seat % len(ports)], name)
            self._group.create_task(self._chatter(socket))
            self._group.create_task(self._drain(socket))

    async def room(self, ports, masters=0):
        """Its players are spread over the ports."""
        host = await self._handshake(ports[0], type="open", join={"name": "Host"}, quick=False)
        code, room = json.loads(await host.recv())["room"]["code"], _Room(host, bool(masters))
        self._group.create_task(self._play(host, room))
        for seat in range(1, SEATS - masters):
            guest = await self._handshake(ports[seat % len(ports)], type="enter", code=code)
            await guest.send(json.dumps({"type": "join", "name": f"Guest {seat}"}))
            while not json.loads(await guest.recv()).get("you", {}).get("member"):
                pass
            self._group.create_task(self._play(guest, room))
        for _ in range(masters):
            await host.send('{"type":"add_bot","level":"master"}')
        self._group.create_task(self._start(host))

    async def _connect(self, port, first, headers=None):
        address = f"ws://127.0.0.1:{port}/api/socket"
        socket = await connect(address, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60)
        self.sockets.append(socket)
        await socket.send(first)
        return socket

    async def _handshake(self, port, **handshake):
        """As a new player, with a cookie."""
        headers = {"Take6-Page": "http:", "Cookie": ""}
        registered = await self._http.post(f"http://127.0.0.1:{port}/api/me", json={"name": None}, headers=headers)
        cookie = registered.raise_for_status().headers["set-cookie"].partition(";")[0]
        first = json.dumps({**handshake, "token": secrets.token_hex(16), "release": self._release})
        return await self._connect(port, first, {"Cookie": cookie})

    async def _start(self, host):
        await self.go.wait()
        await asyncio.sleep(random.uniform(0, SECONDS_A_MATCH))
        await host.send('{"type":"start"}')

    async def _play(self, socket, room):
        answered, awaits_reveal = None, False
        async for text in socket:
            if awaits_reveal and '"reveal"' in text:
                awaits_reveal = False
                (self.tally.bots_turns if room.has_bots else self.tally.latencies).append(
                    time.perf_counter() - room.last_card_at
                )
            self.tally.refusals += text.startswith('{"type":"refusal"')
            if found := _PROMPT.search(text, text.rfind('"you":')):
                prompt = json.loads(found[1] + "}")
                if prompt["id"] != answered and len(prompt["choices"]) > 1:
                    answered, awaits_reveal = prompt["id"], prompt["kind"] == "play"
                    self._group.create_task(self._answer(socket, room, prompt))
            elif socket is room.host and _FINISHED.search(text):
                await socket.send('{"type":"start"}')

    async def _answer(self, socket, room, prompt):
        # The slowest of ten then takes SECONDS_A_MOVE on average.
        slowest = SECONDS_A_MOVE * (SEATS + 1) / SEATS if prompt["kind"] == "play" and not room.has_bots else 0.2
        await asyncio.sleep(random.uniform(0, slowest))
        room.last_card_at = time.perf_counter()
        self.tally.moves += not room.has_bots
        picks = [random.choice(prompt["choices"])]
        await socket.send(json.dumps({"type": "answer", "prompt": prompt["id"], "picks": picks}))

    async def _chatter(self, socket):
        await self.go.wait()
        while True:
            await asyncio.sleep(random.uniform(0, 2 * SECONDS_A_MOVE))
            self.tally.moves += 1
            await socket.send('{"type": "answer", "prompt": 100, "picks": [55]}')

    async def _drain(self, socket):
        async for _ in socket:
            pass


@dataclass
class _Room:
    host: object
    has_bots: bool
    last_card_at: float = 0.0
