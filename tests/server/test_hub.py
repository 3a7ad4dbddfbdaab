"""One hub, whose store a test can break."""

import asyncio
import threading
import time

import pytest

from take6.server import door, housekeeping, journal
from take6.server import hub as hub_module
from take6.server import live as live_module
from take6.server.config import Config
from take6.server.limits import Limits
from take6.server.protocol.messages import Enter
from take6.storage import StorageError, Store
from take6.tables import commands, facts
from take6.tables.evolve import fold
from take6.tables.refusals import RefusedError
from take6.tables.table import Table
from tests.server.hubs import FaultyStore, heard, hub_on, in_a_loop, stored, until, watching
from tests.storage.conftest import address  # noqa: F401
from tests.storage.helpers import load
from tests.tables.helpers import NAMES, Room


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(live_module, "_SECONDS_TO_RETRY", 0.01)
    monkeypatch.setattr(housekeeping, "_SECONDS_BETWEEN_ROUNDS", 0.01)


@pytest.fixture
def store(address):  # noqa: F811
    return FaultyStore(address)


@in_a_loop
async def test_nobody_hears_of_a_fact_before_it_is_stored(store):
    async with hub_on(store) as hub:
        live = await hub.open("Ann", commands.Join(name="Ann"), quick=False)
        ann = watching(live, "Ann")
        store.gate.clear()
        joining = asyncio.create_task(live.submit("Bo", commands.Join(name="Bo")))
        await until(lambda: len(store.attempts) == 2)
        before = heard(ann), live.table.lineup
        store.gate.set()
        await joining
        assert before == ([], (0,))
        assert heard(ann)[0]["room"]["lineup"] == [0, 1]


@pytest.mark.parametrize("fault", ["lost", "stored after all"])
@in_a_loop
async def test_a_failed_commit_tells_nobody_anything_and_a_repeat_counts_once(store, fault):
    room = Room("Ann", "Bo").start()
    room.answer("Ann")
    async with hub_on(store) as hub:
        live = await hub.find(stored(store, room))
        ann, store.fault = watching(live, "Ann"), fault
        with pytest.raises(StorageError):
            await live.submit("Bo", room.answering("Bo"))
        assert (heard(ann), live.table.version) == ([], room.table.version)
        store.fault = None
        await live.submit("Bo", room.answering("Bo"))
        (update,) = heard(ann)
        assert [beat["type"] for beat in update.get("beats") or update["log"]].count("reveal") == 1
        assert live.table.version == room.table.version + 1


@in_a_loop
async def test_bots_carry_on_when_the_database_is_back(store, caplog):
    async with hub_on(store) as hub:
        code = stored(store, Room("Ann", bots=2).start())
        store.fault = "lost"
        live = await hub.find(code)
        await until(lambda: caplog.text.count("is held up: The disk is full") >= 2)
        assert not live.table.game.held
        store.fault = None
        await until(lambda: live.table.game.waiting == (0,))


@in_a_loop
async def test_a_table_in_memory_can_be_entered_while_the_database_is_away(store, monkeypatch):
    def fail(wanted):
        raise StorageError("The database is away")

    async with hub_on(store) as hub:
        live = await hub.find(stored(store, Room("Ann")))
        monkeypatch.setattr(store, "read", fail)
        assert await hub.find(live.table.code) is live


@in_a_loop
async def test_in_a_rush_only_the_news_of_who_else_has_chosen_waits(store, monkeypatch):
    monkeypatch.setattr(live_module, "_APPENDS_IN_A_RUSH", 0.001)
    monkeypatch.setattr(live_module, "_MOST_SECONDS_OF_THRIFT", 0)
    room = Room("Ann", "Bo").start()
    async with hub_on(store) as hub:
        live = await hub.find(stored(store, room))
        ann, bo = watching(live, "Ann"), watching(live, "Bo")
        await live.submit("Ann", room.answering("Ann"))
        assert (heard(ann)[-1]["waiting"]["done"], heard(bo)) == ([0], [])
        await until(bo.outbox.qsize)
        assert [update["waiting"]["done"] for update in heard(bo)] == [[0]]
        await live.submit("Bo", room.answering("Bo"))
        assert "beats" in heard(ann)[-1]


@in_a_loop
async def test_appends_that_arrive_together_share_a_commit(store):
    async with hub_on(store) as hub:
        await asyncio.gather(*(hub.open(name, commands.Join(name=name), quick=False) for name in NAMES))
    assert store.attempts[0] == len(NAMES)


@in_a_loop
async def test_two_hubs_that_race_on_one_database_lose_no_move(address):  # noqa: F811
    room, stores = Room(*NAMES).start(), [Store(address), Store(address)]
    code = stored(stores[0], room)
    async with hub_on(stores[0]) as one, hub_on(stores[1]) as other:
        lives = [await one.find(code), await other.find(code)]
        await asyncio.gather(*(lives[n % 2].submit(name, room.answering(name)) for n, name in enumerate(NAMES)))
        log = await one.journal.run(lambda store: load(store, code))
        assert sorted(fact.seat for fact, _ in log[len(room.log) :]) == list(range(10))
        for hub in (one, other):
            assert (await hub.find(code)).table == fold(Table(code, 0), log)


