import re

from playwright.sync_api import expect

from tests.browser.devices import SMALL, SMALL_TV
from tests.browser.stacked import Stacked
from tests.serving import eventually

HANDS = {"Ann": [12, 44, 70], "Bo": [13, 22, 80]}


def test_the_host_adds_reorders_removes_and_locks(party):
    ann, bo = party.room("Ann", "Bo")
    ann.button("Easy Makes a beginner’s slips").click()
    ann.button("Move Mochi up").click()
    expect(bo("main ol bdi")).to_have_text(["Ann", "Mochi", "Bo"])
    expect(bo.text("Easy bot")).to_be_visible()
    expect(bo.button("Remove Mochi")).to_have_count(0)
    ann.page.get_by_role("switch", name="Lock the room").click()
    for button in ("More for Bo", "Remove Bo", "Yes, do it"):
        ann.button(button).click()
    expect(bo.text("This device is no longer in this room.")).to_be_visible()
    expect(bo.ask_to_join(ann.code, "Bo").text("The host has locked this room.")).to_have_count(1)
    expect(bo.button("Join")).to_be_disabled()
    ann.page.get_by_role("switch", name="Lock the room").click()
    expect(bo.text("locked")).to_have_count(0)
    bo.button("Join").click()
    expect(ann("main ol bdi")).to_have_text(["Ann", "Mochi", "Bo"])


def test_guests_and_the_tv_can_read_the_house_rules(party):
    ann, bo = party.room("Ann", "Bo")
    tv = party.device(SMALL_TV).show(ann.code)
    ann.page.get_by_label("Turn timer").select_option(label="120 s")
    for device in (bo, tv):
        expect(device.text("Turn timer: 120 s")).to_be_visible()
    ann.start()
    for device in (bo.asked(), tv):
        expect(device(".scores")).to_be_visible()
        device.button("Menu").click()
        expect(device("dialog")).to_contain_text("Turn timer: 120 s")


def test_the_lobby_recommends_by_player_count_and_says_what_it_rules_out(party):
    (ann,) = party.room("Ann")
    expect(ann.button("Start the match")).to_be_disabled()
    ann.add_bots(6)
    expect(ann.text("Tactical · 1 deal")).to_be_visible()
    ann.add_bots(1)
    expect(ann.text("Base game · 1 deal")).to_be_visible()
    ann.choose("Classic")
    expect(ann.text("Base game · to 66 bullheads")).to_be_visible()
    expect(ann(".options button:not([aria-disabled=false]) strong")).to_have_text(
        ["Duel", "Tournament", "Speed", "Hand"]
    )
    expect(ann.text("Speed is for at most 7 players, and this room has 8.")).to_be_visible()


def test_a_choice_that_a_newcomer_outgrows_stops_the_start_and_says_why(party):
    (ann,) = party.room("Ann", bots=4)
    ann.choose("Tournament")
    party.device().join(ann.code, "Bo")
    expect(ann(".start")).to_contain_text("Tournament is for at most 5 players")
    expect(ann.button("Start the match")).to_be_disabled()


def test_the_host_says_who_starts_and_how_long_the_match_is(party):
    ann, bo = party.room("Ann", "Bo")
    ann.choose("Open").page.get_by_label("the oldest").select_option(label="Bo")
    ann.page.get_by_label("Deals").select_option(label="3")
    expect(bo.text("Tactical + Open · 3 deals")).to_be_visible()
    ann.start()
    bo.asked()
    expect(ann(".caption")).to_have_text("Waiting for Bo · Ann is next")


def test_the_countdown_ignores_a_wrong_clock_and_can_be_paused(party):
    room = Stacked(party.server, HANDS, timer=120)
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    bo.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 300_000; }")
    timer = bo.visit(room.code).page.get_by_role("timer")
    assert 0 < int(timer.inner_text()) <= 120
    expect(timer).not_to_have_text(timer.inner_text())
    ann.button("Pause the timer").click()
    expect(timer).to_have_text("Paused")
    ann.button("Resume the timer").click()
    expect(timer).to_have_text(re.compile(r"^\d+$"))


def test_a_bot_moves_when_time_runs_out(party):
    ann = party.seated(Stacked(party.server, {"Ann": [12, 13], "Bo": [22, 23]}, timer=5), "Ann")
    expect(ann(".winner")).to_be_visible()
    assert {12, 13, 22, 23} <= set(ann.rows)


