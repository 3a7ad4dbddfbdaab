"""A finger that is already on its way doesn't hit what has just appeared, or what a dialog has just uncovered."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.stacked import Stacked
from tests.serving import Server, eventually

HANDS = {"Ann": [12, 44, 70], "Bo": [13, 22, 80]}
_HOLD = """() => {
    const set = window.setTimeout;
    window.held = [];
    const pauses = [400, 450, 1000];
    window.setTimeout = (run, ms, ...rest) => (pauses.includes(ms) ? held.push(run) && 0 : set(run, ms, ...rest));
    window.release = () => { window.setTimeout = set; held.forEach((run) => run()); };
}"""


@contextmanager
def in_a_moment(device):
    """No pause that begins within the block ends before it, however slow the machine."""
    expect(device("[data-paused]")).to_have_count(0)
    device.page.evaluate(_HOLD)
    yield
    device.page.evaluate("release()")


def tap(device, element, down=0.5):
    """Where the element is drawn, whatever lies on top of it."""
    box = element.bounding_box()
    device.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] * down)


def commands(device):
    device.received_so_far()
    return [message["type"] for message in device.sent if message["type"] not in ("enter", "open", "ping")]


def test_the_tap_that_closes_a_dialog_plays_no_card(party):
    ann = party.seated(Stacked(party.server, HANDS), "Ann", pauses=True, has_touch=True).select()
    ann.button("React").click()
    with in_a_moment(ann):
        for _ in range(2):
            tap(ann, ann.confirm)
            expect(ann("dialog")).to_have_count(0)
    assert commands(ann) == []
    tap(ann, ann.confirm)
    expect(ann.confirm).to_have_text("Take back 12")


def test_skip_works_on_the_last_turn_and_a_second_tap_leaves_the_results_up(party_on, tmp_path):
    # So slow that nothing but the tap can end it.
    with Server(tmp_path, pace=10) as server:
        room = Stacked(server, {"Ann": [12], "Bo": [13]}, speed="relaxed", bots=["Bo"], turn=1)
        ann = party_on(server).seated(room, "Ann", pauses=True, has_touch=True)
        expect(ann.confirm).to_have_text("Skip")
        with in_a_moment(ann):
            tap(ann, ann.confirm)
            expect(ann(".winner")).to_be_visible(timeout=15_000)
            tap(ann, ann.button("Play again"))
            tap(ann, ann.confirm)
        assert (commands(ann), ann.won) == (["skip"], True)


def test_a_tap_meant_for_what_was_there_before_answers_no_new_question(party):
    room = Stacked(party.server, {"Ann": [30, 70], "Bo": [12, 13]}, turns="hand")
    ann = party.seated(room, "Ann", pauses=True, has_touch=True)
    ann.cards.last.click()
    with in_a_moment(ann):
        tap(ann, ann.confirm)
        expect(ann.confirm).to_contain_text("Keep none")
        tap(ann, ann.confirm)
    assert commands(ann) == ["answer"]


def test_a_double_tap_removes_one_bot(party):
    (ann,) = party.room("Ann", bots=3, pauses=True, has_touch=True)
    ann.button("Remove Mochi").scroll_into_view_if_needed()
    with in_a_moment(ann):
        tap(ann, ann.button("Remove Mochi"))
        expect(ann.text("Mochi")).to_have_count(0)
        tap(ann, ann.button("Remove Taro"))
    assert commands(ann).count("remove") == 1


def test_a_request_that_appears_under_a_finger_is_not_granted(party):
    room = Stacked(party.server, HANDS)
    ann, stranger = party.seated(room, "Ann", pauses=True, has_touch=True), party.device().ask_to_join(room.code, "Bo")
    with in_a_moment(ann):
        stranger.button("Bo").click()
        tap(ann, ann.button("Hand it over"))
    assert commands(ann) == []


def test_a_tap_on_a_paused_part_of_a_dialog_leaves_it_open(party):
    ann = party.seated(Stacked(party.server, HANDS), "Ann", pauses=True, has_touch=True)
    ann.button("Menu").click()
    ann("dialog summary", "Players").click()
    ann(".bots button").first.scroll_into_view_if_needed()
    with in_a_moment(ann):
        tap(ann, ann(".bots button").first)
        tap(ann, ann.button("Remove Mochi"))
    expect(ann("dialog")).to_contain_text("Mochi")


def test_steady_tapping_never_reaches_play_again(party):
    room = Stacked(party.server, {"Ann": [3], "Bo": [13]})
    ann = party.device(pauses=True, has_touch=True)
    ann.page.clock.install()
    ann.context.add_init_script(f"if (location.host) localStorage['take6.seat.{room.code}'] = '{room.tokens['Ann']}'")
    ann.visit(room.code).asked().select()
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 2)
    ann.answer()
    expect(ann(".winner")).to_be_visible()
    for _ in range(5):
        tap(ann, ann.button("Play again"))
        ann.page.clock.run_for(600)
    assert commands(ann) == ["answer"]
    ann.page.clock.run_for(600)
    tap(ann, ann.button("Play again"))
    eventually(lambda: "start" in commands(ann))
