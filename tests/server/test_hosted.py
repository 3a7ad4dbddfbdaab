import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from take6 import Match, Rules, parse_record
from take6.server import hosted
from take6.server.hosted import HostedBots, SeatInMatch
from tests.arena.bots import named
from tests.arena.folders import JAVASCRIPT, old_and_new, python_program
from tests.server.helpers import start
from tests.server.registries import in_a_loop
from tests.serving import Client, Server, environment


def with_bots(client, *names):
    client.open("Ann").do("configure", changes={"deals": 1, "dealing": "base"})
    for name in names:
        client.do("add_hosted_bot", name=name)
    return client


def cards_played(match, name):
    return [move.picks[0] for move in match.deals[0].moves if (move.kind, match.players[move.seat]) == ("play", name)]


def test_hosted_bots_play_and_a_stand_in_moves_for_those_that_fail(tmp_path):
    bots = [*old_and_new(tmp_path), named("Crashing"), named("Bluffing"), f"cmd:{JAVASCRIPT}"]
    with Server(tmp_path, *(f"--bot={bot}" for bot in bots), "--move-seconds=600") as server, Client(server) as ann:
        assert server.get("api/bots") == '["old","new","Crashing","Bluffing","timid"]'
        start(with_bots(ann, "old", "new", "old", "Crashing", "Bluffing", "timid"))
        match = parse_record(server.get(f"api/records/{ann.play_out()}"))
        assert match.players == ("Ann", "old", "new", "old 2", "Crashing", "Bluffing", "timid")
        for name, descending in (("old", False), ("old 2", False), ("new", True)):
            assert cards_played(match, name) == sorted(cards_played(match, name), reverse=descending)
        warnings = [line.partition("hosted bot ")[2].partition(" in room")[0] for line in server.output.splitlines()]
        assert sorted(filter(None, warnings)) == ["Bluffing gave no legal move", "Crashing crashed"]
        assert "hand holds" not in server.output


def test_a_bot_that_never_answers_holds_up_nothing_for_long(tmp_path):
    variables = {"TAKE6_BOT": f"{named('Looping')}; {named('First')}", "TAKE6_MOVE_SECONDS": "1"}
    with Server(tmp_path, variables=variables) as server, Client(server) as ann:
        start(with_bots(ann, "Looping"))
        assert ann.play_out()
        assert "Looping was late" in server.output


def test_a_request_cannot_add_a_bot_and_a_room_plays_on_once_its_bot_is_gone(tmp_path):
    with Server(tmp_path, "--bot", named("First")) as server, Client(server) as ann:
        for name in (named("Chatty"), "cmd:true", "master"):
            ann.open("Ann").do("add_hosted_bot", name=name)
            assert (ann.refusals[-1], len(ann.room["members"])) == ("no_such_bot", 1)
        start(with_bots(ann, "First"))
        code = ann.room["code"]
    with Server(tmp_path) as server, Client(server, ann.token) as ann:
        assert server.get("api/bots") == "[]"
        assert parse_record(server.get(f"api/records/{ann.enter(code).play_out()}")).players == ("Ann", "First")


def test_a_bot_that_cannot_be_loaded_stops_the_start(tmp_path):
    command = ["serve", "--host=127.0.0.1", "--port=0", f"--database={tmp_path / 'db'}", f"--bot={named('Demanding')}"]
    done = subprocess.run([sys.executable, "-m", "take6", *command], capture_output=True, text=True, env=environment())
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Demanding can't be loaded" in done.stderr


@pytest.mark.parametrize(
    ("seats", "processes"),
    [
        ([("A", 1, 0), ("B", 1, 0), ("A", 1, 0)], [0, 1, 0]),
        ([("A", 1, 0), ("A", 2, 1)], [0, 0]),
        ([("A", 1, 0), ("B", 1, 0), ("C", 1, 0), ("C", 1, 1), ("C", 1, 2)], [0, 1, 0, 1]),
        ([("A", 1, 0), ("B", 1, 0), ("C", 1, 0), ("B", 1, 0), ("A", 1, 1)], [0, 1, 0, 1, 1]),
    ],
)
@in_a_loop
async def test_a_process_serves_one_seat_of_a_match_and_there_are_only_so_many(seats, processes, tmp_path, monkeypatch):
    monkeypatch.setattr(hosted, "MOST_PROCESSES", 2)
    body = f"print(os.getpid(), file=open({str(tmp_path / 'pids')!r}, 'a')); print(json.dumps(request['options'][0]))"
    match, _ = (undealt := Match.start(Rules(), ["", ""])).deal(undealt.shuffle(Random(0)))
    with closing(HostedBots([python_program(tmp_path, body)], 600)) as bots:
        moves = [await bots.move("program", SeatInMatch(*seat), match.view(0)) for seat in seats]
    pids = (tmp_path / "pids").read_text().split()
    assert [list(dict.fromkeys(pids)).index(pid) for pid in pids] == processes
    assert moves.count(None) == len(seats) - len(processes)
