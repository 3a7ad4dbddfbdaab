"""People who walk away, leave, or come late."""

import pytest

from take6.records import parse_record
from take6.rooms.commands import Clear, ComeBack, Configure, Remove, Select, Sit, StandIn, TakeBack, TakeOver
from take6.rooms.record import record_of
from take6.rooms.timers import GRACE_SECONDS
from tests.rooms.helpers import RoomDriver, refused


@pytest.fixture
def room():
    return RoomDriver("Ann", "Bo", bots=1).start()


def test_others_may_call_a_stand_in_only_after_waiting(room):
    room.wait_until(room.game.opens_at + GRACE_SECONDS - 1)
    with refused("too_soon", name="Ann"):
        room.do("Bo", StandIn(seat=0))
    room.wait(1).do("Bo", StandIn(seat=0))
    assert room.do("Bo", StandIn(seat=0)) == []
    assert room.wait(0).game.waiting == (1,)


def test_a_stand_in_can_be_called_before_a_short_timer_runs_out():
    room = RoomDriver("Ann", "Bo", timer=10).start()
    assert room.wait_until(room.game.opens_at + 5).do("Bo", StandIn(seat=0))


def test_nobody_stands_in_for_a_person_who_has_chosen(room):
    room.answer("Ann")
    with refused("too_soon", name="Ann"):
        room.wait(600).do("Bo", StandIn(seat=0))


@pytest.mark.parametrize("seat", [-1, 2, 3], ids=["negative", "bot", "beyond"])
def test_only_a_person_needs_a_stand_in(room, seat):
    assert room.wait(600).do("Ann", StandIn(seat=seat)) == []


def test_a_spectator_calls_a_stand_in_only_as_host():
    room = RoomDriver("Ann", "Bo", "Cy")
    room.do("Ann", Sit(seated=False))
    room.start().wait(600).join("Di")
    with refused("not_seated"):
        room.do("Di", StandIn(seat=0))
    assert room.do("Ann", StandIn(seat=0))


def test_a_stand_in_plays_through_the_deals_and_the_record_says_so():
    room = RoomDriver("Ann", "Bo", deals=2).start()
    room.do("Bo", StandIn(seat=1))
    moves = [move for deal in parse_record(record_of(room.play_out().game)).deals for move in deal.moves]
    assert {move.seat for move in moves if move.auto} == {1}


def test_a_person_comes_back(room):
    room.do("Bo", StandIn(seat=1))
    room.do("Bo", ComeBack())
    assert room.do("Bo", ComeBack()) == []
    assert room.wait(600).game.waiting == (0, 1)


def test_answering_is_coming_back(room):
    room.do("Bo", StandIn(seat=1))
    room.answer("Bo")
    assert not room.game.away


def test_taking_back_a_stand_ins_card_is_coming_back(room):
    room.do("Bo", StandIn(seat=1))
    assert room.wait(60).game.waiting == (0,)
    room.do("Bo", TakeBack(prompt=room.game.question_id))
    assert room.wait(60).game.waiting == (0, 1)


def test_a_bot_finishes_the_match_of_a_person_who_leaves(room):
    room.do("Ann", Remove(member=room.id("Bo")))
    assert room.seats == room.lineup == ["Ann", "Taro", "Mochi"]
    assert parse_record(record_of(room.play_out().game)).players == ("Ann", "Taro", "Mochi")


def test_the_bot_of_a_person_who_had_stood_up_is_for_this_match_alone(room):
    room.do("Bo", Sit(seated=False))
    room.do("Bo", Remove(member=room.id("Bo")))
    assert room.seats == ["Ann", "Taro", "Mochi"]
    assert [member.name for member in room.state.members.values()] == room.lineup == ["Ann", "Mochi"]


def test_a_removed_bot_finishes_its_match_and_keeps_its_name_until_then(room):
    room.do("Ann", Remove(member=room.id("Mochi")))
    with refused("name_taken", name="Mochi"):
        room.join("Mochi")
    assert room.play_out().seats == ["Ann", "Bo", "Mochi"]
    assert room.join("Mochi")


def test_a_latecomer_plays_in_the_next_match(room):
    room.join("Cy")
    assert room.play_out().seats == ["Ann", "Bo", "Mochi"]
    assert room.start().seats == ["Ann", "Bo", "Mochi", "Cy"]


