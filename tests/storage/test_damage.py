"""One damaged row outside the logs fails no list, no deletion, no other room and no other match's review."""

import pytest
from sqlalchemy import update

from take6.rooms.listing import listing_of
from take6.rooms.record import Participant
from take6.storage import Append, DamagedLogError, FinishedMatch, schema
from tests.rooms.helpers import RoomDriver
from tests.storage.helpers import connected, entries

PEOPLE = [Participant(name, seat, True, [(0, seat)], []) for seat, name in enumerate(("Ann", "Bo"))]


@pytest.fixture
def damage(store, address):
    """Fills the store with two rooms that have a match each, and then spoils a column of the one called B."""

    def spoil(column, key, value='{"Ann": [77'):
        with connected(address) as connection:
            connection.execute(update(column.table).where(key == "B").values({column: value}))

    room = RoomDriver("Ann", "Bo")
    for name in "AB":
        match = FinishedMatch(name, (1, 2), '{"rules": {}, "players": ["Ann", "Bo"]}', PEOPLE)
        store.append([Append(name, 0, room.log, match=match, listing=listing_of(room.state))])
    return spoil


def test_a_list_of_rooms_leaves_out_the_damaged_one(store, damage, caplog):
    damage(schema.rooms.c.summary, schema.rooms.c.code)
    assert [room.code for room in store.games.open_rooms(["Ann"])] == ["A"]
    assert caplog.messages == ["What is stored of the room B is damaged, and is left out"]


def test_a_damaged_record_is_left_out_of_a_history_and_does_not_stop_its_deletion(store, damage):
    damage(schema.matches.c.record, schema.matches.c.id)
    assert [match.id for match in store.games.matches(["Ann"], None, 10)] == ["A"]
    assert store.games.erase_some(["Ann"]) == 2
    assert ("Ann" in store.record("A"), store.record("B")) == (False, None)


@pytest.mark.parametrize("record", ["{", "[]", '{"rules": {"variants": ["expart"]}, "players": []}'])
def test_a_page_of_matches_is_filled_from_behind_a_damaged_one(store, damage, record):
    damage(schema.matches.c.record, schema.matches.c.id, record)
    assert [match.id for match in store.games.matches(["Ann"], None, 1)] == ["A"]


def test_a_damaged_record_leaves_out_only_the_rival_whom_it_names(store, damage):
    assert [rival.name for rival in store.progress.rivals(["Ann"])] == ["Bo"]
    with_cy = [PEOPLE[0], Participant("Cy", 1, True, [(0, 1)], [])]
    store.append([Append("C", 0, entries("a"), match=FinishedMatch("C", (1, 2), "{", with_cy))])
    assert [rival.name for rival in store.progress.rivals(["Ann"])] == ["Bo"]


@pytest.mark.parametrize("version", [1, "many"])
def test_a_wrong_count_of_facts_fails_only_its_own_room(store, address, damage, version):
    if version == "many" and "postgresql" in address:
        pytest.skip("PostgreSQL keeps a column to its type")
    damage(schema.rooms.c.version, schema.rooms.c.code, version)
    sound, damaged = store.read([("A", 0), ("B", 0)])
    assert isinstance(damaged, DamagedLogError)
    assert store.versions(["A", "B"])["A"] == len(sound)
    assert store.append([Append("A", len(sound), entries("a")), Append("B", len(sound), entries("b"))]) == [True, False]


def test_a_damaged_match_does_not_block_the_review_queue(store, damage):
    damage(schema.participants.c.moves, schema.participants.c.match)
    leased = [store.reviews.lease("owner", 1) for _ in range(2)]
    assert {match.id: len(match.participants) for match in leased} == {"A": 2, "B": 0}


def test_a_damaged_review_counts_as_missing(store, damage):
    for _ in range(2):
        store.reviews.save(store.reviews.lease("owner", 1), 0, 0, "[]")
    damage(schema.reviews.c.decisions, schema.reviews.c.match, b"damaged")
    assert [store.reviews.decisions(match, 0, 0) for match in "AB"] == ["[]", None]
