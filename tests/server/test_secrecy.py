"""All that a player, a spectator and a TV receive, from the first message on."""

import hashlib
from copy import deepcopy
from random import Random

import pytest

from take6.records import parse_record
from take6.rooms.settings import Settings
from take6.rules import Rules
from tests.rules.helpers import rules_name
from tests.server.helpers import DATABASES, gather, start, stored_log
from tests.server.leaks import leaks, questions

ON_EITHER_DATABASE = [
    pytest.param(rules, DATABASES[number % 5 == 0], id=rules_name(rules)) for number, rules in enumerate(Rules.every())
]


def settings_for(rules):
    parts = {name: Settings.model_fields[name].annotation.__args__ for name in ("dealing", "placing", "turns")}
    return {name: next((each for each in rules.variants if each in options), "base") for name, options in parts.items()}


def play(players, onlooker, rng):
    """Ann and Bo answer at random. Once, while a choice lies face down, Bo and the onlooker reconnect."""
    ann, bo = players
    reconnected = False
    while not ann.board["record"]:
        waited_for = [players[seat] for seat in ann.waiting["seats"] if seat < len(players)]
        if not waited_for:
            ann.receive()
            continue
        if ann.you["chosen"] and not reconnected:
            reconnected = bo.enter(ann.room["code"]), onlooker.enter(ann.room["code"])
        player = waited_for[0]
        if prompt := player.catch_up().you["prompt"]:
            # Keeping much would make a deal of the hand variant very long.
            most = min(prompt["most"], 1) if prompt["kind"] == "keep" else prompt["most"]
            picks = rng.sample(prompt["choices"], rng.randint(prompt["least"], most))
            player.do("answer", prompt=prompt["id"], picks=picks)
        if player is not ann:
            ann.catch_up()


@pytest.mark.parametrize(("rules", "database"), ON_EITHER_DATABASE)
def test_a_whole_match_shows_nobody_a_hidden_card_or_a_token(server, device, rules):
    bots = 0 if "tournament" in rules.variants else 1
    ann, bo = gather(device, ["Ann", "Bo"], bots, **settings_for(rules))
    code = ann.room["code"]
    spectator, tv = device().join(code, "Cy", purpose="watch"), device().join(code, purpose="screen")
    stranger = device().enter(code)
    play(start(ann, bo), spectator, Random(0))

    match = parse_record(server.get(f"api/records/{ann.board['record']}"))
    assert (match.rules.variants, match.finished) == (rules.variants, True)
    seats = {ann: 0, bo: 1, spectator: None, tv: None, stranger: None}
    matches, tokens = questions(code, stored_log(server, code)), [client.token for client in seats]
    for client, seat in seats.items():
        assert list(leaks(client.catch_up().received, seat, matches, tokens)) == []
        assert (client.refusals, client.board) == ([], None if client is stranger else ann.board)
    assert [player["total"] for player in tv.board["players"]] == list(match.totals)


@pytest.mark.parametrize("dealing", ["base", "logic"])
def test_the_check_finds_leaks_that_are_planted(server, device, dealing):
    ann, bo = start(*gather(device, ["Ann", "Bo"], dealing=dealing))
    while ann.waiting["kind"] == "draft":
        drafter = (ann, bo)[ann.waiting["seats"][0]].catch_up()
        drafter.answer()
        drafter.catch_up()
        ann.catch_up()
    ann.answer()
    (card,), code = ann.catch_up().you["chosen"]["cards"], ann.room["code"]
    matches, board = questions(code, stored_log(server, code)), bo.catch_up().board

    def found(**planted):
        return set(leaks([*bo.received, {"type": "update", **planted}], 1, matches, [ann.token]))

    thinned = deepcopy(board)
    thinned["players"][0]["known_hand"] = ann.you["hand"][1:]
    assert found() == found(board=board, you=bo.you, waiting=bo.waiting) == set()
    assert "board changed before the reveal" in found(board=thinned)
    assert "choice of another" in found(you=bo.you | {"chosen": ann.you["chosen"]})
    assert "card in waiting" in found(waiting=bo.waiting | {"new_field": card})
    assert "beats before the reveal" in found(beats=[{"type": "reveal", "plays": [{"seat": 0, "card": card}]}])
    assert "tracker tells cards apart" in found(board=board | {"out": ann.you["hand"]})
    assert "record before the end" in found(board=board | {"record": "abc"})
    assert "secret" in found(room={"token": ann.token})
    assert "secret" in found(room={"key": hashlib.sha256(ann.token.encode()).hexdigest()})
    if dealing == "base":
        assert "card in board" in found(board=thinned)
        assert "card in you" in found(you=bo.you | {"hand": ann.you["hand"]})
        assert "card in log" in found(log=[{"type": "deal", "hands": [ann.you["hand"]]}])


def test_the_database_holds_no_token(server, device):
    ann = device().open("Ann")
    log = repr(stored_log(server, ann.room["code"]))
    assert "Ann" in log
    assert ann.token not in log
