"""A player's games, on any of their devices."""

import json
import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.playing import play_out
from tests.browser.stacked import Stacked
from tests.forked import ForkedServer

PROFILE = "Your name, devices and data"


def games(device, title="Your games"):
    return device("section", title).locator("a")


def test_a_slow_game_goes_on_from_a_laptop_after_a_restart_and_is_in_the_history_on_both(party_on, tmp_path):
    with ForkedServer(tmp_path) as server:
        party = party_on(server)
        phone, bo = party.room("Ann", "Bo")
        code = phone.code
        phone.page.get_by_role("switch", name="No hurry").click()
        expect(bo.text("No hurry: 1 day for each move")).to_be_visible()
        phone.start().move()
        expect(phone(".caption")).to_have_text("Waiting for Bo")
        expect(phone.text("Let a bot play")).to_have_count(0)
        for step in ("Menu", "Front page (you stay in the room)"):
            phone.button(step).click()
        expect(games(phone)).to_have_text(re.compile(rf"With Bo\s+Room {code} · Under way"))
        phone.button(PROFILE).click()
        phone.button("Add a device").click()
        typed = phone("dialog .code").inner_text()

        server.kill()
        server.start()
        laptop = party.device(LAPTOP).visit()
        laptop.button("Use my games from another device").click()
        laptop.page.get_by_label("Code or link").fill(typed.lower())
        for step in ("Continue", "Yes, I am Ann"):
            laptop.button(step).click()
        expect(phone.text("now has your games too")).to_be_visible()
        phone.page.close()
        games(laptop).click()
        expect(laptop.confirm).to_contain_text("Take back")
        play_out(laptop, bo)

        for device in (laptop, phone.new_tab()):
            finished = games(device.visit(), "Your finished matches")
            expect(finished).to_have_text(re.compile(r"(Won|Place 2 of 2) with \d+ bullheads?\s+With Bo"))
        finished.click()
        expect(phone.button("Replay")).to_be_visible()


def test_the_front_page_leads_back_to_a_quick_match_even_without_storage_for_scripts(party):
    ann = party.device()
    ann.context.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error('blocked') } })")
    ann.visit().text("Play now").click()
    hand = ann.asked().hand
    ann.page.close()
    expect(games(ann.new_tab().visit())).to_contain_text("Your turn")
    games(ann).click()
    assert ann.asked().hand == hand


def test_a_name_typed_beside_a_code_is_kept_and_enter_joins(party):
    (ann,) = party.room("Ann")
    bo = party.device().visit()
    bo.page.get_by_label("Room code").fill(ann.code)
    bo("#name").fill("Bo")
    bo.page.keyboard.press("Enter")
    expect(bo("label > input")).to_have_value("Bo")
    bo.button("Join").click()
    expect(ann("main ol bdi")).to_have_text(["Ann", "Bo"])


def test_renaming_a_recovery_link_signing_out_downloading_and_deleting(party):
    ann, bo = party.room("Ann", "Bo")
    ann.visit("me")("#name").fill("Annie")
    ann.button("Save").click()
    expect(bo("main ol bdi")).to_have_text(["Annie", "Bo"])
    ann.button("Make a recovery link").click()
    link = ann.page.get_by_label("Recovery link").input_value()
    new = party.device()
    new.page.goto(link)
    new.button("Yes, I am Annie").click()
    expect(new("#name")).to_have_value("Annie")
    assert not any(link.split("#")[1] in url.split("#")[0] for url in new.requested)

    new.button(PROFILE).click()
    new("li", "Last used").get_by_role("button").click()
    new.button("Yes, do it").click()
    expect(new("li")).to_have_count(1)
    expect(ann.visit("me").text("This device has no games")).to_be_visible()
    with new.page.expect_download() as download:
        new.text("Download my data").click()
    assert json.loads(download.value.path().read_text())["rooms"] == [bo.code]
    for step in ("Delete my data", "Yes, do it"):
        new.button(step).click()
    expect(new.text("Your data has been deleted.")).to_be_visible()
    expect(bo("main ol bdi")).to_have_text(["Bo"])
    expect(new.visit()("#name")).to_have_value("")


def test_a_seat_token_of_the_first_release_shows_on_the_front_page(party):
    room = Stacked(party.server, {"Ann": [12, 44], "Bo": [13, 22]})
    ann = party.device()
    ann.context.add_init_script(f"localStorage.setItem('take6.seat.{room.code}', '{room.tokens['Ann']}')")
    games(ann.visit()).get_by_text("Your turn").click()
    assert ann.asked().hand == [12, 44]
