"""Answering prompts, and what a room does by itself."""

import pytest

from take6.records import parse_record
from take6.rooms import facts, scheduler
from take6.rooms.commands import Answer, Clear, Queue, Start, TakeBack
from take6.rooms.record import record_of
from take6.rules import Revealed
from tests.rooms.helpers import NAMES, RoomDriver, refused


@pytest.fixture
def room():
    return RoomDriver("Ann", "Bo", "Cy").start()


def test_choices_made_at_once_all_count_and_the_turn_resolves_once():
    room = RoomDriver(*NAMES).start()
    answers = {name: room.answering(name) for name in NAMES}
    for name in reversed(NAMES):
        assert room.do(name, answers[name])
    (reveal,) = (event for event in room.game.match.view().events if isinstance(event, Revealed))
    assert reveal.cards == tuple(tuple(answer.picks) for answer in answers.values())


def test_the_engine_hears_of_no_choice_before_the_last(room):
    match = room.game.match
    room.answer("Ann")
    room.answer("Cy")
    assert (room.game.match, room.game.waiting, room.state.beats) == (match, (1,), ())


def test_a_repeated_answer_does_nothing_now_or_in_the_next_turn(room):
    first, second = (room.answering("Ann", card) for card in room.game.match.hands[0][:2])
    room.do("Ann", first)
    assert room.do("Ann", first) == room.do("Ann", second) == []
    room.play_until(lambda game: game.match.view().turn == 1)
    assert room.do("Ann", first) == room.do("Ann", second) == []


def test_an_answer_from_the_match_before_does_nothing(room):
    answer = room.answering("Ann")
    room.do("Ann", Clear())
    assert room.do("Ann", answer) == []
    assert room.start().do("Ann", answer) == []


def test_an_illegal_answer_is_refused(room):
    own, others = room.game.match.hands[:2]
    for picks in ([], [others[0]], [own[0], own[0]], [own[0], own[1]], [-1]):
        with refused("illegal_move"):
            room.do("Ann", Answer(prompt=room.game.question_id, picks=picks))


def test_a_spectator_has_no_move(room):
    room.join("Di")
    with refused("not_seated"):
        room.do("Di", room.answering("Ann"))


def test_taking_back_opens_a_new_prompt_for_that_seat_alone(room):
    slip, others = room.answering("Ann"), room.answering("Bo")
    back = TakeBack(prompt=slip.prompt)
    assert room.do("Ann", back) == []
    room.do("Ann", slip)
    room.do("Ann", back)
    assert room.do("Ann", slip) == []
    better = room.game.match.hands[0][-1]
    room.answer("Ann", better)
    assert room.do("Ann", back) == []
    assert room.do("Bo", others)
    assert room.game.face_down[0].picks == (better,)


def test_a_revealed_card_stays_played(room):
    back = TakeBack(prompt=room.game.question_id)
    room.play_until(lambda game: game.match.view().turn == 1).answer("Ann")
    assert room.do("Ann", back) == []


def test_an_untimed_room_waits_for_people(room):
    assert scheduler.due(room.state) is None


def test_bots_move_one_after_another_once_the_prompt_has_opened():
    room = RoomDriver("Ann", bots=3).start()
    opens_at = room.game.opens_at
    room.wait(60)
    moves = room.log[-3:]
    assert [(fact.seat, fact.auto) for fact, _ in moves] == [(1, True), (2, True), (3, True)]
    assert opens_at < moves[0].at < moves[1].at < moves[2].at


@pytest.mark.parametrize(("turns", "last"), [("base", 9), ("speed", 6)])
def test_the_last_cards_play_themselves(turns, last):
    room = RoomDriver("Ann", "Bo", turns=turns).start().play_until(lambda game: game.match.view().turn == last)
    assert room.wait(60).game.match.hands == ((), ())


def test_the_next_deal_waits_until_every_person_goes_on():
    room = RoomDriver("Ann", "Bo", bots=1, deals=2).start().play_until(lambda game: game.between_deals)
    assert room.wait(600).game.waiting == (0, 1)
    assert room.answer("Bo") == [facts.Readied(seat=1)]
    assert room.answer("Bo") == []
    assert room.wait(600).game.waiting == (0,)
    room.answer("Ann")
    assert room.wait(0).game.match.view().deal == 1


def test_queued_cards_are_drafted_in_order_unless_they_have_gone():
    room = RoomDriver("Ann", "Bo", dealing="logic").start()
    queue = Queue(cards=[7, 7, 200, 9, 3])
    assert room.do("Bo", queue) == [facts.Queued(seat=1, cards=(7, 9, 3))]
    assert room.do("Bo", queue) == []
    room.answer("Ann", 7)
    assert room.wait(60).game.match.hands[1] == (9,)
    room.answer("Ann", 3)
    assert room.wait(60).game.waiting == (1,)


def test_a_queue_is_for_one_draft():
    room = RoomDriver("Ann", "Bo", dealing="logic", deals=2).start()
    room.do("Bo", Queue(cards=[24]))
    room.play_until(lambda game: game.match.view().deal == 1)
    assert (room.wait(60).game.waiting, room.game.match.hands) == ((1,), ((), ()))


def test_a_task_that_the_room_has_outrun_brings_nothing():
    room = RoomDriver("Ann", bots=1).start()
    scheduled = scheduler.due(room.state)
    move = room.outcome(scheduled.task)
    assert scheduler.complete(room.state, scheduled.task, move, scheduled.at - 0.1) == []
    room.run_task()
    assert scheduler.complete(room.state, scheduled.task, move, room.now) == []


def test_the_record_replays_to_the_match_and_a_bots_own_moves_are_not_automatic():
    room = RoomDriver("Ann", bots=2, deals=2).start().play_out()
    replayed = parse_record(record_of(room.game))
    assert (replayed.totals, replayed.finished) == (room.game.match.totals, True)
    assert not any(move.auto for deal in replayed.deals for move in deal.moves)
    assert scheduler.due(room.state) is None


def test_the_forced_moves_of_a_turn_are_made_together():
    room = RoomDriver("Ann", "Bo", dealing="base")
    room.do("Ann", Start())
    room.record([facts.Dealt(rows=((10,), (20,), (30,), (40,)), hands=((11,), (21,)))])
    due = scheduler.due(room.state)
    made = scheduler.complete(room.state, due.task, None, due.at)
    assert made == [facts.Moved(seat=0, picks=(11,)), facts.Moved(seat=1, picks=(21,))]
