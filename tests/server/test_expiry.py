import asyncio
import time

import pytest
from sqlalchemy import delete

from take6.rooms import commands
from take6.rooms.refusals import RefusedError
from take6.server import housekeeping
from take6.server import registry as registry_module
from take6.server.config import Config
from take6.storage import Append, FinishedMatch, Store, schema
from tests.server.registries import in_a_loop, registry_on, until, watching
from tests.storage.conftest import address  # noqa: F401
from tests.storage.helpers import connected, entries, load

HOUR = 3600


@pytest.fixture
def store(address):  # noqa: F811
    return Store(address)


def room_from(store, code, hours_ago):
    (entry,) = entries("Ann")
    entry = entry._replace(at=time.time() - hours_ago * HOUR)
    store.append([Append(code, 0, [entry], match=FinishedMatch(code, (), "{}"))])


@pytest.mark.parametrize(("days", "records"), [(None, ["{}"] * 3), (2, [None, None, "{}"])])
@in_a_loop
async def test_abandoned_rooms_and_old_records_go_and_a_watched_room_stays(store, days, records):
    codes = {"BCDF": 50, "CDFH": 50, "DFHJ": 23}
    for code, hours in codes.items():
        room_from(store, code, hours)
    async with registry_on(store) as registry:
        watching(await registry.find("CDFH"), "TV")
        await housekeeping.delete_expired(registry, Config(keep_rooms_hours=24, keep_records_days=days))
        assert [len(load(store, code)) for code in codes] == [0, 1, 1]
        assert list(map(store.record, codes)) == records


@in_a_loop
async def test_when_codes_run_short_a_room_that_nobody_uses_gives_up_its_own(store, monkeypatch):
    room_from(store, "BCDF", 2)
    monkeypatch.setattr(registry_module, "random_code", lambda rng: "BCDF")
    async with registry_on(store) as registry:
        live = await registry.open("Bo", commands.Join(name="Bo"), quick=False)
    assert (live.room.code, live.room.members[0].name) == ("BCDF", "Bo")


@pytest.mark.parametrize("noticed_by", ["a command", "a round"])
@in_a_loop
async def test_a_room_that_the_database_has_lost_drops_its_devices(store, address, noticed_by):  # noqa: F811
    async with registry_on(store) as registry:
        live, drops = await registry.open("Ann", commands.Join(name="Ann"), quick=False), []
        watching(live, "Ann").on_drop = lambda: drops.append("Ann")
        with connected(address) as connection:
            connection.execute(delete(schema.rooms))
        if noticed_by == "a command":
            with pytest.raises(RefusedError, match="no_such_room"):
                await live.submit("Bo", commands.Join(name="Bo"))
        rounds = asyncio.create_task(housekeeping.run_housekeeping(registry, Config()))
        await until(lambda: drops)
        rounds.cancel()
        with pytest.raises(RefusedError, match="no_such_room"):
            await registry.find(live.room.code)
