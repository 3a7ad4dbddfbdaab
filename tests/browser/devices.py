"""Phones, laptops and TVs in a real browser, used as people use them."""

import json
import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from scripts.tooling.system import find_chromium
from tests.serving import TIMEOUT

HOME = "party.test"
"""A name that the browser maps to loopback. Unlike 127.0.0.1, it gets only what plain HTTP gets on a home network."""

SMALL, PHONE, SIDEWAYS, LAPTOP, TV = (320, 568), (390, 844), (844, 390), (1366, 768), (1920, 1080)
SMALL_SIDEWAYS = (568, 320)
SMALL_TV = (960, 540)
"""The TV's picture is the same at every size, and this one is a quarter of the painting."""

expect.set_options(timeout=TIMEOUT * 1000)

_NO_MEDIA = """
HTMLMediaElement.prototype.play = async () => {};
window.AudioContext = class { state = 'suspended'; async resume() {} };
"""
_NO_PAUSES = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[data-paused] { pointer-events: auto !important; }');
    document.adoptedStyleSheets = [sheet];
}"""
ANSWER = """async (during) => {
    const all = (selector) => document.querySelectorAll(selector);
    if (!all('h1')[0].textContent.includes(during)) return;
    if (all('dialog .figures').length) return all('.winner').length || all('dialog .foot .primary')[0]?.click();
    if (!all('.asking').length) return;
    for (const offer of all('.middle button, .hand .orders button, .hand .picks button')) {
        if (offer.ariaPressed !== 'true') offer.click();
        await null;
        if (all('.confirm')[0].ariaDisabled !== 'true') return all('.confirm')[0].click();
    }
}"""
KEEP_PLAYING = f"""() => {{
    const step = async () => {{
        await ({ANSWER})('');
        if (!document.querySelector('.winner')) setTimeout(step, 20);
    }};
    step();
}}"""


@contextmanager
def chromium():
    """The headless shell where it is installed: the whole browser draws a window of its own for every device."""
    program = shutil.which("chromium-headless-shell") or find_chromium()
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server"]
    # A page lives too briefly for optimised machine code to repay its compilation.
    flags += ["--disable-gpu", "--js-flags=--no-turbofan --no-maglev"]
    only_loopback = f"--host-resolver-rules=MAP {HOME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*flags, only_loopback])
        yield browser
        browser.close()


class Party:
    """The devices around one server, each with a browser profile of its own."""

    def __init__(self, browser, server):
        self.server = server
        self.url = f"http://{HOME}:{server.port}/"
        self.devices = []
        self._browser = browser

    def device(self, size=PHONE, *, locale="en-GB", media=False, pauses=False, **options):
        """Only with `media` does it play sound and video, which a headless browser decodes and mixes in software.

        Only with `pauses` does a new control ignore taps for a moment, which every click would have to wait out.
        """
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce", "base_url": self.url, **options}
        context = self._browser.new_context(viewport=viewport, locale=locale, **options)
        context.set_default_timeout(TIMEOUT * 1000)
        if not media:
            context.add_init_script(_NO_MEDIA)
        if not pauses:
            context.add_init_script(_NO_PAUSES)
        self.devices.append(Device(context))
        return self.devices[-1]

    def room(self, *names, bots=0, size=PHONE, **options):
        """A lobby with these people, of whom the first is its host."""
        host = self.device(size, **options).create(names[0])
        others = [self.device(size, **options).join(host.code, name) for name in names[1:]]
        host.add_bots(bots)
        return [host, *others]

    def seated(self, room, name, size=PHONE, **options):
        """The device of a person at a stacked table."""
        device = self.device(size, **options)
        keep_token = f"localStorage.setItem('take6.seat.{room.code}', '{room.tokens[name]}')"
        device.context.add_init_script(f"if (location.host) {keep_token}")
        expect(device.visit(room.code)(".toolbar")).to_be_visible()
        return device

    def close(self):
        for device in self.devices:
            device.context.close()


class Device:
    def __init__(self, context):
        self.context = context
        self.faults = []
        """Errors in the page's code, and breaches of its content security policy."""
        self.sent = []
        self.received = []
        self.requested = []
        self.new_tab()

    def new_tab(self):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        page.on("request", lambda request: self.requested.append(request.url))
        page.on("websocket", self._record_socket)
        return self

    def _record_socket(self, socket):
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))
        socket.on("framereceived", lambda text: self.received.append(json.loads(text)))

    def __call__(self, selector, words=None):
        return self.page.locator(selector, has_text=words)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def text(self, words):
        return self.page.get_by_text(words)

    def visit(self, path=""):
        self.page.goto(f"./{path}")
        return self

    def create(self, name):
        self.visit()("#name").fill(name)
        self.page.keyboard.press("Enter")
        expect(self(".start")).to_be_visible()
        return self

    def ask_to_join(self, code, name):
        self.visit(code)("label > input").fill(name)
        self.page.keyboard.press("Enter")
        return self

    def join(self, code, name):
        expect(self.ask_to_join(code, name)(".start, .toolbar")).to_be_visible()
        return self

    def show(self, code):
        """As a TV."""
        expect(self.visit(f"tv?room={code}")(".qr")).to_be_visible()
        return self

    @property
    def code(self):
        self.page.wait_for_url(re.compile(r"[/=][A-Z]{4,}$"))
        return re.search("[A-Z]+$", self.page.url)[0]

    def add_bots(self, count):
        for _ in range(count):
            seated = self("main ol > li").count()
            self(".bots button").nth(1).click()  # Medium, which does no search.
            expect(self("main ol > li")).to_have_count(seated + 1)

    def choose(self, *names):
        """Presets and variants in the lobby."""
        self("summary").filter(has_text=re.compile("All variants|所有變體")).click()
        for name in names:
            option = self(".options button").filter(has=self.page.get_by_text(name, exact=True))
            option.click()
            expect(option).to_have_attribute("aria-pressed", "true")
        return self

    def start(self):
        self(".start button").click()
        expect(self(".toolbar")).to_be_visible()
        return self

    @property
    def cards(self):
        return self(".hand .picks button")

    @property
    def confirm(self):
        return self(".confirm")

    @property
    def hand(self):
        return self.numbers(".hand [data-card]")

    @property
    def rows(self):
        return self.numbers(".middle [data-card]")

    def numbers(self, selector):
        return self(selector).evaluate_all("cards => cards.map(card => Number(card.dataset.card))")

    @property
    def totals(self):
        """By name, as the table shows them."""
        read = "all => all.map(one => ['bdi', '.total [aria-hidden]'].map(part => one.querySelector(part).textContent))"
        return {name: int(total) for name, total in self(".scores .score").evaluate_all(read)}

    def asked(self):
        expect(self(".asking")).to_be_visible()
        return self

    @property
    def won(self):
        return self(".winner").is_visible()

    def select(self):
        """Selects whatever the open question offers first."""
        offered = self(".middle button, .hand .orders button, .hand .picks button")
        offered.first.click()
        if self.confirm.get_attribute("aria-disabled") == "true":
            offered.nth(1).click()
        return self

    def move(self):
        self.asked().select().confirm.click()
        return self

    def answer(self, during=""):
        """As `move`, but in one go, since a last card or a last row may play itself at any moment.

        It does nothing unless there is a move to make, and the table's heading says `during`.
        """
        self.page.evaluate(ANSWER, during)

    def keep_playing(self):
        """From now to the end of the match it makes each move that it is asked for."""
        self.page.evaluate(KEEP_PLAYING)

    def received_so_far(self):
        """All that the server has sent so far. Playwright tells of messages only while it is being called."""
        self.page.evaluate("null")
        return self.received
