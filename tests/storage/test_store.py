"""One suite for both databases."""

import pytest
from sqlalchemy import select, update

from take6.storage import Append, FinishedMatch, StorageError
from take6.storage.schema import facts, rooms
from tests.storage.helpers import at_once, connected, entries, load

MATCH = FinishedMatch("abc", (3, 12), '{"players": ["小明", "🐮"]}\n')


def test_a_log_comes_back_in_order_after_reopening(store, address, opened):
    log = entries("小明", "🐮", "'; --", *"abcdefghij")
    assert store.append([Append("BCDF", 0, log[:2])]) == store.append([Append("BCDF", 2, log[2:])]) == [True]
    store.close()
    store = opened(address)
    assert load(store, "BCDF") == log
    assert load(store, "BCDF", 11) == log[11:]
    assert load(store, "BCDF", 13) == load(store, "XZXZ") == []


@pytest.mark.parametrize(("code", "after"), [("BCDF", 0), ("BCDF", 1), ("BCDF", 3), ("XZXZ", 1)])
def test_an_append_counts_only_at_the_end_of_a_log(store, code, after):
    store.append([Append("BCDF", 0, entries("a", "b"))])
    assert store.append([Append(code, after, entries("c"), due_at=0.0, match=MATCH)]) == [False]
    assert (load(store, "BCDF"), load(store, "XZXZ")) == (entries("a", "b"), [])
    assert (store.record(MATCH.id), store.claim_due(100, 1)) == (None, [])


def test_a_conflict_does_not_fail_its_batch(store):
    store.append([Append(code, 0, entries("a", "b")) for code in "AC"])
    batch = [Append("C", 2, entries("c")), Append("A", 1, entries("stale")), Append("B", 0, entries("new"))]
    assert store.append([*batch, Append("C", 2, entries("second"))]) == [True, False, True, False]
    assert [load(store, code) for code in "ABC"] == [entries("a", "b"), entries("new"), entries("a", "b", "c")]


def test_of_writers_who_race_for_a_place_in_a_log_exactly_one_wins(address, opened):
    stores = {name: opened(address) for name in "abc"}

    def append(name, place):
        # In opposite orders, which would deadlock if the store kept them.
        batch = [Append(code, place, entries(name)) for code in sorted("ABCD", reverse=name == "a")]
        return {each.code for each, won in zip(batch, stores[name].append(batch), strict=True) if won}

    for place in range(8):
        won = dict(zip(stores, at_once(lambda name, place=place: append(name, place), stores), strict=True))
        for code in "ABCD":
            (winner,) = (name for name in stores if code in won[name])
            assert load(stores["a"], code, place) == entries(winner)


def test_a_failed_commit_stores_nothing_and_quotes_nothing(store):
    store.append([Append("A", 0, entries("a"), match=MATCH)])
    with pytest.raises(StorageError, match="can't be written") as caught:
        store.append([Append("A", 1, entries("b")), Append("B", 0, entries("b"), match=MATCH)])
    assert not any(part in str(caught.value) for part in ("\n", "INSERT", "小明"))
    assert (load(store, "A"), load(store, "B")) == (entries("a"), [])
    assert store.append([Append("A", 1, entries("b"))]) == [True]


def test_a_finished_match_is_stored_with_its_last_fact(store):
    store.append([Append("A", 0, entries("a"), match=MATCH)])
    assert (store.record("abc"), store.record("ABC")) == (MATCH.record, None)


def test_due_work_is_leased_and_comes_round_again(store):
    store.append([Append(code, 0, entries("a"), due_at) for code, due_at in (("A", 0.0), ("B", 200), ("C", None))])
    assert store.claim_due(100, 30) == ["A"]
    assert store.claim_due(129, 30) == []
    assert store.claim_due(130, 30) == ["A"]
    store.append([Append("A", 1, entries("b"))])
    assert store.claim_due(1000, 30) == ["B"]


def test_due_work_is_given_to_one_claimant(address, opened):
    stores, codes = [opened(address) for _ in range(3)], [f"{number:04}" for number in range(50)]
    stores[0].append([Append(code, 0, entries("a"), 1.0) for code in codes])
    claims = at_once(lambda store: store.claim_due(100, 30), stores)
    assert sorted(code for claim in claims for code in claim) == codes


def test_a_claim_passes_over_a_room_that_is_being_written_so_the_two_cannot_deadlock(postgres, opened):
    address = postgres.fresh_database()
    store = opened(f"{address}?options=-c%20lock_timeout%3D10s")
    store.append([Append(code, 0, entries("a"), 1.0) for code in "AB"])
    with connected(address) as writer:
        writer.execute(select(rooms).where(rooms.c.code == "A").with_for_update())
        assert store.claim_due(100, 30) == ["B"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"format": 2}, "a newer Take 6 wrote it"), ({"fact": '{"kind": "dealt", "hands": [[77'}, "a fact is damaged")],
    ids=["newer", "damaged"],
)
def test_a_fact_that_cannot_be_read_is_a_plain_error(store, address, change, reason):
    store.append([Append("BCDF", 0, entries("a"))])
    with connected(address) as connection:
        connection.execute(update(facts).values(change))
    with pytest.raises(StorageError, match=f"^Room BCDF can't be read: {reason}[^7]*$"):
        load(store, "BCDF")


def test_a_store_outlives_a_restart_of_postgresql(postgres, opened):
    store = opened(postgres.fresh_database())
    store.append([Append("A", 0, entries("a"))])
    postgres.stop()
    try:
        with pytest.raises(StorageError):
            store.append([Append("A", 1, entries("b"))])
    finally:
        postgres.start()
    assert store.append([Append("A", 1, entries("b"))]) == [True]
