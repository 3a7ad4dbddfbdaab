"""A player's cookie, and adding and signing out devices."""

import pytest

from take6.players.player import MOST_DEVICES
from tests.forked import ForkedServer
from tests.server.browsers import Browser
from tests.server.helpers import is_dropped, on_both_databases, together

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/17.5 Mobile/15E148 Safari/604.1"
)


def test_a_visit_makes_no_player_and_a_game_makes_one(browser):
    ann = browser(**{"User-Agent": IPHONE})
    assert (ann.get("me"), dict(ann.http.cookies), ann.refusal("GET", "me/rooms")) == (None, {}, "not_signed_in")
    me = ann.register("Ann").register(None).get("me")
    assert (me["name"], [device["label"] for device in me["devices"]]) == ("Ann", ["Mobile Safari · iOS"])


@pytest.mark.parametrize(("scheme", "secure"), [("http:", set()), ("https:", {"Secure"})])
def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_renewed(browser, scheme, secure):
    ann = browser("Ann", **{"Take6-Page": scheme})
    cookie, *attributes = ann.responses[0].headers["set-cookie"].split("; ")
    assert set(attributes) == {"HttpOnly", "SameSite=strict", f"Max-Age={400 * 86400}", *secure}
    later = browser(Cookie=cookie, **{"Take6-Page": scheme}).request("GET", "me")
    assert later.headers["set-cookie"] == ann.responses[0].headers["set-cookie"]


def test_two_servers_on_one_host_keep_their_own_players(browser, server, tmp_path):
    ann = browser("Ann")
    with ForkedServer(tmp_path) as other:
        ann.server = other
        assert (ann.get("me"), ann.register("Other").get("me")["name"]) == (None, "Other")
    ann.server = server
    assert ann.get("me")["name"] == "Ann"


def test_a_players_browser_can_be_the_tv_too(browser):
    ann = browser("Ann")
    code = ann.tab().open("Ann").room["code"]
    tv = ann.tab().handshake("enter", code=code, screen=True).do("join", purpose="screen")
    assert ann.tab(tv.token).enter(code).you["member"] == 0
    assert [member["role"] for member in tv.catch_up().room["members"]] == ["person", "screen"]


@on_both_databases
def test_a_link_code_gives_a_new_device_my_seat_and_works_once(browser):
    ann, bo, laptop = browser("Ann"), browser("Bo"), browser()
    phone, _ = together(ann, bo)
    replaced, code = ann.link_code(), ann.link_code()
    typed = f" {code[:3].lower()}-{code[3:]} "
    assert laptop.call("POST", "sign-in/preview", {"code": typed}) == {"name": "Ann", "already": False}
    assert laptop.get("me") is None
    assert laptop.sign_in(typed).tab().enter(phone.room["code"]).you == phone.catch_up().you
    assert {browser().refusal("POST", "sign-in", {"code": old}) for old in (replaced, code)} == {"wrong_sign_in_code"}


@on_both_databases
def test_linking_a_device_that_has_played_merges_the_two_histories(browser):
    phone, laptop, bo = browser("Ann"), browser("Annie"), browser("Bo")
    played = [phone.play_now(), laptop.play_now()]
    tab, rival = together(laptop, bo)
    tablet = browser().sign_in(laptop.link_code())
    old_link = laptop.call("POST", "me/recovery-code")["code"]
    laptop.sign_in(phone.link_code())
    assert is_dropped(tab)
    assert browser().refusal("POST", "sign-in", {"code": old_link}) == "wrong_sign_in_code"
    for device in (phone, laptop, tablet):
        assert (device.history, device.codes, device.get("me")["name"]) == (played[::-1], [tab.room["code"]], "Ann")
    rival.do("stand_in", seat=1)
    assert phone.tab().enter(tab.room["code"]).play_out() == laptop.history[0]


