"""A database of schema 5 with a row in every table. The dump never changes: every later release must carry on from it.

A server wrote it on 15 June 2025 by its clock. Annie played the daily deal on a laptop, which was then linked to Ann's
phone. Ann, 小明 and a bot finished a match, and are in the second deal of another, where only 小明 has yet to choose.
"""

import json
import time
from contextlib import ExitStack

import pytest
from sqlalchemy import MetaData, func, select, text

from take6.analysis.stored import VERSION
from take6.records import parse_record
from tests.forked import ForkedServer
from tests.server.browsers import Browser
from tests.serving import HOST
from tests.storage.dumps import engine_of, restore

pytestmark = pytest.mark.slow

COOKIE = "take6_d97766a9"
PHONE, LAPTOP = "ecf4a08c56da104a5a68680543113eb3", "e6b1a6bc5279bda8bc19ee8de352b219"
MINGS_PHONE = "19db0d32ab22ff1c3113239c18a73c85"
RECOVERY_CODE = "FDPMCCDHKSSPXKSHFCPJRDJHTDXXTBMBP"
ROOM, DAY = "BKZS", 20254
MATCH, DAILY = "TnHGafKN11C6tti4QIhn0Q", "jtfO1oWJv7_Cqh6k5HvSTw"
ACCURACY = pytest.approx(-62.214, abs=0.001)
"""Ann's, in that match."""


@pytest.fixture
def browser(address, tmp_path):
    """Makes browsers, with a device's secret or without, for a server on the dump."""

    def make(secret=None):
        made = stack.enter_context(Browser(server))
        if secret:
            made.http.cookies.set(COOKIE, secret, domain=HOST, path="/api")
        return made

    restore(5, address)
    with engine_of(address).begin() as connection:
        # A device lasts for 400 days from its last visit. A test's server lets nothing else in the dump expire.
        connection.execute(text("UPDATE devices SET seen_at = :now"), {"now": time.time()})
    with ForkedServer(tmp_path, database=address) as server, ExitStack() as stack:
        yield make
        assert "ERROR" not in server.output


def test_no_table_is_empty(address):
    restore(5, address)
    tables = MetaData()
    with engine_of(address).connect() as connection:
        tables.reflect(connection)
        rows = [connection.scalar(select(func.count()).select_from(table)) for table in tables.sorted_tables]
    assert (len(rows), all(rows)) == (18, True)


def test_each_device_and_the_recovery_code_lead_to_the_players_games(browser):
    for ann in (browser(PHONE), browser(LAPTOP), browser().sign_in(RECOVERY_CODE)):
        me = ann.get("me")
        assert (me["name"], len(me["devices"]), me["has_recovery_link"]) == ("Ann", 3, True)
        assert (ann.history, ann.codes) == ([MATCH, DAILY], [ROOM])
    assert browser(MINGS_PHONE).history == [MATCH]


def test_the_player_has_their_progress_review_puzzles_and_daily_deal(browser):
    ann = browser(PHONE)
    progress = ann.get("me/progress")
    assert (progress["matches"], progress["bullheads"], progress["chart"][-1]["accuracy"]) == (2, 45, ACCURACY)
    assert progress["rivals"] == [{"name": "小明", "matches": 1, "ahead": 1, "behind": 0}]
    assert [cost["mistakes"] for cost in progress["lessons"]] == [9, 1, 3, 1]
    assert ann.get("me/data")["puzzles_solved"] == {"c0ac10f872": True}
    daily = ann.get(f"me/daily?day={DAY}")
    own, master = daily["results"]["own"], daily["results"]["master"]
    assert (daily["streak"], own["match"], own["bullheads"], own["grades"]) == (1, DAILY, 37, "1012121120")
    assert (
        ann.get(f"records/{master['match']}")["deals"][0]["hands"] == ann.get(f"records/{DAILY}")["deals"][0]["hands"]
    )


@pytest.mark.skipif(VERSION > 1, reason="A later analysis reviews the matches again")
def test_its_review_is_served_as_it_was_stored_and_its_mistakes_come_back(browser):
    ann = browser(PHONE)
    review = ann.request("POST", f"study/review?match={MATCH}&seat=0&deal=0")
    assert "content-length" in review.headers, "A stored review is sent whole"
    began, *verdicts, breakdown = map(json.loads, review.text.splitlines())
    assert (len(verdicts), breakdown["accuracy"]) == (began["decisions"], ACCURACY)
    puzzle = ann.get("puzzles/next")
    assert puzzle["id"].startswith((MATCH, DAILY))
    assert puzzle["verdict"]["made"] not in puzzle["answers"]
    solved_once_before = {"id": f"{MATCH}-0-0-28", "solved": True}
    assert ann.call("POST", "me/puzzles", solved_once_before) == {"days_until_again": 7}


@pytest.mark.parametrize("snapshot", ["kept", "deleted"])
def test_its_match_is_played_to_its_end(browser, address, snapshot):
    if snapshot == "deleted":
        with engine_of(address).begin() as connection:
            connection.execute(text("DELETE FROM snapshots"))
    laptop = browser(LAPTOP)
    ann, ming = laptop.tab().enter(ROOM), browser(MINGS_PHONE).tab().enter(ROOM)
    assert (ann.you["hand"], ann.you["chosen"]["cards"], ann.waiting["seats"]) == (
        [13, 14, 16, 18, 19, 24, 33],
        [13],
        [ming.you["seat"]],
    )
    assert [row["performance"]["accuracy"] for row in ann.room["standings"] if row["member"]["name"] == "Ann"] == [
        ACCURACY
    ]
    ming.do("stand_in", seat=1)
    record = ann.play_out()
    match = parse_record(laptop.server.get(f"api/records/{record}"))
    assert (match.finished, match.players, len(match.deals)) == (True, ("Ann", "小明", "Mochi"), 2)
    assert laptop.history == [record, MATCH, DAILY]
