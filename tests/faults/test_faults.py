from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from take6.rooms.facts import Moved, Reviewed
from take6.rooms.record import record_of
from take6.storage import Store
from tests.faults.audit import Receipt, audit_history, audit_moves, audit_reviews
from tests.faults.run import faults, run
from tests.rooms.helpers import RoomDriver
from tests.storage.dumps import restore
from tests.storage.helpers import connected, load


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_no_acknowledged_move_is_lost_and_every_match_finishes_and_is_listed(tmp_path, request, database):
    """Without the reviews, which need the compiler."""
    cluster = request.getfixturevalue("postgres") if database == "postgresql" else None
    # Playwright keeps a loop running on the main thread, once a browser test has run in this process.
    with ThreadPoolExecutor(1) as thread:
        counts = thread.submit(run, tmp_path, cluster, kills=3 if cluster else 2, rooms=5, reviews=False).result()
    assert faults(counts) == {}
    assert counts["acknowledged"] > 100
    assert counts["time-outs"] >= 1
    assert counts["linked devices"] >= 5
    assert counts["in histories"] == 4 * counts["matches"]


def audited(room, log, prompt, picks, at):
    """With one receipt, which is the first seat's."""
    return audit_moves("BCDF", log, {(0, prompt): Receipt(picks, at)}, lambda _: record_of(room.game))


def test_the_audit_finds_a_lost_move_and_an_unfinished_match():
    room = RoomDriver("Ann", "Bo").start()
    prompt, (moved,), at = room.game.question_id, room.answer("Ann"), room.now
    room.play_out()
    assert +audited(room, room.log, prompt, moved.picks, at) == {"matches": 1, "acknowledged": 1}
    assert faults(audited(room, room.log, prompt, (104,), at)) == {"lost": 1}
    assert faults(audited(room, room.log[:-1], prompt, moved.picks, at)) == {"lost": 1, "unfinished": 1}
    made_again_later = audited(room, room.log, prompt, moved.picks, at - 1)
    assert faults(made_again_later) == {"lost": 1}


def test_the_audit_tells_a_late_answer_from_one_that_was_lost_and_timed_out():
    room = RoomDriver("Ann", "Bo", timer=5).start()
    prompt, _ = room.game.question_id, room.answer("Bo")
    (moved,), at = room.run_task(), room.now
    room.play_out()
    late = audited(room, room.log, prompt, moved.picks, at + 1)
    assert +late == {"matches": 1, "time-outs": 1, "late answers": 1}
    assert faults(audited(room, room.log, prompt, moved.picks, at - 1)) == {"lost": 1}


@pytest.mark.parametrize("timer", [5, None])
def test_the_audit_finds_a_time_out_that_came_early(timer):
    room = RoomDriver("Ann", "Bo", timer=timer).start().wait(4)
    prompt, picks = room.game.question_id, tuple(room.answering("Ann").picks)
    room.record([Moved(seat=0, picks=picks, auto=True)])
    room.play_out()
    assert faults(audited(room, room.log, prompt, picks, room.now)) == {"early time-outs": 1}


def test_the_audit_finds_a_history_that_lacks_a_match_or_has_one_too_many():
    room = RoomDriver("Ann", "Bo").start().play_out()
    match = room.game.record_id
    assert [faults(audit_history(room.log, ids)) for ids in ([match], [], [match, match], [match, "other"])] == [
        {},
        {"not listed": 1},
        {"wrongly listed": 1},
        {"wrongly listed": 1},
    ]


@pytest.fixture
def reviewed(tmp_path):
    """The log of a room with one reviewed match, and a connection to its database."""
    address = str(tmp_path / "take6.sqlite3")
    restore(5, address)
    with closing(Store(address)) as store:
        log = load(store, "BKZS")
    with connected(address) as connection:
        yield log, connection


def test_the_audit_finds_a_review_that_its_room_counted_twice_or_never(reviewed):
    log, connection = reviewed
    (told,) = (entry for entry in log if isinstance(entry.fact, Reviewed))
    assert +audit_reviews(log, connection) == {"reviews done": 1}
    assert faults(audit_reviews([*log, told], connection)) == {"counted twice": 1}
    assert faults(audit_reviews([entry for entry in log if entry != told], connection)) == {"broken reviews": 1}
    connection.execute(text("UPDATE review_queue SET waiting_since = 1"))
    assert +audit_reviews([*log, told], connection) == {"reviews waiting": 1, "counted twice": 1}


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM reviews WHERE seat = 1",
        "DELETE FROM mistakes WHERE move = 28",
        "DELETE FROM participants WHERE seat = 1",
        "UPDATE participants SET choices = NULL WHERE seat = 1",
        "UPDATE participants SET lost = 2 * lost",
    ],
)
def test_the_audit_finds_a_review_that_is_not_whole(reviewed, damage):
    log, connection = reviewed
    connection.execute(text(damage))
    assert faults(audit_reviews(log, connection)) == {"broken reviews": 1}
