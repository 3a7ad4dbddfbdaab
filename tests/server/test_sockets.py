"""The handshake, joining, and messages that are wrong."""

import json

import pytest
from websockets import ConnectionClosedError, ConnectionClosedOK

from take6.server.protocol.messages import LARGEST_MESSAGE
from tests.server.helpers import gather, on_both_databases

pytestmark = on_both_databases

MALFORMED = {
    "empty": "",
    "cut off": '{"type": "ping"',
    "no object": "[]",
    "no type": "{}",
    "unknown type": '{"type": "win"}',
    "binary": b'{"type": "ping"}',
    "deep": "[" * 5000,
    "half a character": '{"type": "join", "name": "\\ud800"}',
    "text for a number": '{"type": "answer", "prompt": "1", "picks": [1]}',
    "true for a card": '{"type": "answer", "prompt": 1, "picks": [true]}',
    "six picks": '{"type": "answer", "prompt": 1, "picks": [1, 2, 3, 4, 5, 6]}',
    "not a number": '{"type": "configure", "changes": {"timer": NaN}}',
    "unknown setting": '{"type": "configure", "changes": {"\\u0000": 1}}',
    "unknown emoji": '{"type": "react", "emoji": "<b>"}',
}


def names(client):
    return [member["name"] for member in client.room["members"]]


def assert_closed_in_good_order(client):
    with pytest.raises(ConnectionClosedOK):
        client.receive()


def test_a_double_tap_on_join_or_a_second_scan_gives_one_seat(device):
    ann, bo = device().open("Ann"), device()
    tabs = [tab.enter(ann.room["code"]) for tab in (bo, device(bo.token))]
    for tab in tabs * 2:
        tab.send("join", name="Bo")
    assert [(tab.catch_up().you["member"], tab.refusals) for tab in tabs] == [(1, [])] * 2
    assert (names(ann.catch_up()), ann.room["lineup"], ann.online) == (["Ann", "Bo"], [0, 1], [0, 1])


def test_names_stay_text_and_a_refusal_says_why(device):
    welcome = ["Ann", "小明", "<b>x</b>", "=1+1", "🐮"]
    ann, *_ = gather(device, welcome)
    guest = device().enter(ann.room["code"])
    for name in ("ann ", "Ａｎｎ", "x" * 200, ""):
        guest.do("join", name=name)
    assert [(message["reason"], message["params"]) for message in guest.received if "reason" in message] == [
        ("name_taken", {"name": "Ann"}),
        ("name_taken", {"name": "Ann"}),
        ("name_long", {"most": 16}),
        ("name_empty", {}),
    ]
    assert names(guest.do("join", name=" Bo ")) == [*welcome, "Bo"]


def test_a_device_at_the_door_sees_only_the_room_and_can_do_nothing(device):
    ann = device().open("Ann", quick=True)
    stranger = device().enter(ann.room["code"]).do("clear").do("react", emoji="🐮")
    ann.do("react", emoji="😂").play_out()
    assert (set(stranger.catch_up().state), stranger.refusals) == ({"room", "you"}, ["not_a_member"])
    assert not any("beats" in message or "emoji" in message for message in stranger.received)


def test_reactions_reach_the_room_and_a_flood_is_thinned(device):
    ann, bo = gather(device, ["Ann", "Bo"])
    for _ in range(200):
        bo.send("react", emoji="🐮")
    bo.catch_up()
    reactions = [message for message in ann.catch_up().received if message["type"] == "reaction"]
    assert reactions[0] == {"type": "reaction", "member": 1, "emoji": "🐮"}
    assert len(reactions) < 200


@pytest.mark.parametrize(
    ("kind", "fields", "reason"),
    [
        ("enter", {"code": "BBBB"}, "no_such_room"),
        ("enter", {"code": "\x00"}, "no_such_room"),
        ("enter", {"code": "B" * 17}, "bad_message"),
        ("enter", {"code": "BBBB", "token": "short"}, "bad_message"),
        ("open", {"join": {"name": ""}, "quick": False}, "name_empty"),
        ("open", {"join": {"purpose": "screen"}, "quick": True}, "no_people"),
        ("start", {}, "bad_message"),
    ],
)
def test_a_wrong_greeting_is_refused_and_the_socket_closed(device, kind, fields, reason):
    client = device().handshake(kind, **fields)
    assert client.refusals == [reason]
    assert_closed_in_good_order(client)


@pytest.mark.parametrize("kind", ["enter", "a handshake that has since gone"])
def test_a_page_of_another_release_is_told_to_reload(device, kind):
    client = device().handshake(kind, code="BBBB", release="older")
    assert client.received == [{"type": "outdated"}]
    assert_closed_in_good_order(client)


@pytest.mark.parametrize("message", MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_message_is_refused_and_the_socket_carries_on(device, message):
    ann = device().open("Ann")
    ann.socket.send(message)
    assert ann.catch_up().refusals == ["bad_message"]
    assert names(ann.do("add_bot", level="easy")) == ["Ann", "Mochi"]


def test_an_oversized_message_closes_that_socket_alone(device):
    ann, bo = gather(device, ["Ann", "Bo"])
    ping = json.dumps({"type": "ping"})
    bo.catch_up().socket.send(ping.ljust(LARGEST_MESSAGE))
    assert bo.receive() == {"type": "pong"}
    bo.socket.send(ping.ljust(LARGEST_MESSAGE + 1))
    with pytest.raises(ConnectionClosedError, match="1009"):
        bo.receive()
    ann.wait_until(lambda client: client.online == [0])


def test_a_command_counts_though_its_socket_closes_at_once(device):
    ann = device().open("Ann")
    bo = device().enter(ann.room["code"])
    bo.send("join", name="Bo")
    bo.close()
    ann.wait_until(lambda client: names(client) == ["Ann", "Bo"] and client.online == [0])


def test_sockets_are_not_compressed(device):
    assert device().connect(compression="deflate").socket.protocol.extensions == []
