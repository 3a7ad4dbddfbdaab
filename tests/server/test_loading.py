"""Loading rooms that are damaged, old or ahead of the clock, on both databases."""

import asyncio
import logging
import time

import pytest
from sqlalchemy import delete, text, update
from starlette.requests import HTTPConnection

from take6.rooms import commands
from take6.rooms.evolve import fold
from take6.rooms.facts import Entry, Renamed
from take6.rooms.opening import opening_facts
from take6.rooms.refusals import RefusedError
from take6.rooms.snapshot import FACTS_A_SNAPSHOT
from take6.rooms.timers import time_left
from take6.server import admission, housekeeping, loading
from take6.server.config import Config
from take6.server.errors import refusal_for
from take6.server.limits import Limits
from take6.server.logs import RedactingFormatter
from take6.server.protocol.messages import Enter
from take6.storage import FACTS_A_READ, Append, DamagedLogError
from take6.storage.database import StorageError, failures
from take6.storage.schema import facts
from tests.rooms.helpers import RoomDriver
from tests.server.registries import in_a_loop, registry_on, stored, until
from tests.storage.conftest import address, opened, store  # noqa: F401
from tests.storage.helpers import connected, entries

# ruff: noqa: F811


def damage(how, room, dialect):
    """A statement that spoils the room's log."""
    own = facts.c.code == "BCDF"
    dealt = own & (facts.c.sequence == len(room.log))
    if how == "a byte":
        byte = "CAST(x'ff' AS text)" if dialect == "sqlite" else "chr(255)"
        return update(facts).where(dealt).values(fact=text(f"substr(fact, 1, 30) || {byte} || substr(fact, 31)"))
    if how == "a card twice":
        return update(facts).where(dealt).values(fact='{"kind": "dealt", "rows": [[77]], "hands": [[77], [77]]}')
    gone = {"the first row": facts.c.sequence == 1, "a row": facts.c.sequence == 3, "the last row": dealt}
    return delete(facts).where(own & gone.get(how, own))


@pytest.mark.parametrize("how", ["a byte", "a card twice", "the first row", "a row", "the last row", "all rows"])
@in_a_loop
async def test_a_damaged_log_fails_its_own_room_alone_in_words_and_without_cards(store, address, how, caplog):
    room = RoomDriver("Ann", "Bo").start()
    store.append([Append(code, 0, room.log) for code in ("BCDF", "XZXZ")])
    with connected(address) as connection:
        connection.execute(damage(how, room, connection.dialect.name))
    async with registry_on(store) as registry:
        error, sound = await asyncio.gather(registry.find("BCDF"), registry.find("XZXZ"), return_exceptions=True)
    assert (type(error), refusal_for(error).reason) == (DamagedLogError, "room_damaged")
    assert sound.room.game.match == room.game.match
    assert "Room BCDF can't be read" in caplog.text
    assert not any(part in caplog.text for part in ("Ann", "[", "77"))


def test_a_drivers_error_quotes_no_value(postgres):
    with (
        pytest.raises(StorageError) as caught,
        failures("It failed"),
        connected(postgres.fresh_database()) as connection,
    ):
        connection.execute(text("SELECT CAST(:name AS integer)"), {"name": "Ann"})
    assert str(caught.value) == "It failed: InvalidTextRepresentation"


def test_an_error_that_nothing_caught_is_logged_without_its_message():
    error = ValueError("Ann holds 55")
    message = f"Exception in callback play(55)\nfuture: {error!r}"
    record = logging.makeLogRecord({"msg": message, "exc_info": (ValueError, error, None)})
    assert RedactingFormatter().format(record) == "Exception in callback play: ValueError\nTraceback:\n"


def restless(facts_wanted):
    """A running match, in a room in which a guest keeps sitting down and standing up."""
    room = RoomDriver("Ann", "Bo", pace=0).start()
    room.join("Cy", "watch")
    while len(room.log) < facts_wanted:
        room.do("Cy", commands.Sit(seated=room.id("Cy") not in room.state.lineup))
    return room


