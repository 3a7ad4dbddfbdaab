"""Handing a person's seat to a new device."""

import pytest

from take6.rooms import scheduler
from take6.rooms.commands import NameHost, Remove, RequestSeat, SettleRequest, WithdrawRequest
from take6.rooms.seat_requests import MOST_REQUESTS
from take6.rooms.timers import GRACE_SECONDS, SECONDS_TO_ANSWER, SECONDS_TO_ANSWER_IF_LOCKED
from tests.rooms.helpers import RoomDriver, refused

ANN, BO, CY = range(3)


@pytest.fixture
def room():
    """A match in which a new phone has asked for Bo's seat."""
    room = RoomDriver("Ann", "Bo", "Cy").start()
    room.do("new phone", RequestSeat(member=BO))
    return room


def settling(room, key="new phone", grant=True):
    return SettleRequest(request=room.state.request_of(key).id, grant=grant)


def holder(room, member=BO):
    return room.state.members[member].key


def test_the_host_hands_over_the_seat_of_someone_offline_at_once_and_the_table_is_told(room):
    room.offline = {"Bo"}
    assert room.do("new phone", RequestSeat(member=BO)) == []
    with refused("not_a_member"):
        room.do("new phone", room.answering("Bo"))
    grant = settling(room)
    room.do("Ann", grant)
    assert room.do("Ann", grant) == []
    with refused("not_a_member"):
        room.answer("Bo")
    room.do("new phone", room.answering("Bo"))
    assert list(room.game.face_down) == [1]
    assert [(change.kind, change.name) for change in room.game.seat_changes] == [("moved", "Bo")]


def test_a_connected_person_has_time_to_object(room):
    room.wait(SECONDS_TO_ANSWER - 1).do("Ann", settling(room))
    assert holder(room.wait(GRACE_SECONDS - 1)) == "Bo"
    assert holder(room.wait(1)) == "new phone"


def test_their_objection_overrules_the_host(room):
    room.do("Ann", settling(room))
    room.do("Bo", settling(room, grant=False))
    assert (holder(room.wait(600)), room.state.requests) == ("Bo", {})


@pytest.mark.parametrize("order", [("Ann", "Bo"), ("Bo", "Ann")])
def test_with_both_answers_nobody_waits(room, order):
    room.do(order[0], settling(room))
    assert holder(room) == "Bo"
    room.do(order[1], settling(room))
    assert holder(room) == "new phone"


@pytest.mark.parametrize("offline", [set(), {"Ann", "Bo"}])
def test_silence_is_a_no_while_anyone_is_connected(room, offline):
    room.offline = offline
    assert (holder(room.wait(SECONDS_TO_ANSWER)), room.state.requests) == ("Bo", {})


def test_a_guest_answers_after_taking_over_from_a_host_who_is_offline(room):
    room.offline = {"Ann", "Bo"}
    with refused("host_only"):
        room.do("Cy", settling(room))
    room.wait(SECONDS_TO_ANSWER - 1).do("Cy", NameHost(member=CY))
    room.wait(GRACE_SECONDS + SECONDS_TO_ANSWER - 1).do("Cy", settling(room))
    assert holder(room) == "new phone"


def test_with_nobody_there_the_seat_is_given_after_a_wait_and_with_it_the_room(room):
    room.offline = {"Ann", "Bo", "Cy"}
    assert holder(room.wait(SECONDS_TO_ANSWER - 1)) == "Bo"
    assert (holder(room.wait(1)), room.host) == ("new phone", "Bo")


@pytest.mark.parametrize(("people", "seconds"), [(["Ann"], SECONDS_TO_ANSWER), (["Ann", "Bo"], 24 * 3600)])
def test_a_slow_game_waits_for_other_people_to_answer(people, seconds):
    room = RoomDriver(*people, no_hurry_hours=24)
    room.offline = set(people)
    room.do("new phone", RequestSeat(member=ANN))
    assert holder(room.wait(seconds - 1), ANN) == "Ann"
    assert holder(room.wait(1), ANN) == "new phone"


def test_a_locked_room_waits_longer_and_the_holder_can_take_back_what_no_host_gave_away():
    room = RoomDriver("Ann", "Bo", locked=True).start()
    room.offline = {"Ann", "Bo", "stranger"}
    for key in ("stranger", "accomplice"):
        before = holder(room)
        room.do(key, RequestSeat(member=BO))
        assert holder(room.wait(SECONDS_TO_ANSWER_IF_LOCKED - 1)) == before
        assert holder(room.wait(1)) == key
    room.do("Bo", RequestSeat(member=BO))
    room.do("stranger", RequestSeat(member=BO))
    assert (holder(room), room.game.seat_changes[-1].key) == ("Bo", "Bo")


def test_an_outage_gives_everyone_time_to_come_back_and_answer(room):
    room.offline = {"Ann", "Bo", "Cy"}
    room.now += 600
    room.record(scheduler.after_outage(room.state))
    assert holder(room.wait(SECONDS_TO_ANSWER - 1)) == "Bo"


def test_requests_for_one_seat_have_different_words_and_a_grant_is_for_one_of_them(room):
    room.offline = {"Bo"}
    for number in range(1, MOST_REQUESTS):
        room.do(f"phone {number}", RequestSeat(member=BO))
    assert len({request.word for request in room.state.requests.values()}) == MOST_REQUESTS
    with refused("too_many_requests"):
        room.do("one more", RequestSeat(member=BO))
    room.do("Ann", settling(room))
    assert (holder(room), room.state.requests) == ("new phone", {})


def test_whoever_held_a_hand_in_this_deal_can_ask_only_for_that_one(room):
    room.offline = {"Bo"}
    room.do("Ann", settling(room))
    with refused("held_another_hand"):
        room.do("Bo", RequestSeat(member=CY))
    assert room.do("Bo", RequestSeat(member=BO))
    assert holder(room) == "new phone"


def test_a_device_has_one_request_and_drops_it_on_joining_or_withdrawing():
    room = RoomDriver("Ann", "Bo", "Cy")
    for key in ("Di", "Ed"):
        room.do(key, RequestSeat(member=BO))
        room.do(key, RequestSeat(member=CY))
    assert [request.member for request in room.state.requests.values()] == [CY, CY]
    room.join("Di")
    room.do("Ed", WithdrawRequest())
    assert room.state.requests == {}


def test_a_request_ends_when_its_member_leaves(room):
    grant = settling(room)
    room.do("Bo", Remove(member=BO))
    assert room.do("Ann", grant) == []
