"""A log as fact format 1 stores it. The file never changes: whatever has been stored must keep loading."""

import json
from pathlib import Path
from typing import get_args

from sqlalchemy import insert

from take6.rooms.evolve import fold
from take6.rooms.facts import GameFact, RoomFact
from take6.rooms.state import Room
from take6.storage import schema
from tests.storage.helpers import connected, load

LINES = [json.loads(line) for line in Path(__file__).with_name("format1.jsonl").read_text("utf-8").splitlines()]


def test_a_stored_log_of_every_kind_of_fact_still_gives_its_room(store, address):
    rows = [
        {"code": "BCDF", "sequence": sequence, "at": line["at"], "format": 1, "fact": json.dumps(line["fact"])}
        for sequence, line in enumerate(LINES, 1)
    ]
    with connected(address) as connection:
        connection.execute(insert(schema.rooms), {"code": "BCDF", "version": len(rows), "changed_at": 0})
        connection.execute(insert(schema.facts), rows)
    log = load(store, "BCDF")
    assert {type(fact) for fact, _ in log} == set(get_args(RoomFact | GameFact))
    for (fact, _), line in zip(log, LINES, strict=True):
        assert line["fact"].keys() <= fact.model_dump().keys(), "A stored field is no longer read"
    room = fold(Room("BCDF"), log)
    assert [member.name for member in room.game.seats] == ["Ann", "Taro", "小明"]
    assert (room.game.match.totals, room.game.record_id) == ((5, 16, 34), "record-115")
    assert (room.host, room.lineup, room.settings.timer) == (0, (0, 4, 5), 60)
