import json
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.playing import play_out, play_through
from tests.browser.stacked import Stacked
from tests.serving import Server

HANDS = {"Ann": [3, 12, 44, 70], "Bo": [13, 22, 45, 80]}


def test_three_people_and_a_bot_finish_a_match_through_a_restart_and_its_record_replays(party_on, tmp_path):
    with Server(tmp_path) as server:
        people = ann, bo, cy = party_on(server).room("Ann", "Bo", "Cy", bots=1)
        ann.start()
        for turn in (1, 2, 3):
            play_through(people, f"Turn {turn}/")
        ann.move()
        expect(ann.confirm).to_contain_text("Take back")
        before = [(person.hand, person.rows, person.totals, person.confirm.inner_text()) for person in people]

        server.kill()
        for person in people:
            expect(person.text("Reconnecting")).to_be_visible()
        server.start()
        for person in people:
            expect(person.text("Reconnecting")).to_be_hidden()
        assert [(person.hand, person.rows, person.totals, person.confirm.inner_text()) for person in people] == before

        play_out(*people)
        with bo.page.expect_download() as download:
            bo.text("Download the match").click()
        command = [sys.executable, "-m", "take6", "replay", "--json", download.value.path()]
        replayed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        assert ann.totals == bo.totals == cy.totals
        assert list(cy.totals) == ["Ann", "Bo", "Cy", "Mochi"]
        assert list(cy.totals.values()) == replayed["totals"]


def test_one_tap_starts_the_classic_game_and_it_can_be_played_again(party):
    alone = party.device().visit()
    alone.text("Play now").click()
    hand = alone.asked().hand
    expect(alone(".caption")).to_contain_text("It joins the row that ends closest below it.")
    assert len(alone.totals) == 4
    assert len(hand) == 10
    assert hand == sorted(hand)
    assert max(hand + alone.rows) <= 44
    play_out(alone)
    alone.button("Play again").click()
    expect(alone.cards).to_have_count(10)
    assert set(alone.totals.values()) == {0}
    play_out(alone)
    expect(alone.page.get_by_role("table", name="Tonight’s standings").get_by_role("row")).to_have_count(5)


def test_a_tap_only_selects_and_previews_even_for_the_last_to_choose(party):
    room = Stacked(party.server, HANDS)
    room.play("Bo", 13)
    ann = party.seated(room, "Ann")
    for place, preview in enumerate(
        ["3 fits no row", "12 would go on row 1", "44 would go on row 3", "70 would take row 4: 7"]
    ):
        ann.cards.nth(place).click()
        expect(ann(".caption")).to_contain_text(preview)
    expect(ann(".ghost")).to_have_count(1)
    expect(ann.confirm).to_have_text("Play 70")
    assert ann.visit(room.code).asked().hand == HANDS["Ann"]


def test_a_card_can_be_taken_back_while_others_choose(party):
    room = Stacked(party.server, HANDS)
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    ann.move()
    expect(bo.page.get_by_role("img", name="has chosen")).to_have_count(1)
    ann.button("Take back 3").click()
    expect(bo.page.get_by_role("img", name="has chosen")).to_have_count(0)
    ann.asked().cards.nth(1).click()
    ann.button("Play 12").click()
    bo.move()
    expect(ann.cards).to_have_count(3)
    assert ann.hand == [3, 44, 70]


def test_a_double_tap_plays_one_card_and_neither_takes_it_back_nor_carries_over(party):
    room = Stacked(party.server, HANDS)
    ann = party.seated(room, "Ann")
    ann.cards.nth(1).click()
    ann.confirm.evaluate(
        "async (button) => { button.click(); await new Promise(r => setTimeout(r, 200)); button.click() }"
    )
    expect(ann.button("Take back 12")).to_be_enabled()
    room.play("Bo", 13)
    expect(ann.confirm).to_have_text("Select a card")
    assert ann.hand == [3, 44, 70]


def test_a_row_is_selected_and_then_confirmed(party):
    room = Stacked(party.server, HANDS)
    room.play("Bo", 13)
    ann = party.seated(room, "Ann").move()
    expect(ann(".caption")).to_contain_text("Your 3 fits no row")
    assert ann.numbers(".plays [data-card]") == [3, 13]
    ann.button("3 would take row 4: 7 bullheads.").click()
    ann.button("3 would take row 2: 4 bullheads.").click()
    assert ann.totals["Ann"] == 0
    ann.button("Take row 2: 4 bullheads").click()
    expect(ann.text("Turn 2/10")).to_be_visible()
    assert ann.totals == {"Ann": 4, "Bo": 0}


def test_a_full_row_is_marked_in_words_and_every_row_shows_its_bullheads(party):
    ann = party.seated(Stacked(party.server, HANDS), "Ann")
    expect(ann(".row .head strong")).to_have_text(["3", "4", "6", "7"])
    expect(ann(".row").filter(has_text="FULL")).to_contain_text(["Row 4"])
    expect(ann.text("Row 4: 60, 61, 62, 63, 64. 7 bullheads. Full.")).to_be_attached()


def test_the_last_card_plays_itself_and_the_results_can_be_closed(party):
    ann = party.seated(Stacked(party.server, {"Ann": [70], "Bo": [12], "Cy": [13]}), "Ann")
    expect(ann(".winner")).to_contain_text("Bo and Cy share the win!Took the fewest bullheads.")
    expect(ann(".king")).to_contain_text("Ann is the Bull King")
    expect(ann("dialog tbody bdi")).to_have_text(["Bo", "Cy", "Ann"])
    ann.button("Close").click()
    expect(ann("dialog")).to_have_count(0)
    assert ann.rows == [10, 12, 13, 20, 21, 40, 41, 42, 43, 70]
    ann.button("Show the scores").click()
    expect(ann(".winner")).to_be_visible()


def test_the_scores_stay_up_between_deals_until_everyone_goes_on(party):
    room = Stacked(party.server, {"Ann": [70], "Bo": [12]}, deals=None, target=66)
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    expect(ann("dialog tbody td")).to_have_text(["0", "0", "7", "7"])
    expect(ann("dialog")).to_contain_text("The match ends when someone has 66")
    ann.button("Next deal").click()
    expect(ann("dialog")).to_contain_text("Waiting for Bo to go on")
    bo.button("Next deal").click()
    expect(ann.cards).to_have_count(10)
    expect(ann("dialog")).to_have_count(0)
    assert ann.totals == {"Ann": 7, "Bo": 0}
