import sqlite3
from contextlib import ExitStack, closing

import pytest

from take6.records import parse_record
from take6.rooms.commands import StandIn
from take6.rooms.facts import Finished
from take6.storage import Append, Store
from tests.rooms.helpers import RoomDriver
from tests.server.helpers import gather, start, stored_log
from tests.serving import Client, Server, eventually


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_killed_server_comes_back_to_the_same_turn_with_its_chosen_cards(tmp_path, request, database):
    flags = ["--database", request.getfixturevalue("postgres").fresh_database()] if database == "postgresql" else []
    with Server(tmp_path, *flags) as server, ExitStack() as stack:
        ann, bo = start(*gather(lambda: stack.enter_context(Client(server)), ["Ann", "Bo"], bots=1))
        ann.answer()
        for player in (ann, bo):
            player.wait_until(lambda client: client.waiting["seats"] == [1])
        code, before = ann.room["code"], [(each.room, each.board, each.waiting, each.you) for each in (ann, bo)]
        assert ann.you["chosen"]
        server.kill()
        server.start()
        for player, parts in zip((ann, bo), before, strict=True):
            assert (player.enter(code).room, player.board, player.waiting, player.you) == parts
        ann.do("stand_in", seat=0)
        match = parse_record(server.get(f"api/records/{bo.play_out()}"))
        assert list(match.totals) == [player["total"] for player in bo.board["players"]]
        assert "ERROR" not in server.output


def test_overdue_work_is_taken_up_with_nobody_there_and_a_damaged_room_stops_no_other(tmp_path):
    server, room = Server(tmp_path), RoomDriver("Ann", bots=1).start()
    room.do("Ann", StandIn(seat=0))
    with closing(Store(str(server.database))) as store:
        store.append([Append(code, 0, room.log, due_at=room.now) for code in ("BCDF", "XZXZ")])
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE facts SET fact = '{' WHERE code = 'BCDF' AND sequence = 2")
    with server, Client(server) as visitor:
        eventually(lambda: isinstance(stored_log(server, "XZXZ")[-1].fact, Finished))
        assert visitor.enter("BCDF").refusals == ["room_damaged"]
        assert "Room BCDF can't be read: a fact is damaged" in server.output