def test_a_finished_match_keeps_its_players(room):
    room.play_until(lambda game: game.match.finished).join("Cy")
    assert room.do("Cy", TakeOver(seat=2)) == []
    room.do("Bo", Remove(member=room.id("Bo")))
    assert room.play_out().seats == ["Ann", "Bo", "Mochi"]


def test_a_slow_game_offers_a_stand_in_only_after_its_time():
    room = RoomDriver("Ann", "Bo", no_hurry_hours=24).start()
    room.wait_until(room.game.opens_at + 24 * 3600 - 1)
    with refused("too_soon", name="Bo"):
        room.do("Ann", StandIn(seat=1))
    assert room.wait(1).do("Ann", StandIn(seat=1))


def test_no_hurry_and_the_turn_timer_turn_each_other_off():
    room = RoomDriver("Ann", timer=30)
    room.do("Ann", Configure(changes={"no_hurry_hours": 24}))
    assert (room.state.settings.timer, room.state.settings.no_hurry_hours) == (None, 24)
    room.do("Ann", Configure(changes={"timer": 30}))
    assert (room.state.settings.timer, room.state.settings.no_hurry_hours) == (30, None)


@pytest.mark.parametrize(("no_hurry_hours", "away"), [(None, {1}), (24, set())])
def test_playing_again_waits_for_someone_who_has_gone_only_in_a_slow_game(no_hurry_hours, away):
    room = RoomDriver("Ann", "Bo", no_hurry_hours=no_hurry_hours).start().play_out()
    room.offline = {"Bo"}
    assert room.start().game.away == away


@pytest.mark.parametrize(
    ("by_the_lobby", "offline", "away"), [(False, set(), {1}), (True, {"Bo"}, {1}), (True, set(), set())]
)
def test_a_stand_in_stays_for_the_next_match_unless_its_player_is_in_the_lobby(room, by_the_lobby, offline, away):
    room.do("Bo", StandIn(seat=1))
    room.play_out().offline = offline
    if by_the_lobby:
        room.do("Ann", Clear())
    assert room.start().game.away == away


@pytest.mark.parametrize("last_selection", ["the highest card", "nothing"])
def test_when_time_runs_out_what_is_selected_is_played(last_selection):
    room = RoomDriver("Ann", "Bo", "Cy", timer=30).start()
    highest, prompt = room.game.match.hands[0][-1], room.game.prompt_id(0)
    room.do("Ann", Select(prompt=prompt, picks=[highest]))
    if last_selection == "nothing":
        room.do("Ann", Select(prompt=prompt, picks=None))
    (moved,) = room.run_task()
    assert moved.auto if last_selection == "nothing" else (moved.picks, moved.auto) == ((highest,), False)


def test_when_time_runs_out_on_ending_the_turn_no_second_card_is_played():
    room = RoomDriver("Ann", "Bo", timer=30, turns="hand").start()
    room.play_until(lambda game: 0 in game.prompts and game.prompts[0].kind == "play" and not game.prompts[0].least)
    room.do("Ann", Select(prompt=room.game.prompt_id(0), picks=[]))
    (moved,) = room.run_task()
    assert (moved.picks, moved.auto) == ((), False)


def test_someone_who_comes_back_for_the_results_plays_the_next_match_themselves(room):
    room.do("Bo", StandIn(seat=1))
    room.play_out().do("Bo", ComeBack())
    assert room.start().game.away == set()


def test_a_slow_game_that_starts_from_the_lobby_waits_for_someone_who_had_a_stand_in():
    room = RoomDriver("Ann", "Bo").start()
    room.do("Bo", StandIn(seat=1))
    room.play_out().offline = {"Bo"}
    room.do("Ann", Clear())
    room.do("Ann", Configure(changes={"no_hurry_hours": 24}))
    assert room.start().game.away == set()


def test_a_new_bot_is_named_like_none_in_the_standings():
    room = RoomDriver("Ann", "Bo", bots=1).start().play_out()
    room.do("Ann", Remove(member=room.id("Mochi")))
    room.start().do("Bo", Remove(member=room.id("Bo")))
    assert room.seats == ["Ann", "Taro"]
