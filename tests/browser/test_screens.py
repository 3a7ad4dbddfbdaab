"""Every screen, at its most crowded, in both languages: nothing is cut off or covered, and axe-core finds nothing."""

import pytest
from playwright.sync_api import expect

from take6 import Rules
from tests.browser.devices import PHONE, SMALL, SMALL_SIDEWAYS, TV
from tests.browser.inspection import inspect
from tests.browser.playing import skip_ahead
from tests.browser.stacked import Stacked

NAMES = ["Ann", "Bartholomew Wood", "Alexandra", "Alexander", "שרה לוי", "小明", "Daniel", "🐮", "Maximiliane", "Jo"]
ROWS = [[10], [20, 21], [40, 41, 42, 43], [60, 61, 62, 63, 64]]

pytestmark = pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])


def dealt(players, size):
    """Ann holds the lowest card and the highest."""
    deck = [card for card in range(2, 104) if not any(card in row for row in ROWS)]
    hands = {name: deck[seat::players][:size] for seat, name in enumerate(NAMES[:players])}
    hands["Ann"][-1] = 104
    return hands


class Scene:
    def __init__(self, party, locale, hands, **settings):
        self.room = Stacked(party.server, hands, ROWS, **settings)
        self.ann = party.seated(self.room, "Ann", locale=locale)
        self.tv = party.device(TV, locale=locale).show(self.room.code)

    def inspect(self, name):
        inspect(self.ann, name)
        inspect(self.tv, f"tv-{name}", [TV])


def test_the_way_in(party, locale):
    ann, tv = party.device(locale=locale).visit(), party.device(TV, locale=locale).visit("tv")
    inspect(ann, "front")
    inspect(tv, "tv-front", [TV])
    ann(".foot > button").click()
    ann("dialog details").evaluate_all("(all) => all.forEach((one) => one.open = true)")
    inspect(ann, "rules")
    bo = party.device(locale=locale).ask_to_join(ann.create("Ann").code, "ann")
    expect(bo(".problem")).to_be_visible()
    inspect(bo, "join")
    bo.join(ann.code, NAMES[1])
    ann.add_bots(4)
    ann("details").evaluate_all("(all) => all.forEach((one) => one.open = true)")
    ann(".options button").last.click()
    inspect(ann, "lobby")
    inspect(bo, "lobby-guest")
    invitation = ann("main section").filter(has=ann("img"))
    expect(ann("main section").first).to_contain_text("/tv")
    inspect(tv.show(ann.code), "tv-lobby", [TV])
    expect(invitation).not_to_contain_text("/tv")
    expect(ann("main section").first).to_contain_text("Ann")
    tv.visit("tv")(".primary").click()
    tv(".foot .icon-button").click()
    tv("dialog details").evaluate_all("(all) => all.forEach((one) => one.open = true)")
    inspect(tv, "tv-menu", [TV])


def test_a_players_own_pages(party, locale):
    ann = party.seated(
        Stacked(party.server, {player: [65 + seat] for seat, player in enumerate(NAMES)}), "Ann", locale=locale
    )
    expect(ann(".winner")).to_be_visible()
    ann.visit()("#name").fill("Ann")
    ann(".now").click()
    expect(ann.asked().visit()("main li")).to_have_count(3 + 4)
    inspect(ann, "my-games")
    ann.visit("me")("section > .button").nth(1).click()
    link = ann(".share input").input_value()
    inspect(ann, "me")
    ann("section > .button").first.click()
    expect(ann("dialog .code")).to_be_visible()
    inspect(ann, "add-device")
    laptop = party.device(locale=locale).visit("link")
    inspect(laptop, "link")
    laptop("#code").fill(link)
    laptop.page.keyboard.press("Enter")
    expect(laptop(".primary")).to_be_visible()
    inspect(laptop, "link-confirm")


def test_asking_for_seats(party, locale):
    (ann,) = party.room("Ann", bots=3, locale=locale)
    tv = party.device(TV, locale=locale).show(ann.code)
    ann.start().asked()
    bo = party.device(locale=locale).join(ann.code, NAMES[1])
    bo(".actions .button").nth(1).click()
    bo("dialog .seat").first.click()
    inspect(bo, "take-over")
    bo("dialog .primary").click()
    expect(ann(".notice")).to_be_visible()
    inspect(ann, "newcomer", [PHONE])
    ann(".notice .button").first.click()
    expect(tv(".notice")).to_be_visible()
    inspect(tv, "tv-notice", [TV])
    expect(bo(".hand")).to_be_visible()
    inspect(bo, "notice")
    borrowed = party.device(locale=locale).ask_to_join(ann.code, "Ann")
    borrowed("details button").first.click()
    expect(borrowed(".word")).to_be_visible()
    inspect(borrowed, "request")


def test_ten_players(party, locale):
    hands = dealt(10, 9)
    scene = Scene(party, locale, hands, timer=300)
    ann = scene.ann
    ann.cards.last.click()
    scene.inspect("base")
    for name in NAMES[1:]:
        scene.room.play(name)
    ann.move()
    expect(ann(".middle button")).to_have_count(4)
    ann.select()
    scene.inspect("row")
    for place, name in enumerate(["cards", "log", "react", None, "menu"]):
        if name:
            ann(".toolbar button").nth(place).click()
            ann("dialog details").evaluate_all("(all) => all.forEach((one) => one.open = true)")
            inspect(ann, name)
            ann.page.keyboard.press("Escape")
    assert len(ann.totals) == 10