def test_two_seats_of_a_deal_in_play_cant_be_linked(browser):
    ann, bo = browser("Ann"), browser("Bo")
    host, guest = together(ann, bo)
    code = ann.link_code()
    assert bo.refusal("POST", "sign-in", {"code": code}) == "both_playing"
    guest.do("stand_in", seat=1)
    record = host.play_out()
    assert bo.sign_in(code).history == [record]
    assert [member["name"] for member in host.catch_up().room["members"]] == ["Ann"]


@on_both_databases
def test_a_recovery_link_works_until_it_is_replaced_and_old_devices_make_room(browser):
    ann = browser("Ann")
    code = ann.call("POST", "me/recovery-code")["code"]
    newer = [browser().sign_in(code) for _ in range(MOST_DEVICES)]
    me = newer[0].get("me")
    assert (ann.get("me"), len(me["devices"]), me["has_recovery_link"]) == (None, MOST_DEVICES, True)
    newer[0].call("POST", "me/recovery-code")
    assert ann.refusal("POST", "sign-in", {"code": code}) == "wrong_sign_in_code"


@on_both_databases
def test_a_device_that_is_signed_out_loses_its_socket_its_seat_and_its_code(browser):
    phone, bo = browser("Ann"), browser("Bo")
    tab, _ = together(phone, bo)
    code, laptop = tab.room["code"], browser().sign_in(phone.link_code())
    kept, link = laptop.tab().enter(code), phone.link_code()
    laptop.call("DELETE", f"me/devices/{phone.device_id}")
    assert is_dropped(tab)
    assert (phone.get("me"), tab.enter(code).you["hand"], len(kept.catch_up().you["hand"])) == (None, [], 10)
    assert phone.refusal("POST", "sign-in", {"code": link}) == "wrong_sign_in_code"


def test_signing_out_reaches_a_socket_on_another_process(postgresql_server, tmp_path):
    with ForkedServer(tmp_path, database=postgresql_server.database) as other, Browser(postgresql_server) as ann:
        tab = ann.register("Ann").tab(server=other).open("Ann")
        ann.call("DELETE", f"me/devices/{ann.device_id}")
        assert is_dropped(tab)


def test_guessing_codes_and_making_players_are_slowed_down(tmp_path):
    flags = ["--wrong-sign-ins-per-hour", "2", "--player-changes-per-hour", "2"]
    with ForkedServer(tmp_path, *flags) as server, Browser(server) as ann, Browser(server) as guesser:
        code = ann.register("Ann").link_code()
        assert all(guesser.call("POST", "sign-in/preview", {"code": code}) for _ in range(3))
        guesses = [("sign-in", "BCDFHJKMP"), ("sign-in/preview", ""), ("sign-in", "X"), ("sign-in/preview", code)]
        refusals = [guesser.refusal("POST", path, {"code": guess}) for path, guess in guesses]
        assert refusals == ["wrong_sign_in_code"] * 2 + ["too_often"] * 2
        assert guesser.refusal("POST", "me", {"name": "Bo"}) == "too_often"


@on_both_databases
@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "me", {"name": 5}, 400),
        ("PATCH", "me", {"name": "x" * 9000}, 413),
        ("POST", "sign-in", {"code": "\x00"}, 400),
        ("POST", "me/link-code", {"address": "x" * 201}, 400),
        ("POST", "me/link-code", {"address": "😀" * 200}, 200),
        ("POST", "me/import", {"tokens": {"\x00": "a" * 32}, "seats": {}}, 400),
        ("POST", "me/import", {"tokens": {}, "seats": {str(number): 0 for number in range(21)}}, 400),
        ("POST", "me/import", {"tokens": {"AAAA": "a" * 32}, "seats": {"none": 0}}, 204),
        ("GET", "me/matches?before=nan", None, 422),
        ("GET", "me/matches?before=1&before_id=%00", None, 422),
        ("DELETE", "me/devices/%00", None, 422),
    ],
)
def test_odd_requests_get_a_plain_answer(browser, method, path, body, status):
    assert browser("Ann").request(method, path, body).status_code == status
