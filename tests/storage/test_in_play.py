"""A database of schema 2 with matches in play. The dump never changes: every later release must carry on from it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from take6.records import parse_record
from take6.storage import StorageError, Store
from tests.forked import ForkedServer
from tests.serving import Client

DUMP = Path(__file__).with_name("schema2.sql")
ANN, BO = "a" * 32, "b" * 32
IN_PLAY = {"BCDF": "play", "CDFH": "draft", "DFHJ": "row", "FHJK": "ready", "HJKM": "keep"}


def restored(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(DUMP.read_text("utf-8"))


def test_its_matches_are_played_to_their_end_and_its_record_is_served(tmp_path):
    server = ForkedServer(tmp_path)
    restored(server.database)
    with server:
        assert parse_record(server.get("api/records/filed")).finished
        for code, question in IN_PLAY.items():
            with Client(server, ANN) as ann, Client(server, BO) as bo:
                assert (ann.enter(code).waiting["kind"], bo.enter(code).you["seat"]) == (question, 1)
                assert bool(ann.you["chosen"]) == (question == "play")
                bo.do("stand_in", seat=1)
                assert parse_record(server.get(f"api/records/{ann.play_out()}")).players[:2] == ("Ann", "小明")
        assert "ERROR" not in server.output


def test_as_a_newer_releases_it_is_refused_byte_for_byte(tmp_path):
    path = tmp_path / "take6.sqlite3"
    restored(path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="a newer Take 6"):
        Store(str(path))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])