@pytest.fixture
def folded(monkeypatch):
    """The entries that loading has applied."""
    seen = []
    monkeypatch.setattr(loading, "fold", lambda state, some: seen.extend(some) or fold(state, some))
    return seen


@in_a_loop
async def test_a_long_log_is_read_once_and_after_that_only_its_latest_facts(store, folded):
    room = restless(3 * FACTS_A_READ - 2)
    async with registry_on(store) as registry:
        code = stored(store, room)
        assert ((await registry.find(code)).room, len(folded)) == (room.state, len(room.log))
        registry.rooms.clear()
        live = await registry.find(code)
        for name in ("Ann", "Bo"):
            await live.submit(name, room.answering(name))
        assert live.room.version % FACTS_A_SNAPSHOT == 0
        await live.submit("Cy", commands.Remove(member=room.id("Cy")))
        await live.close()
        registry.rooms.clear()
        again = (await registry.find(code)).room
        assert (again.game.match, again.members) == (live.room.game.match, live.room.members)
        assert len(folded) == len(room.log) + again.version % FACTS_A_SNAPSHOT


@in_a_loop
async def test_a_room_that_takes_long_to_load_says_so_and_opens_on_a_later_try(store, monkeypatch):
    code, may_go_on = stored(store, restless(FACTS_A_READ + 1)), asyncio.Event()
    socket, handshake = (
        HTTPConnection({"type": "websocket", "headers": []}),
        Enter(code=code, token="a" * 32, release=""),
    )
    async with registry_on(store) as registry:
        read = registry.store.read

        async def read_slowly(code, after):
            if after:
                await may_go_on.wait()
            return await read(code, after)

        monkeypatch.setattr(registry.store, "read", read_slowly)
        monkeypatch.setattr(admission, "_SECONDS_TO_FIND", 0.01)
        finding = asyncio.create_task(registry.find(code))
        await until(lambda: registry.long_loads)
        try:
            with pytest.raises(RefusedError, match="room_loading"):
                await admission.admit(socket, handshake, registry, Limits(Config()))
        finally:
            may_go_on.set()
        assert (await finding).room.version > FACTS_A_READ


@in_a_loop
async def test_play_goes_on_when_the_clock_is_set_back(store):
    room = RoomDriver("Ann", bots=1, timer=300, pace=0)
    room.now = time.time() + 3600
    async with registry_on(store) as registry:
        live = await registry.find(stored(store, room.start()))
        await housekeeping.compare_with_database(registry)
        await until(lambda: live.room.game.waiting == (0,))
        assert time_left(live.room, live.room.game, time.time() + 100) < 200
        assert not live.needs_resuming


@in_a_loop
async def test_codes_grow_as_the_server_fills_even_when_many_rooms_open_at_once(store):
    store.append([Append(str(number), 0, entries("a")) for number in range(290)])
    async with registry_on(store) as registry:
        lives = await asyncio.gather(
            *(registry.open(opening_facts("Ann", commands.Join(name="Ann"))) for _ in range(20))
        )
        registry.rooms.clear()
        assert (await registry.find(lives[-1].room.code)).room == lives[-1].room
    lengths = [len(live.room.code) for live in lives]
    assert lengths.count(4) <= 10 <= lengths.count(5)


@in_a_loop
async def test_a_wait_that_begins_just_after_the_clock_is_set_back_is_whole(store):
    room = RoomDriver("Ann", "Bo", no_hurry_hours=1)
    room.now = time.time() + 3600
    async with registry_on(store) as registry:
        live = await registry.find(stored(store, room))
        store.append([Append("BCDF", live.room.version, [Entry(Renamed(key="Bo", name="Bob"), room.now)])])
        await live.catch_up()
        began = time.time()
        await live.submit("Bo", commands.NameHost(member=1))
        await housekeeping.compare_with_database(registry)
        assert live.room.claim.at >= began + 3600
