"""One registry, whose store a test can break."""

import asyncio
import threading
import time
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from take6.rooms import commands, facts
from take6.rooms.evolve import fold
from take6.rooms.facts import Entry
from take6.rooms.listing import listing_of
from take6.rooms.opening import opening_facts
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Room
from take6.server import admission, async_store, housekeeping, loading
from take6.server import live as live_module
from take6.server import registry as registry_module
from take6.server.config import Config
from take6.server.limits import Limits
from take6.server.protocol.messages import Enter
from take6.storage import FACTS_A_DELETION, Append, FinishedMatch, StorageError, Store
from tests.rooms.helpers import NAMES, RoomDriver
from tests.server.registries import FaultyStore, in_a_loop, received, registry_on, stored, until, watching
from tests.storage.conftest import address  # noqa: F401
from tests.storage.helpers import entries, load


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(live_module, "_SECONDS_TO_RETRY", 0.01)
    monkeypatch.setattr(housekeeping, "_SECONDS_BETWEEN_ROUNDS", 0.01)


@pytest.fixture
def store(address):  # noqa: F811
    return FaultyStore(address)


@in_a_loop
async def test_nobody_hears_of_a_fact_before_it_is_stored(store):
    async with registry_on(store) as registry:
        live = await registry.open(opening_facts("Ann", commands.Join(name="Ann")))
        ann = watching(live, "Ann")
        store.gate.clear()
        joining = asyncio.create_task(live.submit("Bo", commands.Join(name="Bo")))
        await until(lambda: len(store.attempts) == 2)
        before = received(ann), live.room.lineup
        store.gate.set()
        await joining
        assert before == ([], (0,))
        assert received(ann)[0]["room"]["lineup"] == [0, 1]


@pytest.mark.parametrize("fault", ["lost", "stored after all"])
@in_a_loop
async def test_a_failed_commit_tells_nobody_anything_and_a_repeat_counts_once(store, fault):
    room = RoomDriver("Ann", "Bo").start()
    room.answer("Ann")
    async with registry_on(store) as registry:
        live = await registry.find(stored(store, room))
        ann, store.fault = watching(live, "Ann"), fault
        with pytest.raises(StorageError):
            await live.submit("Bo", room.answering("Bo"))
        assert (received(ann), live.room.version) == ([], room.state.version)
        store.fault = None
        await live.submit("Bo", room.answering("Bo"))
        (update,) = received(ann)
        assert [beat["type"] for beat in update.get("beats") or update["log"]].count("reveal") == 1
        assert live.room.version == room.state.version + 1


@in_a_loop
async def test_bots_carry_on_when_the_database_is_back(store, caplog):
    async with registry_on(store) as registry:
        code = stored(store, RoomDriver("Ann", bots=2).start())
        store.fault = "lost"
        live = await registry.find(code)
        await until(lambda: caplog.text.count("is held up: The disk is full") >= 2)
        assert not live.room.game.face_down
        store.fault = None
        await until(lambda: live.room.game.waiting == (0,))


@in_a_loop
async def test_a_room_in_memory_can_be_entered_while_the_database_is_away(store, monkeypatch):
    def fail(wanted):
        raise StorageError("The database is away")

    async with registry_on(store) as registry:
        live = await registry.find(stored(store, RoomDriver("Ann")))
        monkeypatch.setattr(store, "read", fail)
        assert await registry.find(live.room.code) is live


@in_a_loop
async def test_under_load_only_the_news_of_who_else_has_chosen_waits(store, monkeypatch):
    monkeypatch.setattr(live_module, "_APPENDS_TO_COALESCE", 0.001)
    monkeypatch.setattr(live_module, "_MOST_SECONDS_TO_COALESCE", 0)
    room = RoomDriver("Ann", "Bo").start()
    async with registry_on(store) as registry:
        live = await registry.find(stored(store, room))
        ann, bo = watching(live, "Ann"), watching(live, "Bo")
        await live.submit("Ann", room.answering("Ann"))
        assert (received(ann)[-1]["waiting"]["done"], received(bo)) == ([0], [])
        await until(lambda: bo.wire.frames)
        assert [update["waiting"]["done"] for update in received(bo)] == [[0]]
        await live.submit("Bo", room.answering("Bo"))
        assert "beats" in received(ann)[-1]


