"""What devices are told, without sockets."""

import json
from itertools import permutations

import pytest
from pydantic import TypeAdapter
from websockets.frames import Frame, Opcode

from take6 import Rules, bullheads
from take6.rooms import facts
from take6.rooms.commands import Start
from take6.server.broadcast import Broadcaster
from take6.server.peers import Peers
from take6.server.presence import Presence
from take6.server.protocol.board import animation_of, board_of, waiting_of
from take6.server.protocol.messages import Update
from take6.server.protocol.prompt import prompt_of
from take6.server.protocol.you import SeatCards, identity_of
from take6.server.transport import text_frame
from tests.rooms.helpers import RoomDriver
from tests.rooms.random_commands import DEVICES, evening
from tests.rules.helpers import rules_name
from tests.server.registries import Device
from tests.server.test_secrecy import settings_for

UPDATE = TypeAdapter(Update)


def audience_of(keys):
    broadcaster = Broadcaster(Presence("BCDF", Peers(None)))
    broadcaster.subscribers.update(map(Device, keys))
    return broadcaster


def told(broadcaster, room):
    """By key. The clock stands still, so that times compare."""
    broadcaster.broadcast(room.state, room.state.beats, now=0)
    return {device.key: text for device in broadcaster.subscribers for text in device.read()}


def dealt(hands, rows=((10,), (20,), (30,), (40, 41, 42, 43, 44)), **settings):
    room = RoomDriver("Ann", "Bo", dealing="base", **settings)
    room.do("Ann", Start())
    room.record([facts.Dealt(rows=rows, hands=hands)])
    return room


def previews(room):
    """For each of Ann's picks, each card's spots as (row, place, takes)."""
    return {
        each["pick"]: [
            [(spot["row"], spot["place"], spot["takes"]) for spot in step["spots"]] for step in each["steps"]
        ]
        for each in SeatCards(room.state).added_to(identity_of(room.state, "Ann"))["prompt"]["previews"]
    }


@pytest.mark.parametrize("seed", range(6))
def test_updates_add_up_to_the_view_that_a_new_socket_gets(seed):
    broadcaster, states = audience_of(DEVICES), {key: {} for key in DEVICES}
    for room in evening(seed, steps=400):
        for key, text in told(broadcaster, room).items():
            states[key] |= json.loads(text)
        for key, text in told(audience_of(DEVICES), room).items():
            whole = json.loads(text)
            whole.pop("log", None)
            whole.pop("animation", None)
            assert {part: states[key][part] for part in whole} == whole
        UPDATE.validate_json(text)


@pytest.mark.parametrize("coalesce", [False, True])
@pytest.mark.parametrize("turns", ["base", "speed"])
def test_the_short_update_for_a_face_down_choice_leaves_every_device_with_the_whole_view(turns, coalesce):
    keys = ["Ann", "Bo", "Cy", "TV", "a stranger"]
    room = RoomDriver(*keys[:3], turns=turns, timer=30).start()
    room.join("TV", "screen")
    broadcaster = audience_of(keys)
    states = {key: json.loads(text) for key, text in told(broadcaster, room).items()}
    for seat in (2, 0):
        room.answer(keys[seat])
        broadcaster.broadcast_choices(room.state, [seat], now=0, coalesce=coalesce)
        if coalesce:
            assert [device.key for device in broadcaster.subscribers if device.wire.frames] == [keys[seat]]
            broadcaster.broadcast_choices(room.state, [], now=0, coalesce=False)
        for device in broadcaster.subscribers:
            for text in device.read():
                states[device.key] |= json.loads(text)
        assert states == {key: json.loads(text) for key, text in told(audience_of(keys), room).items()}
        assert told(broadcaster, room) == {}


@pytest.mark.parametrize("dealing", ["base", "logic"])
def test_others_are_told_the_same_whichever_card_lies_face_down(dealing):
    def after_choosing(place):
        room = RoomDriver("Ann", "Bo", dealing=dealing).start().play_until(lambda game: game.match.rows)
        room.join("TV", "screen")
        broadcaster = audience_of(["Ann", "Bo", "TV"])
        told(broadcaster, room)
        room.answer("Ann", room.game.match.hands[0][place])
        return told(broadcaster, room), told(audience_of(["Ann", "Bo", "TV"]), room)

    for low, high in zip(after_choosing(0), after_choosing(-1), strict=True):
        assert {key for key in low if low[key] != high[key]} == {"Ann"}


@pytest.mark.parametrize("seed", range(3))
def test_a_seat_is_told_the_hand_and_prompt_of_its_view(seed):
    for room in evening(seed, steps=300):
        cards = SeatCards(room.state)
        for key in DEVICES:
            you = cards.added_to(identity_of(room.state, key))
            if you["seat"] is not None:
                view, prompt = room.game.match.view(you["seat"]), you["prompt"]
                assert you["hand"] == view.hand
                assert prompt is None or prompt == prompt_of(prompt["id"], view, previews=room.state.settings.preview)


