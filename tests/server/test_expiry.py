import asyncio
import time
from functools import partial

import pytest
from sqlalchemy import delete

from take6.players.player import SECONDS_A_DEVICE_LASTS, Device, Player
from take6.rooms import commands
from take6.rooms.listing import Listing
from take6.rooms.opening import opening_facts
from take6.rooms.refusals import RefusedError
from take6.server import housekeeping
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


@pytest.mark.parametrize("noticed_by", ["a command", "a round"])
@in_a_loop
async def test_a_room_that_the_database_has_lost_drops_its_devices(store, address, noticed_by):  # noqa: F811
    async with registry_on(store) as registry:
        live, drops = await registry.open(opening_facts("Ann", commands.Join(name="Ann"))), []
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


@pytest.mark.parametrize(("hours_ago", "kept"), [(70, True), (73, False)])
@in_a_loop
async def test_a_slow_game_is_kept_for_as_long_as_it_waits_and_then_as_any_room(store, hours_ago, kept):
    (entry,) = entries("Ann")
    entry = entry._replace(at=time.time() - hours_ago * HOUR)
    store.append([Append("BCDF", 0, [entry], listing=Listing({}, None, 48 * HOUR))])
    async with registry_on(store) as registry:
        await housekeeping.delete_expired(registry, Config(keep_rooms_hours=24))
        assert bool(load(store, "BCDF")) == kept


def test_codes_and_devices_run_out_and_only_a_recovery_link_keeps_their_player(store):
    for name in ("Ann", "Bo"):
        store.players.create(Player(name, name), Device(f"{name}'s phone", "", 0, 0))
    store.players.replace_sign_in_code("Ann", "link", 600)
    store.players.replace_sign_in_code("Bo", "recovery", None)
    assert [bool(store.players.of_sign_in_code("link", now)) for now in (599, 600)] == [True, False]
    store.players.note_visit("Bo's phone", 5000)
    assert [store.players.delete_expired(SECONDS_A_DEVICE_LASTS + late) for late in (0, 1, 5001)] == [0, 2, 1]
    assert store.players.of_sign_in_code("recovery", time.time()) == Player("Bo", "Bo")
    store.players.create(Player("Ann", "someone new"), Device("new", "", 0, 0))
    store.close()


@in_a_loop
async def test_a_socket_whose_sign_out_went_unheard_is_dropped_all_the_same(store):
    store.players.create(Player("Ann", "Ann"), Device("phone", "", 0, 0))
    async with registry_on(store) as registry:
        live, drops = await registry.open(opening_facts("Ann", commands.Join(name="Ann"))), []
        for device_id in ("phone", "signed out", None):
            device = watching(live, "Ann")
            device.device_id, device.on_drop = device_id, partial(drops.append, device_id)
        await housekeeping.drop_signed_out(registry)
        assert drops == ["signed out"]
