"""Who someone is, and which moves were theirs."""

import pytest

from take6.rooms.commands import Remove, RequestSeat, SettleRequest, StandIn
from take6.rooms.decide_game import note_hint
from take6.rooms.identity import forget, identify, rename
from take6.rooms.record import participants_of
from tests.rooms.helpers import RoomDriver


@pytest.fixture
def room():
    return RoomDriver("Ann", "Bo").start()


def test_a_seat_its_moves_and_its_standing_follow_a_new_key(room):
    room.play_out().start().answer("Bo")
    room.record(list(identify(room.state, "Bo", "player")))
    assert ("Bo" in room.state.known_keys(), room.game.seat_changes) == (False, ())
    room.play_out()
    assert [(each.key, each.moves[0]) for each in participants_of(room.game)] == [("Ann", (0, 1)), ("player", (0, 0))]
    assert {key: row.matches for key, row in room.state.standings.items()} == {"Ann": 2, "player": 2}


def test_two_members_who_are_one_person_become_the_one_with_a_hand(room):
    room.join("Laptop", "watch")
    room.record(list(identify(room.state, "Bo", "Laptop")))
    assert [(person.name, person.key) for person in room.state.people] == [("Ann", "Ann"), ("Bo", "Laptop")]


def test_two_hands_of_a_deal_and_screens_are_never_merged(room):
    room.join("TV", "screen")
    assert list(identify(room.state, "Bo", "Ann")) == list(identify(room.state, "TV", "Cy")) == []


def test_a_request_ends_when_its_device_turns_out_to_be_the_holders(room):
    room.do("laptop", RequestSeat(member=1))
    room.record(list(identify(room.state, "laptop", "Bo")))
    assert room.state.requests == {}


def test_a_new_name_shows_unless_it_looks_like_anothers(room):
    assert list(rename(room.state, "Bo", "ANN")) == []
    room.record(list(rename(room.state, "Bo", "Bob")))
    assert room.seats == room.lineup == ["Ann", "Bob"]


def test_someone_who_is_forgotten_leaves_no_name(room):
    room.play_out().record(list(forget(room.state, "Bo", room.online)))
    assert (room.seats, list(room.state.standings), room.lineup) == (["Ann", "?"], ["Ann"], ["Ann"])


def test_moves_are_credited_to_whoever_made_them_and_a_stand_ins_to_nobody(room):
    room.record(note_hint(room.state, 1, room.game.prompt_id(1)))
    room.play_until(lambda game: game.match.view().turn == 2)
    room.do("new phone", RequestSeat(member=1))
    for name in ("Ann", "Bo"):
        room.do(name, SettleRequest(request=room.state.request_of("new phone").id, grant=True))
    room.do("Ann", StandIn(seat=0))
    moves = room.play_out().game.match.deals[0].moves
    forced = max(place for place, move in enumerate(moves) if move.seat == 1 and move.kind == "play")
    ann, phone, bo = participants_of(room.game)
    assert [(each.key, each.seat, each.to_the_end) for each in (ann, phone, bo)] == [
        ("Ann", 0, True),
        ("new phone", 1, True),
        ("Bo", 1, False),
    ]
    assert ann.moves == [(0, place) for place, move in enumerate(moves[: bo.moves[-1][1] + 2]) if move.seat == 0]
    assert [place for _, place in bo.moves + phone.moves] == [
        n for n, move in enumerate(moves) if move.seat == 1 and n != forced
    ]
    assert (ann.hinted, bo.hinted, phone.hinted) == ([], bo.moves[:1], [])


def test_someone_who_left_before_moving_took_no_part(room):
    room.do("Bo", Remove(member=1))
    assert [each.key for each in participants_of(room.play_out().game)] == ["Ann"]