def test_what_is_selected_is_played_when_time_runs_out(party):
    room = Stacked(party.server, HANDS, timer=300)
    ann = party.seated(room, "Ann").asked()
    ann.cards.last.click()
    expect(ann.confirm).to_have_text("Play 70")
    ann.button("Menu").click()
    ann.page.get_by_label("Turn timer").select_option(label="5 s")
    eventually(lambda: any("beats" in message for message in ann.received_so_far()))
    plays = next(beat["plays"] for message in ann.received for beat in message.get("beats", ()) if "plays" in beat)
    assert {"seat": 0, "card": 70} in plays


def test_the_others_let_a_bot_stand_in_and_replace_a_host_who_has_walked_away(party):
    room = Stacked(party.server, HANDS)
    bo = party.seated(room, "Bo").move()
    expect(bo(".caption")).to_have_text("Waiting for Ann")
    expect(bo.page.get_by_role("img", name="offline")).to_be_visible()
    bo.button("Let a bot play for Ann").click()
    expect(bo.cards).to_have_count(2)
    bo.button("Menu").click()
    bo("dialog").get_by_text("Players").click()
    bo.button("Take over as host").click()
    expect(bo.button("End the match")).to_be_visible()
    ann = party.seated(room, "Ann")
    ann.button("I’m back: let me play").click()
    expect(bo.page.get_by_label("a bot stands in")).to_have_count(0)


def test_a_stand_in_is_for_one_player_at_a_time(party):
    ann = party.seated(Stacked(party.server, HANDS | {"Cy": [14, 23, 81]}), "Ann").move()
    ann.button("Let a bot play for…").click()
    ann.button("Let a bot play for Cy").click()
    expect(ann(".caption")).to_have_text("Waiting for Bo")
    expect(ann.page.get_by_label("a bot stands in")).to_have_count(1)


def test_the_results_offer_the_room_when_the_host_has_gone(party):
    room = Stacked(party.server, {"Ann": [12], "Bo": [13]})
    bo = party.seated(room, "Bo")
    expect(bo("dialog")).to_contain_text("Ann, the host, is away")
    bo.button("Take over as host").click()
    expect(bo("dialog")).to_contain_text("Bo becomes host unless the host objects.")


def test_a_review_stays_open_whatever_the_host_does_and_the_lobby_leads_to_it(party):
    room = Stacked(party.server, {"Ann": [12], "Bo": [13]})
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    bo(".study").click()
    ann.button("Lobby").click()
    ann.button("Review the last match").click()
    ann.button("Back").click()
    ann.start()
    expect(bo.text("The next match has begun.")).to_be_visible()
    expect(bo.button("Replay")).to_be_visible()
    bo.button("Go to the table").click()
    expect(bo.cards).to_have_count(10)


def test_nothing_looks_done_while_the_network_is_cut_and_the_notice_covers_nothing(party, bad_network):
    room, (relay, url) = Stacked(party.server, HANDS), bad_network()
    ann = party.seated(room, "Ann", size=SMALL, base_url=url).asked()
    relay.down = True
    relay.cut()
    ann.move()
    expect(ann.text("Your move will be sent as soon as")).to_be_visible()
    assert bottom_of(ann(".notices")) <= ann(".toolbar").bounding_box()["y"]
    ann.button("Menu").click()
    ann.page.get_by_label("Turn timer").select_option(label="30 s")
    expect(ann.text("so that didn’t happen")).to_be_visible()
    expect(ann.page.get_by_label("Turn timer").locator(":checked")).to_have_text("Off")
    assert bottom_of(ann("dialog .top")) <= ann(".notices").bounding_box()["y"] + 1
    for step in ("Leave the room", "Yes, do it"):
        ann.button(step).click()
    expect(ann.text("so that didn’t happen")).to_be_visible()
    ann.page.goto("about:blank")
    relay.down = False
    expect(ann.visit(room.code).confirm).to_have_text("Take back 12")


def bottom_of(element):
    box = element.bounding_box()
    return box["y"] + box["height"]


