"""One damaged row outside the logs fails no list, no deletion and no other match's review."""

import pytest
from sqlalchemy import update

from take6.rooms.listing import listing_of
from take6.rooms.record import Participant
from take6.storage import Append, FinishedMatch, schema
from tests.rooms.helpers import RoomDriver
from tests.storage.helpers import connected

PEOPLE = [Participant(name, seat, True, [(0, seat)], []) for seat, name in enumerate(("Ann", "Bo"))]


@pytest.fixture
def damage(store, address):
    """Fills the store with two rooms that have a match each, and then spoils a column of the one called B."""

    def spoil(column, key, value='{"Ann": [77'):
        with connected(address) as connection:
            connection.execute(update(column.table).where(key == "B").values({column: value}))

    room = RoomDriver("Ann", "Bo")
    for name in "AB":
        match = FinishedMatch(name, (1, 2), '{"players": ["Ann", "Bo"]}', PEOPLE)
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


def test_a_damaged_match_does_not_block_the_review_queue(store, damage):
    damage(schema.participants.c.moves, schema.participants.c.match)
    leased = [store.reviews.lease("owner", 1) for _ in range(2)]
    assert {match.id: len(match.participants) for match in leased} == {"A": 2, "B": 0}


def test_a_damaged_review_counts_as_missing(store, damage):
    for _ in range(2):
        store.reviews.save(store.reviews.lease("owner", 1), 0, 0, "[]")
    damage(schema.reviews.c.decisions, schema.reviews.c.match, b"damaged")
    assert [store.reviews.decisions(match, 0, 0) for match in "AB"] == ["[]", None]
