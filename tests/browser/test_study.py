"""The review, the replay, the coach and the tutorial."""

import json
import re

import pytest
from playwright.sync_api import expect

from take6.ai import precompile
from tests.browser.devices import LAPTOP, SIDEWAYS, SMALL
from tests.browser.inspection import inspect
from tests.browser.playing import play_out
from tests.browser.stacked import Stacked

# Ann's 90 is all but sure to be the sixth card on a dear row, and Bo's 44 then makes her 45 one too.
TURNS = (90, 22), (45, 44), (11, 91), (12, 92), (13, 46), (23, 47)
BLUNDERS = {
    "format": 1,
    "players": ["Ann", "<b>Bo</b>"],
    "deals": [
        {
            "rows": [[10], [20, 21], [40, 41, 42, 43], [50, 55, 60, 66, 77]],
            "hands": list(zip(*TURNS, strict=True)),
            "moves": [{"seat": seat, "play": [card]} for turn in TURNS for seat, card in enumerate(turn)],
        }
    ],
}


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    precompile.load("rollouts")


def open_file(device, content):
    with device.page.expect_file_chooser() as chooser:
        device.visit()(".open").click()
    chooser.value.set_files({"name": "match.json", "mimeType": "application/json", "buffer": content})
    return device


def test_one_tap_after_a_match_shows_its_review_and_the_front_page_remembers_it(party):
    ann = party.device().visit()
    ann(".now").click()
    play_out(ann)
    total = ann.totals["Player"]
    ann(".study").click()
    expect(ann(".summary .score .figure")).to_have_text(str(total))
    assert ann(".strip button").count() >= 9
    ann(".strip button").first.click()
    if ann(".reveal").count():
        ann(".reveal").click()
    expect(ann(".decision tbody tr")).to_have_count(10)
    inspect(ann, "review")

    ann.button("Link to this match").click()
    link = ann(".share input").input_value()
    ann.button("Back").click()
    expect(ann(".winner")).to_be_visible()

    ann.visit()("a", f"with {total} bullhead").click()
    expect(ann(".summary .score .figure")).to_have_text(str(total))
    friend = party.device(LAPTOP)
    friend.page.goto(link)
    expect(friend("[data-score] .tiles > span")).to_have_count(40)
    inspect(friend, "replay")


def test_a_mistake_is_a_puzzle_until_it_is_tried_and_then_has_a_lesson_and_an_example(party):
    ann = open_file(party.device(SMALL), json.dumps(BLUNDERS).encode("utf-16"))
    ann.button("Review").click()
    expect(ann(".summary .score")).to_be_visible()
    expect(ann(".verdict")).to_contain_text(
        re.compile(r"Turn 1/10: 90.*was a big mistake. Expect \d+.*something better")
    )
    expect(ann(".traps button")).to_have_text(re.compile("<b>Bo</b>’s 44 set up Ann!"))
    expect(ann(".decision tr, .decision .marked, .show")).to_have_count(0)
    ann(".summary button").click()
    expect(ann.confirm).to_be_in_viewport()
    inspect(ann, "puzzle")
    ann(".choices [data-card='90']").click()
    ann.confirm.click()
    expect(ann(".verdict")).to_contain_text("That is what was played")
    expect(ann(".decision tr")).to_have_count(0)
    ann(".choices [data-card='11']").click()
    ann.confirm.click()
    expect(ann(".decision tr", "Your try")).to_contain_text("11")
    expect(ann(".verdict")).to_contain_text("Wait with the 90: row 4 is full")
    expect(ann(".position .marked")).to_have_count(2)
    inspect(ann, "lesson")

    ann.button("Show me").click()
    expect(ann("dialog [aria-pressed=true]")).to_have_text(re.compile(r"After “90”: \d+ bullheads"))
    expect(ann("dialog .middle [data-card='90']")).to_be_visible()
    inspect(ann, "example")
    ann.button("Close").click()
    ann(".summary button").click()
    expect(ann(".verdict")).to_contain_text("something better")
    expect(ann(".verdict")).not_to_contain_text("11")

    ann(".traps button").click()
    expect(ann(".controls b")).to_have_text(re.compile("Turn 2"))
    ann.button("Review").click()
    ann(".strip button").nth(2).click()
    ann.button("Replay").click()
    ann.button("Review").click()
    expect(ann(".verdict h2")).to_contain_text("Turn 3")
    assert sum("study/review" in address for address in ann.requested) == 1


