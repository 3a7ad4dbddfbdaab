"""Logs as fact format 1 stores them. The files never change: whatever has been stored must keep loading."""

import json
from pathlib import Path
from typing import get_args

from sqlalchemy import insert

from take6.rooms.evolve import fold
from take6.rooms.facts import GameFact, RoomFact
from take6.rooms.state import Room
from take6.storage import schema
from tests.storage.helpers import connected, load


def lines_of(name):
    return [json.loads(line) for line in Path(__file__).with_name(name).read_text("utf-8").splitlines()]


def loaded(name, store, address):
    lines = lines_of(name)
    rows = [
        {"code": "BCDF", "sequence": sequence, "at": line["at"], "format": 1, "fact": json.dumps(line["fact"])}
        for sequence, line in enumerate(lines, 1)
    ]
    with connected(address) as connection:
        connection.execute(insert(schema.rooms), {"code": "BCDF", "version": len(rows), "changed_at": 0})
        connection.execute(insert(schema.facts), rows)
    log = load(store, "BCDF")
    for (fact, _), line in zip(log, lines, strict=True):
        assert line["fact"].keys() <= fact.model_dump().keys(), "A stored field is no longer read"
    return fold(Room("BCDF"), log)


def test_together_the_logs_hold_every_kind_of_fact():
    stored = {
        line["fact"]["kind"] for path in Path(__file__).parent.glob("format1*.jsonl") for line in lines_of(path.name)
    }
    assert stored == {fact.model_fields["kind"].default for fact in get_args(RoomFact | GameFact)}


def test_a_daily_deal_with_its_review_still_gives_its_room(store, address):
    room = loaded("format1_daily.jsonl", store, address)
    assert (room.daily, room.unreviewed, room.standings["Ann"].performance.luck) == (
        20817,
        set(),
        -1.5,
    )


def test_a_log_in_which_the_clock_was_set_back_still_gives_its_room(store, address):
    assert loaded("format1_clock.jsonl", store, address).claim.at == 1420


def test_a_log_with_players_still_gives_its_room(store, address):
    room = loaded("format1_players.jsonl", store, address)
    assert [(member.name, member.key) for member in room.game.seats] == [
        ("Annie", "player"),
        ("Bo", "phone"),
        ("Cy", "Cy"),
    ]
    assert [credit[:3] for credit in room.game.credited] == [("player", 0, True)]
    assert ([change.kind for change in room.game.seat_changes], room.settings.no_hurry_hours) == (
        ["moved", "taken"],
        24,
    )


def test_a_log_of_the_first_release_still_gives_its_room(store, address):
    room = loaded("format1.jsonl", store, address)
    assert [member.name for member in room.game.seats] == ["Ann", "Taro", "小明"]
    assert (room.game.match.totals, room.game.record_id) == ((5, 16, 34), "record-115")
    assert (room.host, room.lineup, room.settings.timer) == (0, (0, 4, 5), 60)
