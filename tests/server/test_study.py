"""The routes for replays, reviews, the coach and the tutorial, on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice, pairwise
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import httpx2
import pytest

from take6 import Rules, format_record
from take6.ai import precompile
from take6.server.protocol.study import LARGEST_UPLOAD
from take6.server.study.replays import replay_of
from tests.browser.stacked import Stacked
from tests.rules.helpers import finish_deal, playthrough, rules_name, shuffled, start, turn
from tests.serving import TIMEOUT, Client, Server

FINISHED = format_record(finish_deal(shuffled(start("tactical", players=3)))).encode()


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    precompile.load("rollouts")
    with Server(tmp_path_factory.mktemp("study")) as server:

        def ask(path, body=None):
            data = json.dumps(body).encode() if isinstance(body, dict) else body
            request = Request(f"{server.url}api/study/{path}", data, {"Content-Type": "application/json"})
            try:
                with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as response:
                    return response.status, [json.loads(line) for line in response]
            except HTTPError as error:
                return error.code, json.load(error)

        ask.server = server
        yield ask


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_each_stop_of_a_replay_leads_to_the_next_and_shows_every_hand(rules):
    match = playthrough(rules, 2)[-1]
    stops = replay_of(match, len(match.deals) - 1).stops
    assert tuple(player["total"] for player in stops[-1].board["players"]) == match.totals
    assert stops[-1].board["winners"] == match.winners
    for stop, following in pairwise(stops):
        assert all(len(player["known_hand"]) == player["hand_size"] for player in stop.board["players"])
        rows = [beat["rows"] for beat in stop.beats if beat["type"] in ("rows", "place")]
        assert [stop.board["rows"], *rows][-1] == following.board["rows"]


def test_ten_reviews_at_once_each_tell_every_decision_and_add_up_to_the_score(ask):
    with ThreadPoolExecutor(10) as pool:
        answers = list(pool.map(lambda client: ask(f"review?deal=0&seat={client % 3}", FINISHED), range(10)))
    totals = finish_deal(shuffled(start("tactical", players=3))).totals
    for (status, lines), total in zip(answers, cycle(totals)):
        began, *verdicts, split = lines
        verdicts = [verdict for verdict in verdicts if verdict["method"] != "estimate"]
        assert (status, list(range(began["decisions"]))) == (200, [verdict["number"] for verdict in verdicts])
        assert len(verdicts) >= 9
        assert sum(split[part] for part in ("before", "par", "hand", "choices", "table")) == pytest.approx(total)


def test_a_deal_in_play_has_no_review(ask):
    match = shuffled(start())
    record = format_record(turn(match, *(hand[0] for hand in match.hands))).encode()
    assert ask("review?deal=0&seat=0", record) == (
        409,
        {"reason": "unfinished", "detail": "A deal has no review until it is over", "fault": None},
    )


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("replay?deal=0", b"{", 422, "JSON"),
        ("replay?deal=0", b" " * (LARGEST_UPLOAD + 1), 413, "2,097,152 bytes"),
        ("replay?deal=1", FINISHED, 422, "no deal 1"),
        ("review?deal=0&seat=3", FINISHED, 422, "no seat 3"),
        ("examples?deal=0&seat=0&number=99", FINISHED, 422, "no decision 99"),
        ("lessons/0?pick=26", None, 409, "the hand holds 25, 44, 61"),
    ],
    ids=["broken", "large", "deal", "seat", "decision", "lesson"],
)
def test_a_bad_request_is_told_why(ask, path, body, status, words):
    code, error = ask(path, body)
    assert code == status
    assert words in error["detail"]


def test_the_coach_answers_only_a_seat_that_may_have_hints(ask):
    room = Stacked(ask.server, {"Ann": [11, 65, 66], "Bo": [22, 44, 90]})
    ann, bo = ({"code": room.code, "token": token, "wait": True} for token in room.tokens.values())
    assert ask("coach", ann)[0] == ask("coach", bo)[0] == ask("coach/examples", bo)[0] == 403
    with Client(ask.server, room.tokens["Ann"]).enter(room.code) as host:
        host.send("configure", changes={"coach": True})
        host.wait_until(lambda host: host.you["coached"])
    assert ask("coach", bo | {"token": "0" * 32})[0] == ask("coach", bo | {"code": "ZZZZZ"})[0] == 403
    _, [advice] = ask("coach", bo)
    assert sorted(option["picks"] for option in advice["options"]) == [[22], [44], [90]]
    room.play("Ann", 65)
    assert ask("coach", bo) == (200, [advice])
    assert ask("coach", ann)[0] == 409


def test_a_new_server_answers_with_estimates_and_does_not_wait_for_the_compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "empty"))
    with Server(tmp_path) as server, httpx2.Client(base_url=server.url, trust_env=False, timeout=TIMEOUT) as page:
        room = Stacked(server, {"Ann": [11, 65, 66], "Bo": [22, 44, 90]}, coach=True)
        advice = page.post("api/study/coach", json={"code": room.code, "token": room.tokens["Ann"]}).json()
        assert (advice["method"], advice["options"][0]["picks"]) == ("estimate", [11])
        with page.stream("POST", "api/study/review?deal=0&seat=0", content=FINISHED) as review:
            lines = map(json.loads, review.iter_lines())
            assert {verdict["method"] for verdict in islice(lines, next(lines)["decisions"])} == {"estimate"}


def test_each_lesson_can_be_passed_and_failed(ask):
    def passed(number, *picks):
        _, [lesson] = ask(f"lessons/{number}?" + "&".join(f"pick={pick}" for pick in picks))
        assert lesson["prompt"] is None
        return lesson["passed"]

    assert [passed(0, card) for card in (25, 44, 61)] == [False, True, False]
    assert [passed(1, card) for card in (38, 61)] == [False, True]
    assert [passed(2, 8, row) for row in range(4)] == [False, True, False, False]
    assert [passed(3, card) for card in (15, 43, 49, 84)] == [False, True, False, False]
