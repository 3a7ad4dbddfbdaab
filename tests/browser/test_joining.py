import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser import stacked
from tests.browser.devices import SMALL_TV
from tests.browser.inspection import inspect
from tests.browser.playing import play_out
from tests.browser.stacked import Stacked
from tests.serving import Client, Server

HANDS = {"Ann": [3, 12, 44], "Bo": [13, 22, 45]}


def names(device):
    return device("main ol > li bdi")


def test_a_typed_code_and_a_link_open_the_room(party):
    (ann,) = party.room("Ann")
    code, guest = ann.code, party.device()
    guest.visit().page.get_by_label("Room code").fill(code.lower())
    guest.button("Join").click()
    expect(guest("h2")).to_have_text(f"Room {code}")
    expect(guest.visit(f"{code}/")("h2")).to_have_text(f"Room {code}")


def test_a_wrong_code_is_explained(party):
    guest = party.device().visit("AAAA")
    expect(guest.page.get_by_role("alert")).to_have_text("There is no room AAAA. Check the code.")
    guest.page.get_by_label("Room code").fill("AB")
    guest.button("Join").click()
    expect(guest.text("A room code has 4 to 8 letters")).to_be_visible()


def test_names_stay_text_and_a_refusal_says_why(party):
    (ann,) = party.room("Ann")
    guest = party.device()
    refused = {
        "ann ": "already in this room",
        "Ａｎｎ": "already in this room",
        "x" * 200: "16 characters",
        "x" * 9000: "16 characters",
        "": "Type a name",
    }
    for name, why in refused.items():
        expect(guest.ask_to_join(ann.code, name).page.get_by_role("alert")).to_contain_text(why)
    odd = ["小明", "<b>x</b>", "=1+1", "🐮"]
    for name in odd:
        party.device().join(ann.code, name)
    expect(names(ann)).to_have_text(["Ann", *odd])


@pytest.mark.parametrize("key", [{"isComposing": True}, {"keyCode": 229}], ids=["chrome", "safari"])
def test_the_enter_that_picks_a_character_sends_no_form(party, key):
    field = party.device().visit()("#name")
    goes_through = """(field, key) =>
        field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true, ...key }))"""
    assert field.evaluate(goes_through, {})
    assert not field.evaluate(goes_through, key)


def test_a_double_tap_and_a_second_scan_give_one_seat(party):
    (ann,) = party.room("Ann")
    bo = party.device().visit(ann.code)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.button("Join").evaluate("(button) => { button.click(); button.click(); }")
    expect(bo.text("Waiting for Ann to start")).to_be_visible()
    expect(names(bo.new_tab().visit(ann.code))).to_have_text(["Ann", "Bo"])
    expect(bo.text("you").first).to_be_visible()


def test_closing_the_tab_keeps_the_seat_and_the_hand(party):
    (ann,) = party.room("Ann", bots=1)
    code, hand = ann.code, ann.start().asked().hand
    ann.page.close()
    assert ann.new_tab().visit(code).asked().hand == hand


def test_the_host_hands_a_seat_to_the_borrowed_phone_with_the_right_word_and_its_holder_is_asked(party):
    room = Stacked(party.server, HANDS)
    ann, old = party.seated(room, "Ann"), party.seated(room, "Bo")
    borrowed, stranger = (party.device().ask_to_join(room.code, "Bo") for _ in range(2))
    ann.button("Menu").click()
    words = []
    for device in (borrowed, stranger):
        device.button("Bo").click()
        words.append(device(".word").inner_text())
    ann(".notice", words[1]).get_by_text("No", exact=True).click()
    expect(stranger.text("The seat was not handed over.")).to_be_visible()
    ann(".notice", words[0]).get_by_text("Hand it over").click()
    expect(borrowed.text("The host has agreed.")).to_be_visible()
    assert borrowed.hand == []
    old(".notice", "unless you say no").get_by_text("Hand it over").click()
    assert borrowed.asked().hand == HANDS["Bo"]
    expect(old.text("This device is no longer in this room.")).to_be_visible()
    expect(ann.text("Bo’s seat has moved to another device.")).to_be_visible()


