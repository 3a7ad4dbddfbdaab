"""A database of schema 2 with matches in play. The dump never changes: every later release must carry on from it."""

import sqlite3
from contextlib import closing

import pytest

from take6.records import parse_record
from take6.storage import StorageError, Store
from tests.forked import ForkedServer
from tests.server.browsers import Browser
from tests.serving import Client
from tests.storage.dumps import engine_of, migrate, restore

ANN, BO = "a" * 32, "b" * 32
IN_PLAY = {"BCDF": "play", "CDFH": "draft", "DFHJ": "row", "FHJK": "ready", "HJKM": "keep"}


@pytest.fixture
def server(address, tmp_path):
    """Not yet started."""
    restore(2, address)
    return ForkedServer(tmp_path, database=address)


def test_its_matches_are_played_to_their_end_and_its_record_is_served(server):
    with server:
        assert parse_record(server.get("api/records/filed")).finished
        for code, question in IN_PLAY.items():
            with Client(server, ANN) as ann, Client(server, BO) as bo:
                assert (ann.enter(code).waiting["kind"], bo.enter(code).you["seat"]) == (question, 1)
                assert bool(ann.you["chosen"]) == (question == "play")
                bo.do("stand_in", seat=1)
                assert parse_record(server.get(f"api/records/{ann.play_out()}")).players[:2] == ("Ann", "小明")
        assert "ERROR" not in server.output


def test_the_matches_of_schema_3_get_their_results_and_wait_for_their_reviews(server, address):
    with engine_of(address).begin() as connection:
        migrate(connection, 3)
        connection.exec_driver_sql("INSERT INTO participants VALUES ('filed', 'ann', 1, 5, true, '[[0, 1]]', '[]')")
    with closing(Store(address)) as store:
        match = parse_record(store.record("filed"))
        assert store.progress.totals(["ann"]) == (1, 1 in match.winners, len(match.deals), match.totals[1])
        assert store.reviews.lease("me", 1).participants == [("ann", 1, True, [(0, 1)], [])]


def test_a_browser_hands_over_its_seats_and_recent_matches(server):
    with server, Browser(server) as ann, Browser(server) as laptop, Client(server, BO) as bo:
        kept = {"tokens": dict.fromkeys([*IN_PLAY, "XZXZ"], ANN), "seats": {"filed": 0, "deleted": 0}}
        for _ in range(2):
            ann.register(None).call("POST", "me/import", kept)
        laptop.sign_in(ann.link_code())
        assert (sorted(laptop.codes), laptop.history) == (list(IN_PLAY), ["filed"])
        assert [room["your_turn"] for room in laptop.get("me/rooms") if room["code"] == "BCDF"] == [False]
        bo.enter("BCDF").do("stand_in", seat=1)
        assert [laptop.tab().enter("BCDF").play_out(), "filed"] == ann.history
        record = server.get("api/records/filed")
        ann.call("DELETE", "me")
        assert server.get("api/records/filed") == record


def test_a_seat_token_opens_its_seat_and_brings_the_match_that_ended_meanwhile(server):
    with server, Browser(server) as bo, Client(server, ANN) as ann:
        with Client(server, BO) as old_page:
            old_page.enter("BCDF").do("stand_in", seat=1)
        record = ann.enter("BCDF").play_out()
        assert bo.register(None).tab(BO).enter("BCDF").you["last_match"] == {"record": record, "seat": 1}
        assert (bo.codes, bo.history) == (["BCDF"], [record])


def test_as_a_newer_releases_it_is_refused_byte_for_byte(tmp_path):
    path = tmp_path / "take6.sqlite3"
    restore(2, str(path))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="a newer Take 6"):
        Store(str(path))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])
