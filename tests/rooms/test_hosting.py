"""Who the host is."""

from dataclasses import replace

import pytest

from take6.rooms import scheduler
from take6.rooms.commands import AddBot, NameHost, Remove, RequestSeat, Sit, StandIn
from take6.rooms.timers import GRACE_SECONDS
from tests.rooms.helpers import RoomDriver, refused

ANN, BO, CY = range(3)


@pytest.fixture
def room():
    return RoomDriver("Ann", "Bo", "Cy")


def test_the_host_hands_over_at_once(room):
    room.do("Ann", NameHost(member=BO))
    assert room.host == "Bo"
    with refused("host_only"):
        room.do("Ann", AddBot(level="easy"))


def test_a_claim_succeeds_when_the_host_stays_silent(room):
    room.do("Bo", NameHost(member=BO))
    room.wait(GRACE_SECONDS - 1)
    assert room.do("Cy", NameHost(member=CY)) == []
    assert room.host == "Ann"
    assert (room.wait(1).host, room.state.claim) == ("Bo", None)


def test_the_host_can_object_to_a_claim(room):
    room.do("Bo", NameHost(member=BO))
    room.do("Ann", NameHost(member=ANN))
    assert room.wait(GRACE_SECONDS).host == "Ann"


def test_a_claim_ends_when_its_member_leaves(room):
    room.do("Bo", NameHost(member=BO))
    room.do("Bo", Remove(member=BO))
    assert room.wait(GRACE_SECONDS).host == "Ann"


@pytest.mark.parametrize("noticed", ["on loading", "by a late task"])
def test_an_outage_gives_the_host_the_whole_time_to_object_again(room, noticed):
    room.do("Bo", NameHost(member=BO))
    room.now += 600
    room.record(scheduler.after_outage(room.state)) if noticed == "on loading" else room.run_task()
    assert room.wait(GRACE_SECONDS - 1).host == "Ann"
    assert room.wait(1).host == "Bo"


@pytest.mark.parametrize("pace", [0, 1])
def test_a_stand_in_takes_none_of_the_hosts_time_to_object(pace):
    room = RoomDriver("Ann", "Bo", pace=pace).start().wait(60)
    room.do("Bo", StandIn(seat=0))
    room.do("Bo", NameHost(member=BO))
    assert room.wait(GRACE_SECONDS - 1).host == "Ann"
    assert room.wait(1).host == "Bo"


def test_in_a_slow_game_the_host_has_as_long_to_object_as_to_move():
    room = RoomDriver("Ann", "Bo", no_hurry_hours=24)
    room.do("Bo", NameHost(member=BO))
    assert room.wait(24 * 3600 - 1).host == "Ann"
    assert room.wait(1).host == "Bo"


def test_a_leaving_host_hands_the_room_to_someone_connected(room):
    room.offline = {"Bo"}
    room.do("Cy", Sit(seated=False))
    room.do("Ann", Remove(member=ANN))
    assert room.host == "Cy"


def test_naming_the_host_again_does_nothing(room):
    assert room.do("Ann", NameHost(member=ANN)) == room.do("Bo", NameHost(member=ANN)) == []


@pytest.mark.parametrize("member", [1, 2, 99], ids=["bot", "screen", "nobody"])
def test_only_a_person_can_be_host_or_be_asked_for(member):
    room = RoomDriver("Ann", bots=1)
    room.join("TV", "screen")
    with refused("no_such_member"):
        room.do("Ann", NameHost(member=member))
    with refused("no_such_member"):
        room.do("new phone", RequestSeat(member=member))


def test_when_the_host_leaves_someone_with_a_seat_takes_over(room):
    room.do("Bo", Sit(seated=False))
    room.do("Ann", Remove(member=ANN))
    assert room.host == "Cy"


def test_whoever_joins_an_empty_room_is_its_host():
    room = RoomDriver("Ann", bots=1)
    room.do("Ann", Remove(member=ANN))
    assert room.host is None
    room.join("Bo")
    assert room.host == "Bo"


def test_the_screen_that_opened_the_room_hosts_beside_the_first_person():
    room = RoomDriver()
    room.join("TV", "screen")
    room.join("Ann")
    room.join("other TV", "screen")
    assert room.host == "Ann"
    assert room.do("TV", AddBot(level="easy"))
    for command in (AddBot(level="easy"), NameHost(member=room.id("Ann"))):
        with refused("host_only"):
            room.do("other TV", command)


def test_a_room_plays_on_however_long_its_log_is(room):
    room.state = replace(room.state, version=10**7)
    room.join("Zed")
    assert room.start().play_out().game.record_id
