"""Several servers on one PostgreSQL."""

import asyncio
import time
from contextlib import ExitStack

import pytest

from take6.records import parse_record
from take6.rooms import commands, scheduler
from take6.rooms.facts import Moved
from take6.server import housekeeping, tasks
from take6.server import live as live_module
from take6.server.config import Config
from take6.server.peers import Peers
from take6.storage import LONGEST_PAYLOAD, Append, Store
from tests.forked import ForkedServer
from tests.rooms.helpers import NAMES, RoomDriver
from tests.server.helpers import beats_of, gather, start
from tests.server.registries import in_a_loop, registry_on, stored, until, watching
from tests.serving import Client


@pytest.fixture
def stores(postgres):
    address = postgres.fresh_database()
    return Store(address), Store(address)


def test_players_on_two_processes_share_a_room_and_outlive_one_of_them(tmp_path, postgres):
    flags = ["--database", postgres.fresh_database()]
    with ForkedServer(tmp_path, *flags) as one, ForkedServer(tmp_path, *flags) as other, ExitStack() as stack:
        servers = iter([one, other] * 5)
        players = start(*gather(lambda: stack.enter_context(Client(next(servers))), NAMES))
        ann, bo = players[:2]
        for player in players:
            player.wait_until(lambda client: client.online == list(range(10)))
        for player in players:
            player.answer()
        for player in players:
            player.wait_until(lambda client: beats_of(client, "reveal"))
        assert {len(beats_of(player.catch_up(), "reveal")) for player in players} == {1}
        ann.send("react", emoji="🐮")
        bo.wait_until(lambda client: {"type": "reaction", "member": 0, "emoji": "🐮"} in client.received)

        for seat, player in enumerate(players):
            if player is not bo:
                player.do("stand_in", seat=seat)
        one.kill()
        assert parse_record(other.get(f"api/records/{bo.play_out()}")).finished
        bo.wait_until(lambda client: client.online == [1, 3, 5, 7, 9])
        assert "ERROR" not in one.output + other.output


@in_a_loop
async def test_only_the_process_that_stored_the_last_fact_thinks(stores, monkeypatch):
    monkeypatch.setattr(live_module, "SECONDS_TO_TAKE_OVER", 3600)
    thoughts, think = [], tasks.choose_move
    monkeypatch.setattr(tasks, "choose_move", lambda *arguments: thoughts.append(1) or think(*arguments))
    code = stored(stores[0], RoomDriver("Ann", bots=3))
    async with registry_on(stores[0]) as one, registry_on(stores[1]) as other:
        here, there = await one.find(code), await other.find(code)
        await here.submit("Ann", commands.Start())
        await until(lambda: here.room.game.face_down.keys() == {1, 2, 3})
        await there.catch_up()
        assert (len(thoughts), there.room) == (3, here.room)


@in_a_loop
async def test_a_dead_processs_timer_is_taken_over_and_moves_once(stores, monkeypatch):
    monkeypatch.setattr(housekeeping, "_SECONDS_BETWEEN_ROUNDS", 0.01)
    monkeypatch.setattr(housekeeping, "SECONDS_TO_TAKE_OVER", 0)
    monkeypatch.setattr(scheduler, "_OUTAGE", 3600)
    async with registry_on(stores[0]) as one, registry_on(stores[1]) as other:
        one.started_at = other.started_at = 0
        room = RoomDriver("Ann", "Bo", timer=300, pace=0)
        room.now = time.time() - 300
        room.start().answer("Bo")
        append = Append(room.state.code, 0, room.log, scheduler.due(room.state).at)
        await one.store.append(append)
        rounds = [
            asyncio.create_task(housekeeping.run_housekeeping(registry, Config(keep_rooms_hours=10**6)))
            for registry in (one, other)
        ]
        while not (added := await one.store.read(append.code, len(room.log))):
            pass
        for each in rounds:
            each.cancel()
    assert [(fact.seat, fact.auto) for fact, _ in added if isinstance(fact, Moved)][:1] == [(0, True)]


@in_a_loop
async def test_entering_through_another_process_wins_no_time(stores):
    async with registry_on(stores[0]) as one, registry_on(stores[1]) as other:
        room = RoomDriver("Ann", "Bo", timer=300)
        room.now = time.time()
        here = await one.find(stored(stores[0], room.start()))
        assert (await other.find(here.room.code)).room.version == room.state.version


@in_a_loop
async def test_without_any_notification_an_answer_counts_and_the_others_learn_of_it(stores, monkeypatch):
    monkeypatch.setattr(Peers, "publish", lambda self, news: None)
    monkeypatch.setattr(housekeeping, "_SECONDS_BETWEEN_ROUNDS", 0.01)
    room = RoomDriver("Ann", "Bo").start()
    code = stored(stores[0], room)
    async with registry_on(stores[0]) as one, registry_on(stores[1]) as other:
        here, there = await one.find(code), await other.find(code)
        watching(here, "Ann")
        await here.submit("Ann", room.answering("Ann"))
        await here.submit("Ann", commands.TakeBack(prompt=room.game.question_id))
        room.state = here.room
        await there.submit("Ann", room.answering("Ann"))
        assert list(there.room.game.face_down) == [0]
        rounds = asyncio.create_task(housekeeping.run_housekeeping(one, Config(keep_rooms_hours=10**6)))
        await until(lambda: here.room == there.room)
        rounds.cancel()


def test_much_news_is_split_into_notes_that_postgresql_takes():
    payloads = list(Peers(None).payloads_for([("online", "BCDF", list(range(60)))] * 500))
    assert max(len(note.encode()) for note in payloads) <= LONGEST_PAYLOAD
    assert sum(note.count("BCDF") for note in payloads) == 500