@in_a_loop
async def test_appends_that_arrive_together_share_a_commit(store):
    async with registry_on(store) as registry:
        await asyncio.gather(*(registry.open(opening_facts(name, commands.Join(name=name))) for name in NAMES))
    assert store.attempts[0] == len(NAMES)


@in_a_loop
async def test_two_hubs_that_race_on_one_database_lose_no_move(address):  # noqa: F811
    room, stores = RoomDriver(*NAMES).start(), [Store(address), Store(address)]
    code = stored(stores[0], room)
    async with registry_on(stores[0]) as one, registry_on(stores[1]) as other:
        lives = [await one.find(code), await other.find(code)]
        await asyncio.gather(*(lives[n % 2].submit(name, room.answering(name)) for n, name in enumerate(NAMES)))
        log = await one.store.run(lambda store: load(store, code))
        assert sorted(fact.seat for fact, _ in log[len(room.log) :]) == list(range(10))
        for registry in (one, other):
            assert (await registry.find(code)).room == fold(Room(code, 0), log)


@in_a_loop
async def test_two_hubs_that_both_run_the_bots_play_one_match(address):  # noqa: F811
    room, stores = RoomDriver("Ann", bots=2).start(), [Store(address), Store(address)]
    room.do("Ann", commands.StandIn(seat=0))
    code = stored(stores[0], room)
    async with registry_on(stores[0]) as one, registry_on(stores[1]) as other:
        first, second = await asyncio.gather(one.find(code), other.find(code))
        await until(lambda: first.room.game.record_id and second.room.game.record_id)
        log = await one.store.run(lambda store: load(store, code))
    assert first.room == second.room == fold(Room(code, 0), log)
    assert sum(isinstance(fact, facts.Finished) for fact, _ in log) == 1


@in_a_loop
async def test_a_timer_that_ran_out_while_the_server_was_down_starts_again(store):
    room, started = RoomDriver("Ann", "Bo", timer=300).start(), time.time()
    async with registry_on(store) as registry:
        game = (await registry.find(stored(store, room))).room.game
    assert (game.waiting, game.clock_from >= started) == ((0, 1), True)


@in_a_loop
async def test_a_task_waits_for_its_time_and_a_skip_brings_it_forward(store):
    room = RoomDriver("Ann", bots=1)
    room.now = time.time() + 3600
    async with registry_on(store, pace=0.01) as registry:
        live = await registry.find(stored(store, room.start()))
        await registry.store.run(lambda store: None)
        assert live.room.game.waiting == (0, 1)
        await live.submit("Ann", commands.Skip())
        await until(lambda: live.room.game.waiting == (0,))


@in_a_loop
async def test_only_a_room_with_no_device_and_no_task_is_put_away(store):
    async with registry_on(store) as registry:
        timed = await registry.find(stored(store, RoomDriver("Ann", "Bo", timer=300).start()))
        watched, idle = [await registry.open(opening_facts("Ann", commands.Join(name="Ann"))) for _ in range(2)]
        watching(watched, "Ann")
        rounds = asyncio.create_task(housekeeping.run_housekeeping(registry, Config(keep_rooms_hours=10**6)))
        await until(lambda: idle.room.code not in registry.rooms)
        rounds.cancel()
        assert list(registry.rooms.values()) == [timed, watched]
        assert (await registry.find(idle.room.code)).room == idle.room


@in_a_loop
async def test_a_code_that_is_taken_is_drawn_again_but_not_for_ever(store, monkeypatch):
    draws = iter(["BCDF", "BCDF", "XZXZ"])
    monkeypatch.setattr(registry_module, "random_code", lambda rng, rooms: next(draws, "BCDF"))
    async with registry_on(store) as registry:
        lives = [await registry.open(opening_facts(name, commands.Join(name=name))) for name in ("Ann", "Bo")]
        assert [live.room.code for live in lives] == ["BCDF", "XZXZ"]
        with pytest.raises(RefusedError, match="no_free_code"):
            await registry.open(opening_facts("Cy", commands.Join(name="Cy")))


@in_a_loop
async def test_sockets_that_arrive_together_load_their_room_once(store, monkeypatch):
    code, folded = stored(store, RoomDriver("Ann")), []
    monkeypatch.setattr(loading, "fold", lambda state, entries: folded.append(state) or fold(state, entries))
    async with registry_on(store) as registry:
        lives = await asyncio.gather(*(registry.find(code) for _ in range(10)))
    assert (len(set(lives)), len(folded)) == (1, 1)