def test_a_review_of_several_deals_opens_with_their_summary_and_the_worst_move(party):
    """Nothing can go wrong in the first deal."""
    harmless = {
        "rows": [[4], [30], [60], [90]],
        "hands": [[5, 31], [7, 32]],
        "moves": [{"seat": seat, "play": [card]} for turn in ((5, 7), (31, 32)) for seat, card in enumerate(turn)],
    }
    record = BLUNDERS | {"rules": {"deals": 2}, "deals": [harmless, *BLUNDERS["deals"]]}
    ann = open_file(party.device(), json.dumps(record).encode())
    ann.button("Review").click()
    expect(ann(".whole tbody tr")).to_have_count(2)
    ann(".whole button", "The worst move").click()
    expect(ann(".verdict h2")).to_have_text("Turn 1/10: 90")
    expect(ann(".position .board")).to_be_in_viewport(ratio=1)
    inspect(ann, "match-review")
    ann.button("Deal 1").click()
    expect(ann(".summary")).to_contain_text("No mistakes")


def test_a_replay_steps_forwards_and_back(party):
    namesakes = BLUNDERS | {"players": ["<b>Bo</b>"] * 2}
    ann = open_file(party.device(locale="zh-TW"), json.dumps(namesakes).encode())
    expect(ann("[data-score='1'] .tiles > span")).to_have_text(["22", "44", "46", "47", "91", "92"])
    opening = ann.rows
    ann.page.keyboard.press("ArrowRight")
    expect(ann("[data-score='0'] strong")).to_contain_text("23")
    expect(ann(".middle [data-card='90']")).to_be_visible()
    expect(ann("[data-score='1'] .tiles > span")).to_have_text(["44", "46", "47", "91", "92"])
    ann(".controls button").first.click()
    expect(ann("[data-score='0'] .tiles > span")).to_have_count(6)
    assert ann.rows == opening
    ann("input[type=range]").fill("6")
    expect(ann("[role=status] b")).to_contain_text("<b>Bo</b> (2)")
    ann(".tabs button").first.click()
    expect(ann(".summary .score")).to_be_visible()
    inspect(ann, "review")


def test_a_file_that_is_no_record_and_a_dead_link_say_so(party):
    ann = open_file(party.device(), json.dumps(BLUNDERS | {"players": ["Ann"]}).encode())
    expect(ann("[role=alert]")).to_contain_text("2 to 10 players, not 1")
    mei = open_file(party.device(locale="zh-TW"), json.dumps(BLUNDERS | {"players": ["Ann"]}).encode())
    expect(mei("[role=alert]")).to_have_text(re.compile("^[^A-Za-z]+$"))
    expect(ann.visit("replay?match=gone")("[role=alert]")).to_contain_text("no match at this link")


def test_the_coach_is_there_for_all_or_for_none(party):
    room = Stacked(party.server, {"Ann": [11, 65, 66], "Bo": [22, 44, 90]})
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    expect(ann.asked()(".hint")).to_have_count(0)
    ann.button("Menu").click()
    ann.text("Hints for everyone").click()
    ann.button("Close").click()
    expect(bo(".hint")).to_be_visible()
    ann(".hint").click()
    expect(ann("dialog tr", "65")).to_contain_text("% risk of a sixth card, mostly on row 4")
    expect(ann("dialog .lesson")).to_contain_text("11")
    inspect(ann, "coach")
    ann("dialog .primary").click()
    expect(ann.confirm).to_have_text("Play 11")


def test_the_tutorial_teaches_four_things_and_leads_to_a_game(party):
    learner = party.device(SMALL).visit()
    learner.button("Learn in 2 minutes").click()

    def play(card, then=None):
        learner(f".choices [data-card='{card}']").click()
        learner.confirm.click()
        if then:
            learner.button(then).click()

    play(25, "Try again")
    expect(learner(".choices button")).to_have_count(3)
    inspect(learner, "tutorial")
    learner.page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    for part in ("h2", ".board", ".confirm"):
        expect(learner(part)).to_be_in_viewport(ratio=1)
    play(44, "Next lesson")
    play(61)
    expect(learner(".passed")).to_contain_text("Bo takes the row")
    expect(learner("[data-score='1'] strong")).to_contain_text("11")
    learner.button("Next lesson").click()
    play(3)
    learner(".middle button").nth(1).click()
    learner.confirm.click()
    learner.button("Next lesson").click()
    play(49)
    expect(learner("main")).to_contain_text("yours was the sixth card: 16 bullheads")
    learner.button("Try again").click()
    play(43)
    expect(learner("main")).to_contain_text("you hold ten cards")
    learner.button("Play a real game").click()
    expect(learner.asked()(".hint")).to_be_visible()
