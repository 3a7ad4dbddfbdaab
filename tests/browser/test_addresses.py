"""Every screen has an address, and Back, Forward and reload keep the user's place."""

import json
import re

import pytest
from playwright.sync_api import expect

from take6.ai import precompile
from tests.browser.stacked import Stacked
from tests.browser.test_study import BLUNDERS, open_file
from tests.serving import Server

LAST_CARDS = {"Ann": [12], "Bo": [13]}


def test_back_from_a_review_leads_to_the_results_and_forward_to_the_review(party):
    room = Stacked(party.server, LAST_CARDS)
    ann = party.seated(room, "Ann")
    ann(".study").click()
    expect(ann.page).to_have_url(re.compile(rf"/{room.code}\?match=[\w-]+&seat=0$"))
    for move, shown in ((ann.page.go_back, ".winner"), (ann.page.go_forward, ".tabs"), (ann.page.reload, ".tabs")):
        move()
        expect(ann(shown)).to_be_visible()
    ann.button("Back").click()
    expect(ann(".winner")).to_be_visible()
    assert sum(message["type"] == "enter" for message in ann.sent) == 2, "Only the reload left the room"


def test_a_reloaded_upload_keeps_its_file_and_its_place(party):
    precompile.load("rollouts")
    ann = open_file(party.device(), json.dumps(BLUNDERS).encode())
    ann("input[type=range]").fill("3")
    expect(ann.page).to_have_url(re.compile(r"/replay\?step=4$"))
    ann.page.reload()
    expect(ann(".controls b")).to_contain_text("Turn 4")
    ann.button("Review").click()
    ann.page.get_by_label("Player").select_option(index=1)
    ann(".strip button").nth(2).click()
    expect(ann.page).to_have_url(re.compile(r"/replay\?seat=1&step=3$"))
    ann.page.reload()
    expect(ann(".verdict h2")).to_have_text("Turn 3/10: 91")
    address = ann.page.url
    ann.new_tab().page.goto(address)
    expect(ann("[role=alert]")).to_contain_text("Open the file here")
    expect(ann(".open")).to_be_visible()


def test_the_tutorial_keeps_its_lesson(party):
    ann = party.device().visit("learn")
    ann(".choices [data-card='44']").click()
    ann.confirm.click()
    ann.button("Next lesson").click()
    ann.page.reload()
    expect(ann("h1")).to_have_text("Lesson 2 of 4")
    ann.button("Back").click()
    expect(ann(".now")).to_be_visible()


def test_back_closes_a_dialog_and_a_closed_dialog_costs_no_extra_back(party):
    (ann,) = party.room("Ann")
    ann.button("Menu").click()
    expect(ann("dialog")).to_be_visible()
    ann.page.go_back()
    expect(ann("dialog")).to_have_count(0)
    for button in ("How to play", "Close", "Menu", "Close"):
        ann.button(button).click()
    ann.page.evaluate("history.back()")
    expect(ann(".now")).to_be_visible()


def test_a_downward_swipe_cannot_reload_a_match(party):
    ann = party.seated(Stacked(party.server, {"Ann": [12, 14], "Bo": [13, 15]}), "Ann")
    expect(ann("html")).to_have_css("overscroll-behavior-y", "none")


@pytest.mark.parametrize("after", [".", ").", "/.", "。快來", "/)"])
def test_an_invitation_opens_with_what_a_chat_app_adds_to_it(party, after):
    (ann,) = party.room("Ann")
    expect(party.device().visit(ann.code + after)("h2")).to_have_text(f"Room {ann.code}")


def test_a_replay_link_leads_to_the_public_address(party_on, tmp_path):
    with Server(tmp_path, "--public-url", "https://cards.example/six") as server:
        ann = party_on(server).seated(Stacked(server, LAST_CARDS), "Ann")
        ann(".study").click()
        ann.button("Link to this match").click()
        public, _, address = ann(".share input").input_value().rpartition("/")
        assert public == "https://cards.example/six"
        expect(ann.visit(f"{address}.")(".replay")).to_be_visible()


@pytest.mark.parametrize("request_", ["study/replay*", "study/review*"])
def test_a_failed_request_can_be_tried_again(party, request_):
    precompile.load("rollouts")
    ann = party.seated(Stacked(party.server, LAST_CARDS), "Ann")
    ann.page.route(f"**/api/{request_}", lambda route: route.abort(), times=1)
    ann(".study").click()
    expect(ann(".problem")).to_have_text("The server didn’t answer.")
    ann.button("Try again").click()
    expect(ann(".summary .score")).to_be_visible()


def test_a_review_that_was_opened_offline_loads_when_the_network_is_back(party):
    ann = party.seated(Stacked(party.server, LAST_CARDS), "Ann")
    expect(ann(".study")).to_be_visible()
    ann.context.set_offline(True)
    ann(".study").click()
    expect(ann(".retry")).to_be_visible()
    ann.context.set_offline(False)
    expect(ann(".tabs")).to_be_visible()
