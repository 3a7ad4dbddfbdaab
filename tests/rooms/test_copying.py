import dataclasses

from take6.rooms.copying import replace
from tests.rooms.helpers import RoomDriver


def test_a_copy_is_that_of_the_standard_library_and_keeps_nothing_cached():
    game = RoomDriver("Ann", "Bo").start().game
    assert game.waiting == (0, 1)
    face_down = {0: game.prompts[0].options[0]}
    copy = replace(game, face_down=face_down)
    assert copy == dataclasses.replace(game, face_down=face_down)
    assert (copy.waiting, game.waiting, game.face_down) == ((1,), (0, 1), {})
