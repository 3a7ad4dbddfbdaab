from concurrent.futures import ThreadPoolExecutor

import pytest

from take6.rooms.facts import Moved
from take6.rooms.record import record_of
from tests.faults.audit import audit
from tests.faults.run import faults, run
from tests.rooms.helpers import RoomDriver


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_no_acknowledged_move_is_lost_and_every_match_finishes(tmp_path, request, database):
    cluster = request.getfixturevalue("postgres") if database == "postgresql" else None
    # Playwright keeps a loop running on the main thread, once a browser test has run in this process.
    with ThreadPoolExecutor(1) as thread:
        counts = thread.submit(run, tmp_path, cluster, kills=3 if cluster else 2, rooms=4).result()
    assert faults(counts) == {}
    assert counts["acknowledged"] > 100


def test_the_audit_finds_a_lost_move_and_an_unfinished_match():
    room = RoomDriver("Ann", "Bo").start()
    prompt, (moved,) = room.game.question_id, room.answer("Ann")
    room.play_out()

    def found(log, move):
        return faults(audit("BCDF", log, {(move.seat, prompt): move.picks}, lambda _: record_of(room.game)))

    assert found(room.log, moved) == {}
    assert found(room.log, Moved(seat=0, picks=(104,))) == {"lost": 1}
    assert found(room.log[:-1], moved) == {"lost": 1, "unfinished": 1}
