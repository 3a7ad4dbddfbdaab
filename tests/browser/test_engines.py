"""A match in the two engines that the other tests don't use: Firefox's, and Safari's."""

import os
from pathlib import Path

import pytest

from take6.ai import precompile
from tests.browser.devices import KEEP_PLAYING, PHONE, TV
from tests.browser.inspection import LAYOUT, PAINTED
from tests.browser.webdrivers import Firefox, WebKit, opened
from tests.serving import Client, Server, eventually

PACE = 0.05
"""Fast, and yet each animation runs."""

_NUMBERS = "(part) => [...document.querySelectorAll(`${part} [data-card]`)].map((card) => Number(card.dataset.card))"
_IS_STILL = """() => document.getAnimations().every(
    (one) => one.playState !== 'running' || one.effect.getComputedTiming().endTime === Infinity)"""
_PLANT_FAULTS = """() => {
    setTimeout(() => document.querySelector('[['));
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'a {}' }));
}"""


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    precompile.load("rollouts")


@pytest.mark.parametrize("engine", [Firefox, WebKit], ids=["firefox", "webkit"])
def test_a_match_goes_through_a_reload_and_a_restart_to_its_review_and_a_tv_shows_a_table(engine, tmp_path):
    with Server(tmp_path, pace=PACE) as server, opened(engine, server, tmp_path / "browser") as window:
        window.resize(*PHONE)
        window.visit()
        inspect(window, "front", ".now", PHONE)
        window.tap(".now")
        play_a_turn(window)
        play_a_turn(window)
        inspect(window, "table", ".asking", PHONE)
        hand, rows = cards(window)
        assert len(hand) == 8
        assert len(rows) >= 4

        window.reload()
        window.wait_for(".asking")
        assert cards(window) == (hand, rows)

        server.kill()
        window.wait_for(".notice")
        server.start()
        eventually(lambda: not window.shows(".notice"))
        assert cards(window) == (hand, rows)
        play_a_turn(window)

        window.evaluate(KEEP_PLAYING)
        # Turn by turn, since on a busy machine the whole of it can outlast one wait.
        while held := len(cards(window)[0]):
            eventually(lambda: len(cards(window)[0]) < held)
        inspect(window, "results", ".winner", PHONE)
        window.tap(".study")
        window.wait_for(".summary .score .track span")
        inspect(window, "review", ".decision .board", PHONE)

        with Client(server).open("Ann", quick=True) as ann:
            board = ann.wait_until(lambda _: ann.you["prompt"] and ann.board)
            window.resize(*TV)
            window.visit(f"tv?room={ann.room['code']}")
            inspect(window, "tv", ".tv .middle [data-card]", TV)
            assert cards(window) == ([], [card for row in board["rows"] for card in row])

        assert window.faults() == []
        # That counts only if a fault would have been noticed.
        window.evaluate(_PLANT_FAULTS)
        eventually(lambda: all(word in str(window.faults()) for word in ("SyntaxError", "style-src")))
        assert len(window.faults()) == 2, window.faults()


def cards(window):
    return window.evaluate(_NUMBERS, ".hand"), window.evaluate(_NUMBERS, ".middle")


def play_a_turn(window):
    """With the pointer: the highest card, and the first row if it fits none. Returns when the next card is wanted."""
    window.wait_for(".asking")
    card = f".hand [data-card='{max(cards(window)[0])}']"
    window.tap(card)
    window.tap(".confirm")
    eventually(lambda: window.shows(".middle button") or (not window.shows(card) and window.shows(".asking")))
    if window.shows(".middle button"):
        window.tap(".middle button")
        window.tap(".confirm")
        eventually(lambda: not window.shows(".middle button"))
        window.wait_for(".asking")


def inspect(window, name, selector, size):
    window.wait_for(selector)
    assert window.evaluate("() => [innerWidth, innerHeight]") == list(size)
    eventually(lambda: window.evaluate(_IS_STILL))
    window.evaluate(PAINTED)
    if folder := os.environ.get("SCREENSHOTS"):
        window.screenshot(Path(folder, f"{name}-{type(window).__name__.lower()}-{size[0]}.png"))
    assert window.evaluate(LAYOUT) == [], name
