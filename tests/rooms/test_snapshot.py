from dataclasses import replace

import pytest

from take6.rooms.record import record_of
from take6.rooms.snapshot import FACTS_A_SNAPSHOT, restored, snapshot_if_due, snapshot_of
from take6.rooms.state import Room
from tests.rooms.helpers import RoomDriver
from tests.rooms.random_commands import evening

EMPTY = Room("BCDF")


def without_animation(state):
    game, last_game = (each and replace(each, animation=None) for each in (state.game, state.last_game))
    return replace(state, game=game, last_game=last_game, beats=())


def test_a_snapshot_gives_any_room_again():
    compared = 0
    for seed in range(14):
        for step, room in enumerate(evening(seed, steps=600)):
            if step % 10 == 0 and (snapshot := snapshot_if_due(room.state, -FACTS_A_SNAPSHOT)):
                again = restored(snapshot, EMPTY)
                assert again == without_animation(room.state)
                assert not room.game or record_of(again.game) == record_of(room.game)
                assert not room.game or list(again.game.face_down) == list(room.game.face_down)
                compared += bool(room.game)
    assert compared > 200


@pytest.mark.parametrize(
    "damage", [lambda text: "0" + text, lambda text: text[:-9], lambda text: text.replace("Ann", "A\ufffdn")]
)
def test_a_snapshot_of_another_release_or_a_damaged_one_is_passed_over(damage):
    assert restored(damage(snapshot_of(RoomDriver("Ann", "Bo").start().state)), EMPTY) is EMPTY


def test_another_rooms_snapshot_is_passed_over():
    assert restored(snapshot_of(RoomDriver("Ann").state), Room("XZXZ")).version == 0