def test_a_choice_sends_the_others_only_whom_the_room_waits_for():
    room, broadcaster = RoomDriver("Ann", "Bo").start(), audience_of(["Ann", "Bo"])
    told(broadcaster, room)
    room.answer("Ann")
    assert json.loads(told(broadcaster, room)["Bo"]).keys() == {"type", "waiting"}
    assert told(broadcaster, room) == {}


def test_times_are_sent_as_what_remains():
    room = RoomDriver("Ann", "Bo", timer=30).start()
    early, late = (waiting_of(room.state, room.game, room.game.opens_at + seconds) for seconds in (-0.5, 10))
    assert (early["opens_in"], early["time_left"], early["stand_in_in"]) == (500, 30_000, 15_500)
    assert (late["opens_in"], late["time_left"], late["stand_in_in"]) == (0, 20_000, 5_000)


def test_a_preview_says_where_each_card_lands_and_what_it_takes():
    assert previews(dealt(((5, 25, 50), (1, 2, 3)))) == {
        5: [[(0, 0, 3), (1, 0, 3), (2, 0, 3), (3, 0, 11)]],
        25: [[(1, 1, 0)]],
        50: [[(3, 0, 11)]],
    }


def test_a_row_is_chosen_with_its_cost_in_sight_even_without_previews():
    room = dealt(((5,), (25,)), preview=False).wait(60)
    assert previews(room) == {row: [[(row, 0, takes)]] for row, takes in enumerate((3, 3, 3, 11))}


def test_each_order_of_two_cards_has_its_preview():
    room = dealt(((21, 22), (60, 61)), turns="speed").wait(60)
    assert previews(room) == {21: [[(1, 1, 0)], [(1, 2, 0)]], 22: [[(1, 1, 0)], [(0, 1, 0)]]}


def test_a_device_that_reads_nothing_is_given_up():
    device, drops = Device("Ann"), []
    device.on_drop = lambda: drops.append(device)
    for _ in range(25):
        device.send_frame(b"x" * 10_000)
    assert drops == []
    device.send({})
    device.send({})
    assert drops == [device]


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_a_new_socket_is_told_of_an_animation_only_what_the_others_were_sent(rules):
    room, watching, board = RoomDriver("Ann", "Bo", **settings_for(rules)).start(), audience_of(["Ann"]), None
    for _ in range(45):
        room.wait_until(room.game.opens_at)
        assert animation_of(room.state, room.game, room.now) is None
        if not room.game.prompts:
            break
        board = json.loads(told(watching, room).get("Ann", "{}")).get("board", board)
        room.answer(room.game.seats[room.game.waiting[0]].name)
        update = json.loads(told(watching, room)["Ann"])
        if "beats" in update:
            animation = json.loads(told(audience_of(["Bo"]), room)["Bo"])["animation"]
            assert animation == {"before": board, "beats": update["beats"]}
        board = update.get("board", board)


@pytest.mark.parametrize("placing", ["base", "expert"])
def test_the_previews_of_a_pair_agree_with_the_engine(placing):
    room = RoomDriver("Ann", "Bo", turns="speed", placing=placing).start()
    room.play_until(lambda game: game.match.view().turn == 3)
    view = room.game.match.view(0)
    shown = {preview["pick"]: preview for preview in prompt_of(0, view, previews=True)["previews"]}
    assert any(preview["then"] for preview in shown.values())
    for first, second in permutations(view.hand, 2):
        step = next((step for step in shown[first]["then"] if step["card"] == second), shown[second]["steps"][0])
        rows = min(view.landings(first), key=lambda landing: bullheads(*landing.takes)).rows
        expected = [(landing.row, bullheads(*landing.takes)) for landing in view.landings(second, rows=rows)]
        assert [(spot["row"], spot["takes"]) for spot in step["spots"]] == expected


@pytest.mark.parametrize(
    ("settings", "nexts"),
    [({}, [None]), ({"turns": "open"}, [1, 2, None, 2]), ({"turns": "hand"}, [1]), ({"dealing": "logic"}, [1, 2, 0])],
)
def test_the_table_is_told_who_is_next(settings, nexts):
    room = RoomDriver("Ann", "Bo", "Cy", **settings).start()
    for expected in nexts:
        room.play_until(lambda game: next(iter(game.prompts.values())).kind != "row")
        assert waiting_of(room.state, room.game, 0)["next"] == expected
        room.answer(room.game.seats[room.game.waiting[0]].name)


def test_the_board_says_why_a_deal_of_hand_ended():
    reasons = set()
    for hands in (((45,), (21, 31)), (range(89, 105), (*range(1, 10), *range(50, 57)))):
        room = dealt(tuple(map(tuple, hands)), turns="hand")
        while prompt := next(iter(room.game.prompts.values()), None):
            picks = prompt.choices[-prompt.least :] if prompt.least else ()
            room.record([facts.Moved(seat=prompt.seat, picks=picks)])
        board = board_of(room.state, room.game)
        player, reason = board["players"][board["ending"]["seat"]], board["ending"]["reason"]
        assert (player["hand_size"] == 0) if reason == "empty_hand" else (player["pile_size"] > 20)
        reasons.add(reason)
    assert reasons == {"empty_hand", "full_pile"}


@pytest.mark.parametrize("size", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_frame_is_the_one_that_the_websockets_library_writes(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)