@pytest.mark.parametrize(("name", "deals"), [("results", 1), ("between", 3)])
def test_scores_after_a_deal(party, locale, name, deals):
    scene = Scene(party, locale, {player: [65 + seat] for seat, player in enumerate(NAMES)}, deals=deals)
    expect(scene.ann("dialog .figures")).to_be_visible()
    scene.inspect(name)


@pytest.mark.parametrize("players", [2, 10])
def test_logic(party, locale, players):
    (ann,) = party.room("Ann", bots=players - 1, locale=locale)
    ann.choose("Logic" if locale == "en-GB" else "邏輯變體").start().move()
    tv = party.device(TV, locale=locale).show(ann.code)
    inspect(ann.asked().select(), f"draft{players}")
    inspect(tv, f"tv-draft{players}", [TV])
    skip_ahead(party.server, ann, lambda client: client.board["rows"], tv)
    inspect(ann.asked().select(), f"logic{players}")
    inspect(tv, f"tv-logic{players}", [TV])


def test_tournament(party, locale):
    (ann,) = party.room("Ann", bots=4, locale=locale)
    ann.choose("Tournament" if locale == "en-GB" else "錦標賽變體").start()
    tv = party.device(TV, locale=locale).show(ann.code)
    for name, part in (("sheets", "deal_over"), ("sums", "record")):
        skip_ahead(party.server, ann, lambda client, part=part: client.board[part], tv)
        expect(ann("dialog")).to_be_visible()
        inspect(ann, name)
        inspect(tv, f"tv-{name}", [TV])


def test_expert_and_open(party, locale):
    hands = {"Ann": [15, 39, 59], NAMES[1]: [90, 91, 92], NAMES[2]: [93, 94, 95]}
    scene = Scene(party, locale, hands, placing="expert", turns="open")
    scene.ann.move()
    scene.room.play(NAMES[1])
    scene.inspect("open")
    scene.room.play(NAMES[2])
    scene.ann.asked().select()
    scene.inspect("expert")


def test_speed(party, locale):
    scene = Scene(party, locale, dealt(7, 12), turns="speed")
    scene.ann.select()
    scene.inspect("speed")
    scene.ann.confirm.click()
    for name in NAMES[1:7]:
        scene.room.play(name)
    scene.ann.asked().select()
    scene.inspect("order")


def test_hand(party, locale):
    hands = {**dealt(7, 4), "Ann": [*range(70, 85), 104]}
    scene = Scene(party, locale, hands, turns="hand")
    scene.ann.select()
    scene.inspect("hand")
    scene.ann.confirm.click()
    expect(scene.ann(".asked")).to_be_visible()
    scene.ann.select()
    scene.inspect("keep")
    scene = Scene(party, locale, {**hands, "Ann": [44]}, turns="hand", deals=2)
    expect(scene.ann("dialog .figures")).to_be_visible()
    scene.inspect("doubled")


def test_the_inspection_can_fail(party, locale):
    ann = Scene(party, locale, dealt(2, 4)).ann
    ann.confirm.evaluate("(button) => { button.textContent = ''; button.parentElement.style.marginTop = '-40px'; }")
    inspect(ann, "broken", [SMALL])
    faults, ann.faults[:] = " ".join(ann.faults), []
    assert "covers" in faults
    assert ("button-name" in faults) == (locale == "en-GB")


LARGEST_TABLES = {
    "tactical": {"dealing": "tactical"},
    "logic": {"dealing": "logic"},
    "tournament": {"dealing": "tournament"},
    "expert": {"placing": "expert"},
    "open": {"turns": "open"},
    "speed": {"turns": "speed"},
    "hand": {"turns": "hand"},
    "logic-expert-open": {"dealing": "logic", "placing": "expert", "turns": "open", "deals": 3},
    "logic-expert-speed": {"dealing": "logic", "placing": "expert", "turns": "speed", "deals": 3},
    "logic-expert-hand": {"dealing": "logic", "placing": "expert", "turns": "hand", "deals": 3},
}


@pytest.mark.parametrize("game", LARGEST_TABLES)
def test_each_variant_at_its_largest_table_with_long_names(party, locale, game):
    players = Rules(variants=game.split("-")).player_counts[-1]
    for name, turn in ((f"{game}-first", 0), (game, 3 * players if "hand" in game else 2)):
        scene = Scene(party, locale, dict.fromkeys(NAMES[:players]), turn=turn, **LARGEST_TABLES[game])
        inspect(scene.ann, f"largest-{name}", [SMALL_SIDEWAYS, SMALL])
        inspect(scene.tv, f"tv-largest-{name}", [TV])
    shown = scene.tv(".scores li").evaluate_all("all => all.map(one => one.querySelectorAll('p .tiles > span').length)")
    board = [message["board"] for message in scene.tv.received_so_far() if message.get("board")][-1]
    assert sorted(shown) == sorted(len(player["known_hand"]) for player in board["players"])