@in_a_loop
async def test_a_silent_database_holds_no_socket_for_long(store, monkeypatch):
    monkeypatch.setattr(registry_module, "_SECONDS_TO_CATCH_UP", 0.01)
    async with registry_on(store) as registry:
        live, speaks = await registry.find(stored(store, RoomDriver("Ann"))), threading.Event()
        silence = asyncio.create_task(registry.store.run(lambda _: speaks.wait()))
        try:
            assert await registry.find(live.room.code) is live
            monkeypatch.setattr(admission, "_SECONDS_TO_FIND", 0.01)
            socket = HTTPConnection({"type": "websocket", "headers": []})
            with pytest.raises(StorageError, match="doesn't answer"):
                await admission.admit(
                    socket, Enter(code="XZXZ", token="a" * 32, release=""), registry, Limits(Config())
                )
            monkeypatch.setattr(async_store, "_SECONDS_TO_ANSWER", 0.01)
            with pytest.raises(StorageError, match="doesn't answer"):
                await registry.store.run(lambda store: store.record("any"))
        finally:
            speaks.set()
            await silence


@in_a_loop
async def test_a_room_that_cannot_be_resumed_stops_no_housekeeping_and_logs_no_card(store, monkeypatch, caplog):
    async def fail():
        raise ValueError(hand)

    hand = "the hand holds 55"
    async with registry_on(store) as registry:
        live = await registry.open(opening_facts("Ann", commands.Join(name="Ann")))
        live.interrupted = True
        monkeypatch.setattr(live, "resume", fail)
        await housekeeping.compare_with_database(registry)
    assert "can't be resumed: ValueError" in caplog.text
    assert hand not in caplog.text


@in_a_loop
async def test_a_room_that_is_dropped_from_memory_while_a_player_is_identified_is_kept(store, monkeypatch):
    async with registry_on(store) as registry:

        async def evict(*_):
            registry.rooms.clear()

        monkeypatch.setattr(admission, "identify_in", evict)
        code, caller = stored(store, RoomDriver("Ann")), SimpleNamespace(player="Ann", keys=["Ann"])
        live = await admission.room_with_code(code, caller, "home", registry, Limits(Config()))
        assert registry.rooms == {code: live}


@in_a_loop
async def test_an_append_that_collides_with_stored_rows_fails_no_other_in_its_batch(store):
    match = FinishedMatch("taken", (1, 2), "{}")
    store.append([Append("A", 0, entries("a"), match=match)])
    async with registry_on(store) as registry:
        batch = Append("A", 1, entries("b"), match=match), Append("B", 0, entries("c"))
        failed, won = await asyncio.gather(*map(registry.store.append, batch), return_exceptions=True)
        assert (isinstance(failed, StorageError), won, store.attempts[1:]) == (True, True, [2, 1, 1])


@in_a_loop
async def test_a_damaged_room_is_neither_resumed_again_nor_listed(store, caplog):
    log, listing = [Entry(facts.Moved(seat=0, picks=(1,)), time.time())], listing_of(RoomDriver("Ann").state)
    store.append([Append("BCDF", 0, log, due_at=0, listing=listing)])
    assert store.games.open_rooms(["Ann"])
    async with registry_on(store) as registry:
        rounds = asyncio.create_task(housekeeping.run_housekeeping(registry, Config()))
        await until(lambda: "Room BCDF can't be resumed" in caplog.text)
        assert await registry.store.run(lambda store: store.claim_due(time.time() + 3600, 1)) == []
        assert await registry.store.run(lambda store: store.games.open_rooms(["Ann"])) == []
        rounds.cancel()


@in_a_loop
async def test_a_long_log_expires_in_parts_each_of_which_leaves_a_sound_room(store, monkeypatch):
    lengths, shorten = [], Store.shorten_log

    def noting(self, code, version):
        shortened = shorten(self, code, version)
        lengths.append(len(load(self, code)))
        return shortened

    monkeypatch.setattr(Store, "shorten_log", noting)
    log = [Entry(entries("a")[0].fact, 0)] * (2 * FACTS_A_DELETION + 1)
    store.append([Append("OLD", 0, log), Append("NEW", 0, [*log, Entry(log[0].fact, time.time())])])
    async with registry_on(store) as registry:
        await housekeeping.delete_expired(registry, Config())
        left = await registry.store.run(lambda store: store.versions(["OLD", "NEW"]))
    assert (lengths, left) == ([FACTS_A_DELETION + 1, 1], {"NEW": len(log) + 1})
