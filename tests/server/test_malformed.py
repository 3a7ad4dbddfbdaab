"""Generated messages, malformed or out of turn, at a real socket in the middle of a match."""

import json
from typing import get_args

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from take6.rooms.commands import Command
from take6.server.protocol.messages import Enter, Open, React
from tests.server.helpers import gather, on_both_databases, start, stored_log
from tests.server.leaks import leaks, questions

pytestmark = on_both_databases

EXAMPLES = settings(
    max_examples=300, deadline=None, database=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
NUMBERS = st.integers(-1, 12) | st.integers(1, 104) | st.integers()
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)
LIKELY = {int: NUMBERS, bool: st.booleans(), list[int]: st.lists(NUMBERS, max_size=3)}


def shaped_like(model):
    fields = {name: LIKELY.get(field.annotation, VALUES) for name, field in model.model_fields.items()}
    loose = st.fixed_dictionaries({}, optional=dict.fromkeys(fields, VALUES))
    return (st.fixed_dictionaries(fields) | loose).map(lambda some: some | {"type": model.model_fields["type"].default})


MESSAGES = st.one_of(*map(shaped_like, (*get_args(Command), Enter, Open, React)), VALUES)


def test_nothing_that_is_not_theirs_to_ask_changes_the_room_or_shows_a_card(server, device):
    ann, bo, cy = start(*gather(device, ["Ann", "Bo", "Cy"], dealing="base"))
    code = ann.room["code"]
    tv, stranger = device().join(code, purpose="screen"), device().enter(code)
    ann.do("configure", changes={"locked": True})
    for player in (ann, bo):
        player.catch_up().answer()
        player.catch_up()
    log, asked = stored_log(server, code), bo.you["chosen"]["prompt"]

    def is_theirs(sender, message):
        kind = message.get("type")
        if sender is stranger:
            return kind == "request_seat"
        leaves = kind == "remove" and message.get("member") == sender.you["member"]
        takes_back = kind == "take_back" and message.get("prompt") == asked
        return leaves or (sender is bo and (takes_back or kind in ("sit", "name_host", "stand_in")))

    @EXAMPLES
    @given(st.sampled_from([bo, tv, stranger]), MESSAGES | st.text(max_size=20) | st.binary(max_size=20), st.booleans())
    def send(sender, message, current):
        if isinstance(message, dict):
            message = message | {"prompt": asked} if current else message
            if is_theirs(sender, message):
                return
        sender.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        sender.catch_up()

    send()
    assert stored_log(server, code) == log
    assert {"bad_message", "host_only", "not_seated", "not_a_member"} <= {
        *bo.refusals,
        *tv.refusals,
        *stranger.refusals,
    }
    seats, matches = {bo: 1, cy: 2, tv: None, stranger: None}, questions(code, log)
    for client, seat in seats.items():
        assert list(leaks(client.catch_up().received, seat, matches, [ann.token, bo.token])) == []


def test_any_first_message_that_makes_no_sense_is_refused(server, device):
    client = device()

    @settings(EXAMPLES, max_examples=60)
    @given(shaped_like(Enter) | shaped_like(Open) | MESSAGES)
    def handshake(message):
        known = {"release": server.release, "token": client.token}
        client.connect().socket.send(json.dumps(message | known if isinstance(message, dict) else message))
        assert client.receive()["type"] == "refusal"

    handshake()
    assert "bad_message" in client.refusals