def test_a_request_reaches_a_guest_while_the_host_is_offline(party):
    room = Stacked(party.server, HANDS)
    bo, borrowed = party.seated(room, "Bo"), party.device().ask_to_join(room.code, "Ann")
    borrowed.button("Ann").click()
    for step in ("Take over as host", "Hand it over"):
        bo.button(step).click()
    assert borrowed.asked().hand == HANDS["Ann"]


def test_copy_link_works_on_plain_http(party):
    (ann,) = party.room("Ann")
    assert ann.page.evaluate("navigator.clipboard") is None
    ann.button("Copy link").click()
    expect(ann.text("Link copied.")).to_be_visible()
    link = party.url + ann.code
    ann.visit()("#name").clear()
    ann.page.keyboard.press("ControlOrMeta+V")
    expect(ann("#name")).to_have_value(link)


def test_the_hosts_own_computer_invites_to_the_home_network_and_can_switch(party):
    ann = party.device(base_url=party.server.url)
    nearby = ["http://192.168.1.20:8006/", "http://10.8.0.2:8006/"]
    ann.page.route("**/api/addresses", lambda route: route.fulfill(body=json.dumps({"public": None, "nearby": nearby})))
    link = ann.create("Ann").page.get_by_label("The room’s link", exact=True)
    expect(link).to_have_value(nearby[0] + ann.code)
    ann.text("Trouble joining?").click()
    expect(ann.text("firewall")).to_be_visible()
    ann.page.get_by_label("Address").select_option(label="10.8.0.2:8006")
    expect(link).to_have_value(nearby[1] + ann.code)
    expect(ann("img")).to_have_attribute("src", f"api/qr?link={quote(nearby[1] + ann.code, safe='')}")


def test_a_server_that_nobody_else_can_reach_says_so(party):
    expect(party.device(base_url=party.server.url).create("Ann").text("Only this computer")).to_be_visible()


def test_the_public_address_is_the_one_in_links(party_on, tmp_path):
    with Server(tmp_path, "--public-url", "https://cards.example/six") as server:
        (ann,) = party_on(server).room("Ann")
        expect(ann("input[readonly]")).to_have_value(f"https://cards.example/six/{ann.code}")


def test_a_tv_hosts_by_remote_and_holds_no_seat(party):
    tv = party.device(SMALL_TV).visit("tv")
    expect(tv.button("Use this screen as the TV")).to_be_focused()
    tv.page.keyboard.press("Enter")
    expect(tv("h1")).to_contain_text(tv.code)
    expect(tv.text("Everyone picks a card in secret")).to_be_visible()
    people = [party.device().join(tv.code, name) for name in ("Ann", "Bo")]
    expect(names(tv).filter(has_text="Bo")).to_be_visible()
    tv.button("Start the match").click()
    play_out(*people)
    expect(tv(".winner")).to_be_visible()
    assert tv.totals == people[0].totals


def test_a_busy_sites_longer_code_can_be_typed_and_fits_every_screen(party, monkeypatch):
    monkeypatch.setattr(stacked, "random_code", lambda rng: "WMWMWM")
    room, guest, tv = Stacked(party.server, HANDS), party.device(), party.device(SMALL_TV)
    guest.visit().page.get_by_label("Room code").fill("wmwm wm")
    guest.button("Join").click()
    expect(guest("h2")).to_have_text("Room WMWMWM")
    expect(tv.visit("tv?room=WMWMWM")(".corner h1")).to_contain_text("WMWMWM")
    inspect(tv, "long-code-tv", [SMALL_TV])
    with Client(party.server, room.tokens["Ann"]).enter(room.code) as ann:
        ann.do("clear")
    expect(tv(".join h1")).to_contain_text("WMWMWM")
    inspect(tv, "long-code-tv-lobby", [SMALL_TV])
    expect(guest.join(room.code, "Cy")("strong.code")).to_have_text("WMWMWM")
    inspect(guest, "long-code-lobby")