@in_a_loop
async def test_two_hubs_that_both_run_the_bots_play_one_match(address):  # noqa: F811
    room, stores = Room("Ann", bots=2).start(), [Store(address), Store(address)]
    room.do("Ann", commands.StandIn(seat=0))
    code = stored(stores[0], room)
    async with hub_on(stores[0]) as one, hub_on(stores[1]) as other:
        first, second = await asyncio.gather(one.find(code), other.find(code))
        await until(lambda: first.table.game.record_id and second.table.game.record_id)
        log = await one.journal.run(lambda store: load(store, code))
    assert first.table == second.table == fold(Table(code, 0), log)
    assert sum(isinstance(fact, facts.Finished) for fact, _ in log) == 1


@in_a_loop
async def test_a_timer_that_ran_out_while_the_server_was_down_starts_again(store):
    room, started = Room("Ann", "Bo", timer=300).start(), time.time()
    async with hub_on(store) as hub:
        game = (await hub.find(stored(store, room))).table.game
    assert (game.waiting, game.clock_from >= started) == ((0, 1), True)


@in_a_loop
async def test_a_chore_waits_for_its_time_and_a_skip_brings_it_forward(store):
    room = Room("Ann", bots=1)
    room.now = time.time() + 3600
    async with hub_on(store, pace=0.01) as hub:
        live = await hub.find(stored(store, room.start()))
        await hub.journal.run(lambda store: None)
        assert live.table.game.waiting == (0, 1)
        await live.submit("Ann", commands.Skip())
        await until(lambda: live.table.game.waiting == (0,))


@in_a_loop
async def test_only_a_table_with_no_device_and_no_chore_is_put_away(store):
    async with hub_on(store) as hub:
        timed = await hub.find(stored(store, Room("Ann", "Bo", timer=300).start()))
        watched, idle = [await hub.open("Ann", commands.Join(name="Ann"), quick=False) for _ in range(2)]
        watching(watched, "Ann")
        rounds = asyncio.create_task(housekeeping.keep_house(hub, Config(keep_rooms_hours=10**6)))
        await until(lambda: idle.table.code not in hub.tables)
        rounds.cancel()
        assert list(hub.tables.values()) == [timed, watched]
        assert (await hub.find(idle.table.code)).table == idle.table


@in_a_loop
async def test_a_code_that_is_taken_is_drawn_again_but_not_for_ever(store, monkeypatch):
    draws = iter(["BCDF", "BCDF", "XZXZ"])
    monkeypatch.setattr(hub_module, "random_code", lambda rng: next(draws, "BCDF"))
    async with hub_on(store) as hub:
        lives = [await hub.open(name, commands.Join(name=name), quick=False) for name in ("Ann", "Bo")]
        assert [live.table.code for live in lives] == ["BCDF", "XZXZ"]
        with pytest.raises(RefusedError, match="no_free_code"):
            await hub.open("Cy", commands.Join(name="Cy"), quick=False)


@in_a_loop
async def test_sockets_that_arrive_together_load_their_table_once(store, monkeypatch):
    code, folded = stored(store, Room("Ann")), []
    monkeypatch.setattr(hub_module, "fold", lambda table, entries: folded.append(table) or fold(table, entries))
    async with hub_on(store) as hub:
        lives = await asyncio.gather(*(hub.find(code) for _ in range(10)))
    assert (len(set(lives)), len(folded)) == (1, 1)


@in_a_loop
async def test_a_silent_database_holds_no_socket_for_long(store, monkeypatch):
    monkeypatch.setattr(hub_module, "_SECONDS_TO_CATCH_UP", 0.01)
    async with hub_on(store) as hub:
        live, speaks = await hub.find(stored(store, Room("Ann"))), threading.Event()
        silence = asyncio.create_task(hub.journal.run(lambda _: speaks.wait()))
        try:
            assert await hub.find(live.table.code) is live
            monkeypatch.setattr(door, "_SECONDS_TO_FIND", 0.01)
            with pytest.raises(StorageError, match="doesn't answer"):
                await door.table_for(Enter(code="XZXZ", token="a" * 32, release=""), "", hub, Limits(Config()))
            monkeypatch.setattr(journal, "_SECONDS_TO_ANSWER", 0.01)
            with pytest.raises(StorageError, match="doesn't answer"):
                await hub.journal.run(lambda store: store.record("any"))
        finally:
            speaks.set()
            await silence


@in_a_loop
async def test_a_room_that_cannot_be_resumed_stops_no_housekeeping_and_logs_no_card(store, monkeypatch, caplog):
    async def fail():
        raise ValueError(hand)

    hand = "the hand holds 55"
    async with hub_on(store) as hub:
        live = await hub.open("Ann", commands.Join(name="Ann"), quick=False)
        live.interrupted = True
        monkeypatch.setattr(live, "resume", fail)
        await housekeeping._compare_with_the_database(hub)
    assert "can't be resumed: ValueError" in caplog.text
    assert hand not in caplog.text
