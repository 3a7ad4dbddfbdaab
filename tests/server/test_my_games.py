"""A player's rooms and finished matches."""

import pytest

from take6.records import parse_record
from take6.server.players.games import MATCHES_A_PAGE
from tests.server.helpers import on_both_databases, together

pytestmark = on_both_databases


def test_rooms_that_wait_for_me_come_first_then_running_matches_then_lobbies(browser):
    ann, bo = browser("Ann"), browser("Bo")
    (waiting, _), (moved, _) = together(ann, bo), together(ann, bo)
    moved.answer()
    lobby = ann.tab().open("Ann")
    left = ann.tab().open("Ann").do("remove", member=0)
    assert (moved.catch_up().refusals, left.you["member"]) == ([], None)
    listed = [(room["code"], room["your_turn"], room["playing"], room["others"]) for room in ann.get("me/rooms")]
    assert listed == [
        (waiting.room["code"], True, True, ["Bo"]),
        (moved.room["code"], False, True, ["Bo"]),
        (lobby.room["code"], False, False, []),
    ]
    assert [room["your_turn"] for room in bo.get("me/rooms")] == [True, True]


def test_a_question_for_the_host_shows_in_their_list(browser):
    ann, bo, cy = browser("Ann"), browser("Bo"), browser("Cy")
    code = ann.tab().open("Ann").room["code"]
    cy.tab().join(code, "Cy")
    bo.tab().join(code, "Bo").do("name_host", member=2)
    assert [player.get("me/rooms")[0]["asked"] for player in (ann, bo, cy)] == [True, False, False]


def test_a_seat_that_is_handed_over_while_i_am_away_stays_in_my_list(browser, device):
    ann, bo = browser("Ann"), browser("Bo")
    host, guest = together(ann, bo)
    guest.close()
    host.wait_until(lambda client: client.online == [0])
    request = device().enter(host.room["code"]).do("request_seat", member=1).you["request"]
    host.do("settle_request", request=request, grant=True)
    assert [(room["seat_lost"], room["your_turn"]) for room in bo.get("me/rooms")] == [(True, False)]
    assert guest.enter(host.room["code"]).you["lost_seat"] == {"member": 1, "may_take_back": False}


def test_a_match_that_ends_while_my_page_is_closed_is_in_my_history(browser):
    ann, bo = browser("Ann"), browser("Bo")
    host, guest = together(ann, bo)
    guest.do("stand_in", seat=1).close()
    record = host.play_out()
    (match,) = bo.get("me/matches")["matches"]
    assert (match["id"], match["seat"], match["players"], match["to_the_end"]) == (record, 1, ["Ann", "Bo"], True)
    assert match["totals"] == [player["total"] for player in host.board["players"]]
    assert bo.codes == [host.room["code"]]


def test_matches_come_in_pages_and_all_of_them_in_the_download(browser, server):
    ann = browser("Ann")
    played = [ann.play_now() for _ in range(MATCHES_A_PAGE + 2)][::-1]
    first = ann.get("me/matches")
    last = first["matches"][-1]
    second = ann.get(f"me/matches?before={last['finished_at']}&before_id={last['id']}")
    assert [match["id"] for page in (first, second) for match in page["matches"]] == played
    assert (first["more"], second["more"], ann.codes) == (True, False, [])
    data = ann.get("me/data")
    assert (data["name"], len(data["devices"]), [match["id"] for match in data["matches"]]) == ("Ann", 1, played)
    assert data["matches"][0]["record"] == ann.get(f"records/{played[0]}")
    assert len(data["matches"][0]["moves"]) >= 9


@pytest.mark.slow
def test_a_hint_is_filed_with_the_move_that_followed_it(browser):
    ann = browser("Ann")
    tab = ann.tab().open("Ann").do("add_bot", level="random").do("start")
    tab.wait_until(lambda client: client.you["prompt"])
    assert ann.call("POST", "study/coach", {"code": tab.room["code"], "token": tab.token})["options"]
    tab.play_out()
    (match,) = ann.get("me/data")["matches"]
    assert match["hinted"] == match["moves"][:1]


def test_leaving_and_returning_from_another_tab_is_one_row_of_the_standings(browser):
    ann, bo = browser("Ann"), browser("Bo")
    host, guest = together(ann, bo)
    guest.do("stand_in", seat=1)
    host.play_out()
    guest.do("remove", member=1)
    again = bo.tab().join(host.room["code"], "Bo")
    host.do("start")
    again.do("stand_in", seat=1)
    host.wait_until(lambda client: not client.board["record"])
    host.play_out()
    assert sorted((row["member"]["name"], row["matches"]) for row in host.room["standings"]) == [("Ann", 2), ("Bo", 2)]


def test_a_new_name_shows_in_my_rooms(browser):
    ann, bo = browser("Ann"), browser("Bo")
    host, _ = together(ann, bo)
    bo.call("PATCH", "me", {"name": "  小明 "})
    assert [player["member"]["name"] for player in host.catch_up().board["players"]] == ["Ann", "小明"]
    assert (bo.get("me")["name"], ann.get("me/rooms")[0]["others"]) == ("小明", ["小明"])
    assert [bo.refusal("PATCH", "me", {"name": name}) for name in ("", "x" * 17)] == ["name_empty", "name_long"]
    bo.register("Refused").call("PATCH", "me", {"name": "Bob", "in_rooms": False})
    assert (bo.register("Cy").get("me")["name"], ann.get("me/rooms")[0]["others"]) == ("Bob", ["小明"])


def test_deleting_removes_what_is_mine_alone_and_my_name_from_what_is_shared(browser, server, device):
    ann, bo = browser("Ann"), browser("Bo")
    own, lobby = bo.play_now(), bo.tab().open("Bo").room["code"]
    host, guest = together(ann, bo)
    guest.do("stand_in", seat=1)
    shared, laptop = host.play_out(), browser().sign_in(bo.link_code())
    recovery = bo.call("POST", "me/recovery-code")["code"]
    bo.call("DELETE", "me")
    assert (bo.get("me"), laptop.get("me"), dict(bo.http.cookies)) == (None, None, {})
    assert laptop.refusal("POST", "sign-in", {"code": recovery}) == "wrong_sign_in_code"
    assert (ann.request("GET", f"records/{own}").status_code, device().enter(lobby).refusals) == (404, ["no_such_room"])
    assert (parse_record(server.get(f"api/records/{shared}")).players, ann.history) == (("Ann", "?"), [shared])
    assert "Bo" not in str(host.catch_up().state)
