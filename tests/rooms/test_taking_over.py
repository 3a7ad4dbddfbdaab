"""A person takes a bot's seat in a running match."""

import pytest

from take6.rooms.commands import GrantTakeOver, Remove, Sit, TakeOver
from tests.rooms.helpers import RoomDriver, refused


@pytest.fixture
def room():
    return RoomDriver("Ann", "Bo", bots=2, deals=2).start()


def granting(room, name, seat):
    return GrantTakeOver(member=room.id(name), seat=seat)


def come_back(room, name):
    room.do(name, Remove(member=room.id(name)))
    room.join(name, "watch")


@pytest.mark.parametrize("purpose", ["play", "watch"])
def test_with_the_hosts_yes_a_latecomer_gets_the_hand_and_the_table_is_told(room, purpose):
    hand = room.game.match.hands[3]
    room.join("Cy", purpose)
    room.do("Cy", TakeOver(seat=3))
    assert (room.do("Cy", TakeOver(seat=3)), room.seat("Cy")) == ([], None)
    with refused("host_only"):
        room.do("Bo", granting(room, "Cy", 3))
    room.do("Ann", granting(room, "Cy", 3))
    assert room.seats == room.lineup == ["Ann", "Bo", "Mochi", "Cy"]
    assert room.wait(600).game.prompts[3].choices == hand
    assert [change[1:] for change in room.game.seat_changes] == [("taken", "Cy", "Cy", "Taro")]
    assert {past.member.name for past in room.play_out().state.standings.values()} == {"Ann", "Bo", "Mochi", "Cy"}


def test_without_it_they_get_the_seat_for_the_next_deal(room):
    room.join("Cy")
    room.do("Cy", TakeOver(seat=2))
    assert room.play_until(lambda game: game.between_deals).seat("Cy") is None
    assert room.wait(0).seat("Cy") == 2
    assert room.play_until(lambda game: not game.between_deals).game.seat_changes[0].name == "Cy"


def test_between_deals_a_seat_is_free_at_once(room):
    room.play_until(lambda game: game.between_deals).join("Cy")
    room.do("Cy", TakeOver(seat=3))
    assert room.seat("Cy") == 3


def test_a_seat_is_kept_for_one_newcomer_until_they_give_it_up(room):
    for name in ("Cy", "Di"):
        room.join(name)
    room.do("Cy", TakeOver(seat=2))
    with refused("seat_wanted"):
        room.do("Di", TakeOver(seat=2))
    room.do("Cy", TakeOver(seat=None))
    room.do("Di", TakeOver(seat=2))
    assert room.do("Ann", granting(room, "Cy", 2)) == []
    assert room.game.wanted_seats == {room.id("Di"): 2}


@pytest.mark.parametrize("name", ["Ann", "Bo"])
def test_whoever_held_a_hand_in_this_deal_returns_only_to_it(room, name):
    own = room.seat(name)
    come_back(room, name)
    room.do(name, TakeOver(seat=2))
    with refused("held_another_hand"):
        room.do(room.host, granting(room, name, 2))
    room.do(name, TakeOver(seat=own))
    assert room.seat(name) == own


def test_alone_with_bots_too():
    room = RoomDriver("Ann", bots=2).start()
    come_back(room, "Ann")
    room.do("Ann", TakeOver(seat=1))
    assert room.seat("Ann") is None


def test_at_a_full_table_a_latecomer_costs_one_bot():
    room = RoomDriver("Ann", bots=9).start()
    room.join("Bo")
    room.do("Bo", TakeOver(seat=1))
    room.do("Ann", granting(room, "Bo", 1))
    assert room.lineup == room.seats


def test_a_latecomer_never_looks_like_another_seat(room):
    room.do("Bo", Sit(seated=False))
    room.join("Cy")
    room.do("Cy", TakeOver(seat=2))
    room.do("Ann", granting(room, "Cy", 2))
    assert (room.seat("Cy"), len({member.look for member in room.game.seats})) == (2, 4)


@pytest.mark.parametrize(("purpose", "seat"), [("play", 1), ("play", -1), ("play", 4), ("screen", 2)])
def test_only_a_bots_seat_can_be_taken_over_and_only_by_a_person(room, purpose, seat):
    room.join("Cy", purpose)
    with refused("not_a_bot"):
        room.do("Cy", TakeOver(seat=seat))
