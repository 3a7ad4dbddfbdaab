"""Rooms whose cards are known, written into a server's database before anyone enters."""

import hashlib
import secrets
import time
from contextlib import ExitStack, closing, contextmanager
from random import Random, SystemRandom

from take6.rooms import commands, facts
from take6.rooms.codes import random_code
from take6.rooms.decide import decide
from take6.rooms.evolve import fold
from take6.rooms.state import Room
from take6.storage import Append, Store
from tests.serving import Client

ROWS = [[10], [20, 21], [40, 41, 42, 43], [60, 61, 62, 63, 64]]


def _free_code(store):
    """Many tests share one server, so a random code may be taken."""
    while store.versions([code := random_code(SystemRandom())]):
        pass
    return code


class Stacked:
    """A running match. `hands` is by name, the host's first; with None for each, the deal is seeded or drafted.

    With `turn` or `moves`, the match is played that far, with each seat's first choices and keeping all that it can.
    """

    def __init__(self, server, hands, rows=ROWS, turn=None, moves=0, bots=(), **settings):
        with closing(Store(str(server.database))) as store:
            self.code = _free_code(store)
        self.tokens = {name: secrets.token_hex(16) for name in hands}
        self._server = server
        self._room, self._entries = Room(self.code), []
        host = next(iter(hands))
        for name in hands:
            if name in bots:
                self._do(host, commands.AddBot(level="easy"))
            else:
                self._do(name, commands.Join(name=name, purpose="play"))
        self._do(host, commands.Configure(changes={"dealing": "base", **settings}))
        self._do(host, commands.Start())
        if hands[host]:
            self._note([facts.Dealt(rows=rows, hands=[sorted(hand) for hand in hands.values()])])
        if turn is not None or moves:
            self._play_up_to(-1 if turn is None else turn, moves)
        with closing(Store(str(server.database))) as store:
            assert store.append([Append(self.code, 0, self._entries)]) == [True]

    def play(self, name, *picks):
        """Makes a move for someone who has no browser."""
        with Client(self._server, self.tokens[name]).enter(self.code) as client:
            client.wait_until(lambda client: client.you["prompt"])
            client.answer(*picks)
            assert not client.catch_up().refusals

    @contextmanager
    def everyone_online(self):
        with ExitStack() as sockets:
            for token in self.tokens.values():
                sockets.enter_context(Client(self._server, token).enter(self.code))
            yield

    def _play_up_to(self, turn, moves):
        if self._room.game.match.needs_deal:
            cards = self._room.game.match.shuffle(Random(0))
            self._note([facts.Dealt(rows=cards.rows, hands=cards.hands) if cards else facts.Dealt()])
        while self._room.game.prompts and (self._room.game.match.view().turn < turn or moves > 0):
            moves -= 1
            prompt = next(iter(self._room.game.prompts.values()))
            picks = prompt.choices[: prompt.most if prompt.kind == "keep" else prompt.least]
            self._note([facts.Moved(seat=prompt.seat, picks=picks)])

    def _do(self, name, command):
        self._note(decide(self._room, hashlib.sha256(self.tokens[name].encode()).hexdigest(), command, time.time()))

    def _note(self, happened):
        entries = [facts.Entry(fact, time.time()) for fact in happened]
        self._room, self._entries = fold(self._room, entries), self._entries + entries