def test_a_host_who_is_there_can_object_to_being_replaced(paced):
    ann, bo = paced.room("Ann", "Bo")
    bo.button("Take over as host").click()
    ann.button("Ann stays host").click()
    expect(bo.text("becomes host")).to_be_hidden()
    expect(bo.text("Waiting for Ann to start")).to_be_visible()


def test_a_spectator_sees_no_hand_and_a_latecomer_takes_over_a_bot(party):
    (ann,) = party.room("Ann", bots=2)
    ann.start().asked()
    cy = party.device().visit(ann.code)
    cy.page.get_by_label("Your name").fill("Cy")
    cy.button("Just watch").click()
    expect(cy(".row")).to_have_count(4)
    assert (cy.rows, cy.hand) == (ann.rows, [])
    bo = party.device().join(ann.code, "Bo")
    bo.button("Take over a bot’s seat").click()
    bo("dialog button", "Taro").click()
    bo.button("Ask for Taro’s seat").click()
    expect(ann.text("Bo asks to take over Taro’s seat")).to_be_visible()
    ann.button("Not in this deal").click()
    for step in ("The host says: not in this deal", "Stop waiting", "Take over a bot’s seat", "Ask for Taro’s seat"):
        bo.button(step).click()
    assert bo.hand == []
    ann.button("Hand it over").click()
    expect(bo.cards).to_have_count(10)
    expect(ann(".scores bdi")).to_have_text(["Ann", "Mochi", "Bo"])
    expect(cy.text("Bo has taken over Taro’s seat.")).to_be_visible()
    expect(cy.confirm).to_have_text("You are watching")
    expect(party.device().join(ann.code, "Di").confirm).to_have_text("You play in the next match")


def test_the_tracker_and_the_log_follow_the_deal_and_the_host_can_turn_help_off(party):
    room = Stacked(party.server, HANDS)
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    ann.move()
    bo.move()
    expect(bo.cards).to_have_count(2)
    bo.button("Past turns").click()
    expect(bo(".turn")).to_contain_text(re.compile(r"12\s+Ann\s*13\s+Bo"))
    bo.page.keyboard.press("Escape")
    bo.select().button("Cards").click()
    out = {int(card) for card in bo(".deck .out").all_inner_texts()}
    assert out == set(range(1, 105)) - {*bo.rows, *bo.hand}
    expect(bo(".ghost")).to_have_count(1)
    ann.button("Menu").click()
    for setting in ("Show which cards are still out", "Show where a card would land"):
        ann.page.get_by_role("switch", name=setting).click()
    expect(bo.text("this is a memory game")).to_be_visible()
    expect(bo(".ghost")).to_have_count(0)


def test_a_reaction_reaches_the_tv(party):
    room = Stacked(party.server, HANDS)
    tv, bo = party.device(SMALL_TV).show(room.code), party.seated(room, "Bo")
    bo.button("React").click()
    bo.button("😱").click()
    expect(tv(".reactions")).to_have_text("😱 Bo")


def test_the_host_ends_a_match_and_a_player_leaves(party):
    room = Stacked(party.server, HANDS)
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    for device, button in ((ann, "End the match"), (bo, "Leave the room")):
        for step in ("Menu", button, "Yes, do it"):
            device.button(step).click()
        expect(ann(".start")).to_be_visible()
        expect(bo(".toolbar")).to_be_hidden()
    expect(bo.text("Play now")).to_be_visible()
    expect(ann("main ol bdi")).to_have_text(["Ann"])


def test_the_table_is_told_who_left_and_who_hosts_and_the_leaver_finds_their_seat_again(party):
    room = Stacked(party.server, HANDS)
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    for step in ("Menu", "Leave the room", "Yes, do it"):
        ann.button(step).click()
    expect(bo(".notice")).to_contain_text(["Ann has left, and Mochi, a bot, plays their cards."])
    expect(bo.text("You are now the host.")).to_be_visible()
    ann.join(room.code, "Ann").button("Back to my seat").click()
    expect(ann.cards).to_have_count(3)


def test_a_claim_to_be_host_can_be_withdrawn(paced):
    ann, bo = paced.room("Ann", "Bo")
    for step in ("Take over as host", "Cancel"):
        bo.button(step).click()
    expect(bo.text("becomes host")).to_be_hidden()
    expect(bo.text("Waiting for Ann to start")).to_be_visible()
    expect(ann.button("Start the match")).to_be_visible()
