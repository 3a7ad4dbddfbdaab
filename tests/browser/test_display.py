"""The browser's and the system's display settings, and names in any script and of any length."""

import os
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import SMALL, TV
from tests.browser.inspection import inspect
from tests.browser.playing import play_out
from tests.browser.stacked import Stacked

HANDS = {"Ann": [12, 44, 70], "Bo": [13, 22, 80]}
# As Chrome does it: each text node that may be translated is replaced by an element.
_TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && text.parentElement.translate)) {
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
    }
}"""
_LEFT_EDGES = """(line, parts) => parts.map((part) => {
    const text = [...line.querySelectorAll('*'), line].flatMap((element) => [...element.childNodes])
        .find((node) => node.data?.includes(part));
    const range = new Range();
    range.setStart(text, text.data.indexOf(part));
    range.setEnd(text, text.data.indexOf(part) + part.length);
    return range.getBoundingClientRect().left;
})"""
_SHOWN = (
    "all => all.map((name) => name.dataset.short ?? (name.scrollWidth > name.clientWidth ? '…' : name.textContent))"
)


def contrast(element):
    """Between the lightest and the darkest tenth of what is drawn."""
    levels = sorted(Image.open(BytesIO(element.screenshot())).convert("L").tobytes())
    dark, light = ((levels[len(levels) * tenth // 10] / 255) ** 2.2 + 0.05 for tenth in (1, 9))
    return light / dark


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_in_forced_colours_cards_can_be_read_and_a_selection_shows(party, scheme):
    ann = party.seated(Stacked(party.server, HANDS), "Ann", forced_colors="active", color_scheme=scheme).select()
    if folder := os.environ.get("SCREENSHOTS"):
        ann.page.screenshot(path=f"{folder}/forced-{scheme}.png")
    for part in (".hand .numeral", ".middle [data-card] .numeral", ".head strong"):
        assert contrast(ann(part).first) > 4.5, part
    expect(ann.cards.first).to_have_css("outline-style", "solid")
    expect(ann.cards.last).to_have_css("outline-style", "none")


def test_a_translated_page_keeps_updating_and_its_rules_are_translated(party):
    room = Stacked(party.server, HANDS)
    ann = party.seated(room, "Ann").asked()
    ann.button("How to play").click()
    ann.page.evaluate(_TRANSLATE)
    expect(ann("dialog h3").first).to_have_text("AVOID THE BULLHEADS")
    ann.button("Close").click()
    room.play("Bo", 13)
    expect(ann.move()("h1")).to_contain_text("Turn 2/10")
    expect(ann(".head strong").first).to_have_text("5")


def test_a_hebrew_name_turns_no_sentence_round(party):
    room = Stacked(party.server, {"דנה": [45, 90, 91], "שרה": [44, 92, 93]})
    tv = party.device(TV).show(room.code)
    room.play("שרה", 44)
    room.play("דנה", 45)
    expect(tv(".caption strong")).to_contain_text("set up")
    # The second name stands twice, with only a mark between.
    edges = tv(".caption strong").evaluate(_LEFT_EDGES, ["שרה", "44", "דנה", "!", "takes"])
    assert edges == sorted(edges)
    assert "\u2068דנה\u2069" in tv(".caption strong").text_content()


def test_names_that_begin_alike_can_be_told_apart_everywhere(party):
    names = ["Alexandra", "Alexander", "Alexandria Smith", "Daniel", *"EFGHIJ"]
    room = Stacked(party.server, {name: [70 + seat, 90 + seat] for seat, name in enumerate(names)})
    phone, tv = party.seated(room, "Daniel", SMALL), party.device(TV).show(room.code)
    for device, part in ((phone, ".scores"), (tv, ".plays")):
        expect(device(f"{part} [data-short]").first).to_be_visible()
        shown = device(f"{part} bdi").evaluate_all(_SHOWN)
        assert ("…" in shown, len(set(shown)), "Daniel" in shown) == (False, 10, True)


def test_the_tv_has_space_for_a_name_in_the_evenings_standings(party):
    room = Stacked(party.server, {"Daniel": [12], "Alexandra": [13]})
    daniel, tv = party.seated(room, "Daniel"), party.device(TV).show(room.code)
    daniel.button("Play again").click()
    daniel.asked()
    play_out(daniel)
    expect(tv(".evening")).to_be_visible()
    inspect(tv, "tv-evening", [TV])
    assert sorted(tv(".evening bdi").evaluate_all(_SHOWN)) == ["Alexandra", "Daniel"]
