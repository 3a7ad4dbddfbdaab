"""Pacing, the turn timer, and outages."""

import pytest

from take6.rooms import facts, scheduler
from take6.rooms.commands import Configure, Pause, Skip, Start, TakeBack
from take6.rooms.pacing import CountOfThree, beats
from take6.rooms.timers import time_left
from take6.rules import Laid, Placed, Revealed, Took, TurnBegan
from tests.rooms.helpers import RoomDriver, refused

ROWS = ((1,), (2,), (3,), (4,))


@pytest.fixture
def room():
    """The prompt has just opened, with 30 seconds on the timer."""
    room = RoomDriver("Ann", "Bo", timer=30).start()
    return room.wait_until(room.game.opens_at)


def left(room):
    seconds = time_left(room.state, room.game, room.now)
    return None if seconds is None else round(seconds, 6)


def seconds_to_show(**options):
    room = RoomDriver("Ann", "Bo", **options).start()
    return room.game.opens_at - room.now


def test_the_next_prompt_opens_when_every_card_has_landed():
    room = RoomDriver("Ann", "Bo", timer=30)
    room.do("Ann", Start())
    room.record([facts.Dealt(rows=ROWS, hands=((10, 15), (12, 20)))])
    room.wait(5).answer("Ann")
    room.answer("Bo")
    shown = [beat for beat in room.state.beats if beat.seconds]
    assert [type(beat.event) for beat in shown] == [CountOfThree, Revealed, Placed, Placed]
    assert room.game.opens_at == pytest.approx(room.now + sum(beat.seconds for beat in shown))
    assert left(room) == left(room.wait_until(room.game.opens_at)) == 30


def test_an_early_answer_is_shown_after_what_is_still_showing():
    room = RoomDriver("Ann", "Bo").start()
    opens_at = room.game.opens_at
    room.answer("Ann")
    room.answer("Bo")
    assert room.game.opens_at == pytest.approx(opens_at + sum(beat.seconds for beat in room.state.beats))


def test_the_speed_and_the_servers_pace_scale_every_pause():
    normal = seconds_to_show()
    assert seconds_to_show(speed="fast") < normal < seconds_to_show(speed="relaxed")
    assert seconds_to_show(pace=2) == pytest.approx(2 * normal)
    assert seconds_to_show(pace=0) == 0


def test_a_heavy_row_and_a_trap_take_longer_to_show():
    filled = Placed(1, 6, 0, ROWS)

    def taking(cards, *before):
        (beat,) = beats((Laid(ROWS), *before, Took(0, 60, 0, cards, True)), len(before) + 1, 1.0)
        return beat

    plain, trapped = taking((1, 2, 3, 4, 6), filled, TurnBegan(1, None)), taking((1, 2, 3, 4, 6), filled)
    assert (plain.trap, trapped.trap) == (None, filled)
    assert plain.seconds < trapped.seconds
    assert plain.seconds < taking((1, 2, 3, 11, 55)).seconds


def test_someone_alone_with_bots_skips_the_animation():
    room = RoomDriver("Ann", bots=1, timer=30).start()
    room.do("Ann", Skip())
    assert room.game.opens_at == room.now
    assert room.do("Ann", Skip()) == []
    assert left(room.wait(1)) == 29


def test_nobody_skips_for_others():
    with refused("not_alone"):
        RoomDriver("Ann", "Bo").start().do("Ann", Skip())


def test_when_time_runs_out_a_bot_makes_that_one_move(room):
    room.answer("Ann")
    assert (left(room.wait(29)), room.game.waiting) == (1, (1,))
    fact, _ = room.wait(1).log[-1]
    assert (fact.kind, fact.seat, fact.auto) == ("moved", 1, True)
    assert (room.game.away, left(room)) == (frozenset(), 30)


def test_taking_back_buys_no_time(room):
    room.answer("Ann")
    room.wait(20).do("Ann", TakeBack(prompt=room.game.question_id))
    assert left(room) == 10


def test_a_timed_match_finishes_with_nobody_there():
    assert RoomDriver("Ann", "Bo", timer=5, deals=2).start().wait(3600).game.record_id


def test_a_pause_stops_the_timer_where_it_stands(room):
    room.wait(10).do("Ann", Pause(paused=True))
    assert room.do("Ann", Pause(paused=True)) == []
    assert (left(room.wait(600)), room.game.waiting) == (20, (0, 1))
    room.do("Ann", Pause(paused=False))
    assert left(room.wait(5)) == 15


@pytest.mark.parametrize("seconds", [0, 600])
def test_a_pause_lasts_into_the_next_prompt_which_gets_its_whole_time(room, seconds):
    room.wait(10).do("Ann", Pause(paused=True))
    room.answer("Ann")
    room.answer("Bo")
    room.wait(seconds).do("Ann", Pause(paused=False))
    assert left(room.wait_until(room.game.opens_at).wait(1)) == 29


def test_only_the_host_pauses_and_only_a_timer(room):
    with refused("host_only"):
        room.do("Bo", Pause(paused=True))
    assert RoomDriver("Ann", "Bo").start().do("Ann", Pause(paused=True)) == []


def test_a_new_timer_starts_afresh_and_ends_a_pause(room):
    room.wait(25).do("Ann", Pause(paused=True))
    room.do("Ann", Configure(changes={"timer": 10}))
    assert left(room.wait(1)) == 9


def test_the_timer_can_be_turned_off(room):
    room.do("Ann", Configure(changes={"timer": None}))
    assert (left(room), scheduler.due(room.state)) == (None, None)


@pytest.mark.parametrize("noticed", ["on loading", "by a late task"])
def test_an_outage_gives_everyone_their_whole_time_again(room, noticed):
    room.now += 600
    room.record(scheduler.after_outage(room.state)) if noticed == "on loading" else room.run_task()
    assert (left(room), room.game.waiting) == (30, (0, 1))


def test_an_outage_changes_nothing_where_no_timer_runs(room):
    room.do("Ann", Pause(paused=True))
    for state in (room.state, RoomDriver("Ann").state, RoomDriver("Ann", "Bo").start().state):
        assert scheduler.after_outage(state) == []
