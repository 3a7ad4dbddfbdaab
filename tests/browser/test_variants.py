import pytest
from playwright.sync_api import expect

from take6 import VARIANTS
from tests.browser.devices import LAPTOP, SMALL, SMALL_TV
from tests.browser.playing import play_out, play_through, skip_ahead
from tests.browser.stacked import Stacked

ALONE = [["Full deck"], *([variant.title()] for variant in VARIANTS)]
COMBINED = [["Logic", "Expert", "Speed"], ["Tournament", "Open"], ["Tactical", "Expert", "Hand"]]


@pytest.mark.parametrize("variants", ALONE + COMBINED, ids="+".join)
def test_a_match_can_be_finished(party, variants):
    (ann,) = party.room("Ann", bots=1, size=SMALL)
    ann.choose(*variants).start()
    play_out(ann)
    board = [message["board"] for message in ann.received if message.get("board")][-1]
    assert {variant.lower() for variant in variants} - {"full deck"} <= set(board["rules"]["variants"])
    assert list(ann.totals.values()) == [player["total"] for player in board["players"]]


def test_logic_picks_can_be_queued_and_hands_are_open_afterwards(party):
    room = Stacked(party.server, {"Ann": None, "Bo": None}, dealing="logic")
    ann, bo = party.seated(room, "Ann"), party.seated(room, "Bo")
    for card in (24, 23, 7):
        bo(f'.pool [data-card="{card}"]').click()
        bo.button(f"Pick {card} when I can").click()
    expect(bo(".pool .mark")).to_have_text(["3", "2", "1"])
    for left, card in ((22, 24), (20, 1)):
        ann.asked()(f'.pool [data-card="{card}"]').click()
        ann.button(f"Pick {card}").click()
        expect(ann(".pool button")).to_have_count(left)
    expect(bo(".hand .tiles > span")).to_have_text(["7", "23"])
    expect(ann(".caption")).to_contain_text("8 to go")
    play_through([ann, bo], "Draft")
    expect(bo.cards).to_have_count(10)
    assert bo.hand == sorted(bo.hand)
    expect(ann(".scores li").last.locator(".tiles > span")).to_have_text([str(card) for card in bo.hand])


def test_tournament_sheets_pass_left_and_add_up(party):
    (ann,) = party.room("Ann", bots=2, size=LAPTOP)
    ann.choose("Tournament").start()
    skip_ahead(party.server, ann, lambda client: client.board["deal_over"])
    sheets = ann("dialog").get_by_role("list", name="Score sheets").get_by_role("listitem")
    expect(sheets.last.locator("dt")).to_have_text(["Taro", "Ann", "Mochi"])
    expect(sheets.last.locator(".holds")).to_contain_text("Ann")
    passed = [int(card) for card in sheets.last.locator(".tiles > span").all_inner_texts()]
    ann.button("Next deal").click()
    expect(ann.cards).to_have_count(10)
    assert ann.hand == passed
    skip_ahead(party.server, ann, lambda client: client.board["record"])
    expect(ann(".winner")).to_be_visible()
    own = sheets.locator("dl div").filter(has_text="Ann").locator("dd").all_inner_texts()
    assert len(own) == 3
    assert sum(map(int, own)) == ann.totals["Ann"]


def test_expert_offers_only_the_equally_near_ends(party):
    room = Stacked(party.server, {"Ann": [15, 90], "Bo": [39, 91]}, placing="expert")
    room.play("Bo", 39)
    ann = party.seated(room, "Ann").select()
    expect(ann(".caption")).to_contain_text("15 would go on row 1 or 2.")
    ann.confirm.click()
    expect(ann(".middle button")).to_have_count(2)
    ann(".middle button").last.click()
    ann.button("Put 15 on row 2").click()
    expect(ann.text("Row 2: 15, 20, 21.")).to_be_attached()
    expect(ann.text("Row 3: 39, 40, 41, 42, 43.")).to_be_attached()


def test_open_shows_the_marker_and_each_card_as_it_is_played(party):
    room = Stacked(party.server, {"Ann": [12, 13, 14], "Bo": [22, 23, 24]}, turns="open")
    bo = party.seated(room, "Bo")
    leader = bo(".score").filter(has=bo.page.get_by_role("img", name="leads"))
    expect(leader).to_contain_text("Ann")
    room.play("Ann", 13)
    assert bo.asked().numbers(".plays [data-card]") == [13]
    bo.move()
    expect(leader).to_contain_text("Bo")


