"""The page as a thing that is built and sent."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.stacked import Stacked

WEB = Path(__file__).parents[2] / "web"


def test_the_first_load_is_under_150_kb(party):
    device = party.device().visit()
    expect(device.text("Play now")).to_be_visible()
    sizes = device.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 150_000


@pytest.mark.parametrize("lacking", ["container-type", "dvh"])
def test_an_old_browser_is_told_so_in_every_language(party, lacking):
    device = party.device()
    device.context.add_init_script(f"CSS.supports = (what) => !what.includes('{lacking}')")

    def without_it(route):
        sheet = party.server.get(route.request.url.removeprefix(party.url))
        route.fulfill(body=sheet.replace(lacking, "unknown"), content_type="text/css")

    device.page.route("**/*.css", without_it)
    expect(device.visit().text("Safari 16, Chrome 108")).to_be_visible()
    expect(device.text("Plug a laptop into the TV")).to_be_visible()
    expect(device.text("較新的瀏覽器")).to_be_visible()
    expect(device("main")).to_have_count(0)


def test_a_page_from_another_release_reloads_itself(party):
    (ann,) = party.room("Ann")
    ann.context.add_init_script("""
        const send = WebSocket.prototype.send;
        if (performance.getEntriesByType('navigation')[0].type !== 'reload') {
            WebSocket.prototype.send = function (text) { send.call(this, text.replace('"release":"', '$&older')); };
        }
    """)
    expect(ann.visit(ann.code)(".start")).to_be_visible()
    assert {"type": "outdated"} in ann.received


def test_a_browser_that_forbids_storage_can_still_play(party):
    ann = party.device()
    ann.context.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })")
    ann.visit().text("Play now").click()
    assert len(ann.asked().hand) == 10


def test_the_language_can_be_switched_mid_match_and_is_remembered(party):
    room = Stacked(party.server, {"Ann": [12, 13], "Bo": [22, 23]})
    ann = party.seated(room, "Ann").select()
    for button in ("Menu", "繁體中文", "關閉"):
        ann.button(button).click()
    expect(ann.confirm).to_have_text("出牌 12")
    expect(ann.visit("AAAA").page.get_by_role("alert")).to_have_text("找不到房間 AAAA，請確認代碼。")
    expect(ann("html")).to_have_attribute("lang", "zh-Hant")


def test_the_rules_are_those_being_played_with_rulings_marked(party):
    ann = party.seated(Stacked(party.server, {"Ann": [12, 13, 14, 15], "Bo": [22, 23, 24, 25]}, turns="speed"), "Ann")
    ann.button("How to play").click()
    expect(ann.text("You start with 14 cards")).to_be_visible()
    expect(ann.text("Ruling You choose the order")).to_be_visible()
    expect(ann.text("A marker with a 1")).to_be_hidden()
    for fact in ("Wolfgang Kramer", "Amigo", "Category 5", "1994", "Mensa Select", "unofficial"):
        expect(ann.text(fact)).to_be_visible()


def test_a_third_language_is_one_file_and_a_missing_translation_fails_the_build(tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    (web / "node_modules").symlink_to(WEB / "node_modules")
    languages = web / "src/i18n/languages"
    third = (languages / "en.ts").read_text("utf-8").replace('tag: "en"', 'tag: "nl"').replace("Play now", "Speel nu")

    def build(catalogue):
        (languages / "nl.ts").write_text(catalogue, "utf-8")
        deno = shutil.which("deno", path=Path(sys.executable).parent)
        command = [deno, "run", "-A", "--node-modules-dir=manual", "node_modules/vite/bin/vite.js", "build"]
        variables = {**os.environ, "DENO_NO_UPDATE_CHECK": "1"}
        return subprocess.run(command, cwd=web, env=variables, capture_output=True, encoding="utf-8", check=False)

    failed = build(third.replace('playNow: "Speel nu",', ""))
    assert failed.returncode
    assert "nl.ts has no translation for home.playNow" in failed.stderr
    assert build(third).returncode == 0
    (script,) = (tmp_path / "src/take6/server/page/assets").glob("index-*.js")
    assert "Speel nu" in script.read_text("utf-8")
