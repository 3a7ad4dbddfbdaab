"""Accuracy, progress, puzzles and the daily deal on the real server."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from take6.ai import precompile
from take6.analysis.puzzles import shipped_puzzles
from take6.storage import schema
from tests.server.days import invent_history
from tests.server.helpers import DATABASES, stored_rows, together
from tests.serving import Server, eventually

TODAY = int(time.time() // 86400)


@pytest.fixture(scope="module", params=DATABASES)
def server(request, tmp_path_factory):
    precompile.load_all()
    database = request.getfixturevalue("postgres").fresh_database() if request.param == "postgresql" else None
    with Server(tmp_path_factory.mktemp("reviewing"), "--background-reviews", database=database) as server:
        started = server.output
        yield server
        assert server.output == started


def daily(player, day=TODAY):
    return player.tab().handshake("open", join={"type": "join", "name": "Ann"}, quick=False, daily=day)


def results(player, day=TODAY):
    return eventually(
        lambda: (
            (found := player.get(f"me/daily?day={day}")["results"])
            and found["own"]["grades"]
            and found["master"]["match"]
            and found
        )
    )


def play_together(*players):
    tabs = together(*players)
    with ThreadPoolExecutor() as threads:
        match, *_ = threads.map(lambda tab: tab.play_out(), tabs)
    tabs[0].wait_until(lambda tab: tab.room["performances"])
    eventually(lambda: not players[0].get("me/progress")["unreviewed"])
    return match, tabs


def test_the_room_the_list_the_review_and_the_progress_agree_on_a_matchs_accuracy(browser):
    ann, bo = browser("Ann"), browser("Bo")
    match, (tab, _) = play_together(ann, bo)
    told = {each["seat"]: each["accuracy"] for each in tab.room["performances"]}
    assert {row["member"]["name"]: row["performance"]["accuracy"] for row in tab.room["standings"]} == {
        "Ann": told[0],
        "Bo": told[1],
    }
    review = browser().request("POST", f"study/review?match={match}&seat=1&deal=0")
    assert "content-length" in review.headers, "A stored review is sent whole"
    progress, listed = bo.get("me/progress"), bo.get("me/matches")["matches"][0]
    assert [
        json.loads(review.text.splitlines()[-1])["accuracy"],
        progress["recent"]["accuracy"],
        listed["accuracy"],
    ] == pytest.approx([told[1]] * 3)
    ann_took, bo_took = listed["totals"]
    assert progress["rivals"] == [
        {"name": "Ann", "matches": 1, "ahead": bo_took < ann_took, "behind": bo_took > ann_took}
    ]
    assert (progress["bullheads"], progress["wins"], progress["plays_like"]) == (bo_took, bo_took <= ann_took, None)


def test_a_long_history_makes_a_short_answer(server, browser):
    ann = browser("Ann")
    invent_history(server, next(iter(ann.http.cookies.values())), matches=500)
    progress = ann.get("me/progress")
    assert (progress["matches"], sum(point["matches"] for point in progress["chart"]), len(progress["chart"])) == (
        500,
        500,
        50,
    )
    assert progress["chart"][0]["recent"]["accuracy"] < 45 < 60 < progress["recent"]["accuracy"]
    assert (sum(rival["matches"] for rival in progress["rivals"]), progress["lesson_matches"]) == (500, 40)
    assert "unclear" not in [cost["lesson"] for cost in progress["lessons"]]


@pytest.mark.parametrize("path", ["me/progress", f"me/summary?day={TODAY}", f"me/daily?day={TODAY}"])
def test_progress_is_private(browser, path):
    assert browser().refusal("GET", path) == "not_signed_in"


def test_only_its_owner_moves_a_mistake_on_and_only_when_it_is_due(browser):
    ann, bo = browser("Ann"), browser("Bo")
    eventually(lambda: play_together(ann, bo) and ann.get(f"me/summary?day={TODAY}")["puzzles_due"])
    puzzle = ann.get("puzzles/next")
    assert (puzzle["difficulty"], puzzle["answers"][0]) == (None, 0)
    assert puzzle["verdict"]["made"] not in puzzle["answers"]
    assert browser().get(f"puzzles/{puzzle['id']}") == puzzle
    solved = {"id": puzzle["id"], "solved": True}
    assert [player.call("POST", "me/puzzles", solved) for player in (bo, ann, ann)] == [
        None,
        {"days_until_again": 3},
        None,
    ]
    assert ann.get("puzzles/next")["id"] != puzzle["id"]


def test_each_lesson_serves_new_puzzles_that_show_no_hidden_card(browser):
    ann = browser("Ann")
    for lesson in {puzzle.lesson for puzzle in shipped_puzzles().values()}:
        first = ann.get(f"puzzles/next?lesson={lesson}")
        ann.call("POST", "me/puzzles", {"id": first["id"], "solved": False})
        assert (first["verdict"]["lesson"]["code"], first["answers"]) == (lesson, [0])
        assert ann.get(f"puzzles/next?lesson={lesson}")["id"] != first["id"]
        if lesson == "wait":
            assert not any(player["known_hand"] for player in first["verdict"]["position"]["board"]["players"])


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("puzzles/0123456789", 404),
        ("puzzles/none-0-0-0", 404),
        ("puzzles/x", 422),
        ("puzzles/next?lesson=unclear", 404),
        ("me/daily?day=-1", 422),
    ],
)
def test_a_wrong_puzzle_or_day_is_refused(browser, path, status):
    assert browser("Ann").request("GET", path).status_code == status


def test_the_same_play_meets_the_same_daily_deal_across_a_restart(server, browser):
    ann, bo = browser("Ann"), browser("Bo")
    first = daily(ann).play_out()
    own = results(ann)
    server.stop()
    server.start()
    assert bo.get(f"me/daily?day={TODAY}") == {"begun": False, "streak": 0, "results": None}
    second = daily(bo).play_out()

    def cards(match):
        deal = ann.get(f"records/{match}")["deals"][0]
        return deal["rows"], deal["hands"], sorted(deal["moves"], key=lambda move: move["seat"])

    assert cards(first) == cards(second)
    assert cards(own["master"]["match"])[:2] == cards(first)[:2]
    assert results(bo)["master"] == own["master"]
    assert results(ann)["others"]["players"] == own["others"]["players"] + 1
    assert ann.get(f"me/summary?day={TODAY}")["streak"] == 1


def test_tabs_that_open_the_daily_deal_at_once_share_one_try(browser):
    ann = browser("Ann")
    with ThreadPoolExecutor() as threads:
        codes = {tab.room["code"] for tab in threads.map(daily, [ann] * 4)}
    assert codes == {*ann.codes} == {daily(ann).room["code"]}


def test_the_daily_deal_takes_no_hint_no_stand_in_no_guest_and_no_second_match(browser):
    ann, guest = browser("Ann"), browser("Bo").tab()
    tab = daily(ann)
    tab.do("configure", changes={"speed": "fast"}).do("configure", changes={"coach": True}).do("stand_in", seat=0).do(
        "clear"
    )
    assert ann.refusal("POST", "study/coach", {"code": tab.room["code"], "token": tab.token}) == "no_coach"
    guest.join(tab.room["code"], "Bo").do("request_seat", member=0)
    assert (guest.refusals, guest.board) == (["room_locked", "daily_deal"], None)
    tab.play_out()
    assert tab.do("start").refusals == ["daily_deal"] * 4


def test_the_daily_deal_is_for_players_and_for_today(browser):
    assert daily(browser()).refusals == ["not_signed_in"]
    assert [daily(browser("Ann"), TODAY + days).refusals for days in (-2, 3)] == [["wrong_date"]] * 2


def test_deleting_a_player_deletes_their_practice_and_their_tries(server, browser):
    ann = browser("Ann")
    (key,) = stored_rows(server, select(schema.devices.c.player).filter_by(id=ann.device_id))[0]
    daily(ann).play_out()
    results(ann)
    ann.call("POST", "me/puzzles", {"id": next(iter(shipped_puzzles())), "solved": True})
    data = ann.get("me/data")
    assert (len(data["daily_deals"]), list(data["puzzles_solved"].values())) == (1, [True])
    ann.call("DELETE", "me")
    for table in (schema.mistakes, schema.puzzle_tries, schema.daily_tries, schema.participants):
        assert stored_rows(server, select(table).filter_by(key=key)) == []
