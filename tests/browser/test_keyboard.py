import pytest
from playwright.sync_api import expect

from tests.browser.stacked import Stacked
from tests.serving import eventually

# The last card plays itself.
NEXT_QUESTION = """() => {
    const count = (selector) => document.querySelectorAll(selector).length;
    if (count('.winner')) return 'won';
    return count('.asking') && (count('.hand [data-card]') > 1 || count('.middle button')) && 'asked';
}"""


def tab_to(device, selector):
    for _ in range(60):
        if device.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        device.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def test_a_whole_match_by_keyboard_alone(party):
    ann = party.device().visit()
    press = ann.page.keyboard.press
    tab_to(ann, "#name")
    ann.page.keyboard.type("Ann\n")
    expect(ann(".start")).to_be_visible()
    tab_to(ann, ".bots button")
    press("Enter")
    expect(ann.button("Start the match")).to_be_enabled()
    tab_to(ann, ".start button")
    press("Enter")

    while eventually(lambda: ann.page.evaluate(NEXT_QUESTION)) == "asked":
        expect(ann(":is(.middle, .hand) button:focus")).to_be_visible()
        press("ArrowRight")
        press("Space")
        tab_to(ann, ".confirm")
        press("Enter")
    expect(ann("dialog h2")).to_be_focused()
    press("Escape")
    expect(ann.confirm).to_have_text("Show the scores")


def test_focus_and_selection_rest_while_others_choose_and_the_turn_is_announced(party):
    room = Stacked(party.server, {"Ann": [12, 45, 70], "Bo": [13, 44, 80], "Cy": [14, 22, 81]})
    ann = party.seated(room, "Ann")
    expect(ann.cards.first).to_be_focused()
    ann.page.keyboard.press("ArrowRight")
    ann.page.keyboard.press("Space")
    room.play("Bo", 44)
    room.play("Cy", 14)
    expect(ann.page.get_by_role("img", name="has chosen")).to_have_count(2)
    card = ann.button("45, 2 bullheads")
    expect(card).to_be_focused()
    expect(card).to_have_attribute("aria-pressed", "true")
    ann.page.keyboard.press("Tab")
    ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_role("log").locator("p")).to_have_text(
        [
            "Revealed: Cy 14, Bo 44, Ann 45.",
            "The 14 goes on row 1.",
            "The 44 goes on row 3.",
            "Bo’s 44 set up Ann! Ann takes row 3: 11 bullheads.",
            "The 45 goes on row 3.",
            "Choose a card to play.",
        ]
    )