def test_speed_previews_each_order(party):
    room = Stacked(party.server, {"Ann": [44, 45, 90, 91], "Bo": [50, 51, 92, 93]}, turns="speed")
    room.play("Bo", 92, 93)
    ann = party.seated(room, "Ann").select()
    ann.button("Play 44 and 45").click()
    expect(ann(".orders .cost")).to_have_text(["11 bullheads", "Safe"])
    ann(".orders button").last.click()
    expect(ann(".caption")).to_contain_text("45 would go on row 3. Then 44 would go on row 2.")
    ann.button("Place 45 first").click()
    expect(ann.text("Row 2: 20, 21, 44.")).to_be_attached()


def test_hand_splits_a_row_shows_the_limits_and_doubles_what_is_left(party):
    room = Stacked(party.server, {"Ann": [30, 70], "Bo": [12]}, turns="hand")
    ann = party.seated(room, "Ann")
    ann.cards.last.click()
    ann.button("Play 70").click()
    expect(ann(".caption")).to_contain_text("Keep up to 5")
    ann.button("63, 1 bullhead").click()
    ann.button("60, 3 bullheads").click()
    ann.button("Keep 2, take 3 bullheads").click()
    expect(ann(".score.own .limits")).to_have_text("hand 3/16 pile 3/20")
    assert ann.hand == [30, 60, 63]
    expect(ann(".stakes")).to_contain_text("If the deal ended now: 3 bullheads taken + 2 × 7 held = 17.")
    ann.button("End my turn").click()
    expect(ann(".ending")).to_contain_text("because Bo had no cards left")
    expect(ann("dialog tbody tr").last.locator("td:not(.accuracy)")).to_have_text(["3", "7 × 2", "17"])


def test_speed_previews_the_pair_in_its_cheaper_order(party):
    rows = [[5, 10, 11, 23], [40], [60], [100]]
    ann = party.seated(
        Stacked(party.server, {"Ann": [31, 32, 90, 91], "Bo": [50, 51, 92, 93]}, rows, turns="speed"), "Ann"
    )
    expect(ann.select()(".caption")).to_have_text(
        "32 would go on row 1. Then 31 fits no row: it could take row 2, for 3 bullheads. With 31 first: 12 bullheads."
    )
    expect(ann(".row").first).to_contain_class("costly")


def test_speed_with_expert_draws_a_pair_in_rising_order(party):
    hands, rows = {"Ann": [87, 97, 101, 102], "Bo": [50, 51, 52, 53]}, [[5, 30], [10, 31], [20, 32], [100]]
    ann = party.seated(Stacked(party.server, hands, rows, turns="speed", placing="expert"), "Ann").select()
    expect(ann(".caption")).to_contain_text("87 would go on row 4. Then 97 would go on row 3.")
    expect(ann(".row").last.locator(".ghost")).to_have_count(1)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_phone_and_the_tv_name_the_variant_and_say_what_is_different(party, variant):
    part = {"expert": "placing", "open": "turns", "speed": "turns", "hand": "turns"}.get(variant, "dealing")
    room, name = Stacked(party.server, {"Ann": None, "Bo": None}, **{part: variant}), variant.title()
    ann, tv = party.seated(room, "Ann", SMALL), party.device(SMALL_TV).show(room.code)
    for device in (ann, tv):
        expect(device(".game")).to_contain_text(name)
        expect(device(".brief")).to_contain_text(f"{name}: ")
    ann.button("How to play").click()
    expect(ann("dialog h3").first).to_have_text(name)
    basics = ann("dialog section").nth(1).inner_text()
    said = [
        words in basics for words in ("face down", "last card is closest", "all cards are played", "by tradition 66")
    ]
    assert said == [variant not in ("open", "hand"), variant != "expert", variant != "hand", variant != "tournament"]


def test_the_tv_says_who_is_next_beside_a_taken_row(party):
    room = Stacked(party.server, {"Ann": [70, 71], "Bo": [12, 13], "Cy": [14, 15]}, turns="hand")
    tv = party.device(SMALL_TV).show(room.code)
    room.play("Ann", 70)
    expect(tv(".caption strong")).to_contain_text("Ann takes row 4")
    expect(tv(".doing")).to_have_text("Ann is choosing what to keep · Bo is next")


def test_a_long_draft_scrolls_to_a_card_that_can_be_picked(party):
    names = ["Ann", *"BCDEFGHIJ"]
    room = Stacked(party.server, dict.fromkeys(names), dealing="logic", moves=90)
    expect(party.seated(room, "Ann", SMALL).asked()(".pool button").first).to_be_in_viewport(ratio=0.9)
