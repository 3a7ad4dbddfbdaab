"""What a headless browser can't do or show by itself."""

from playwright.sync_api import expect

from tests.serving import TIMEOUT, eventually

EARS = """
window.tones = [];
window.buzzes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { tones.push(this.type); start.apply(this, when); };
navigator.vibrate = (pattern) => buzzes.push(pattern);
"""

FILM = """() => {
    window.film = [];
    const cards = (within) => [...document.querySelectorAll(`${within} [data-card]`)].map((card) => +card.dataset.card);
    new MutationObserver(() => film.push({
        rows: cards('.middle'),
        heads: [...document.querySelectorAll('.middle .head strong')].map((head) => +head.textContent),
        full: document.querySelectorAll('.middle .full').length,
        revealed: cards('.plays'),
        totals: [...document.querySelectorAll('[data-score]')]
            .sort((left, right) => left.dataset.score - right.dataset.score)
            .map((score) => +score.querySelector('.total [aria-hidden]').textContent),
        count: document.querySelector('.effects p')?.textContent ?? '',
        herd: document.querySelectorAll('.effects div').length,
        caption: document.querySelector('.caption p')?.textContent.trim() ?? '',
        asked: !!document.querySelector('.asking'),
        timer: document.querySelector('[role=timer]')?.textContent ?? null,
        results: !!document.querySelector('.winner'),
        buzzes: window.buzzes?.length,
        flying: document.getAnimations().length,
    })).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def listen(device):
    """From now on `tones` and `buzzes` in the page list what it plays."""
    device.page.evaluate(f"() => {{{EARS}}}")
    return device


def start_filming(*devices):
    for device in devices:
        device.page.evaluate(FILM)


def film_of(device):
    """Every state that the page has been in since filming started."""
    return device.page.evaluate("film")


def set_hidden(device, hidden):
    device.page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
            document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


def until(device, expression):
    """As `wait_for_function`, which the page's content security policy forbids."""
    return eventually(lambda: device.page.evaluate(expression))


def stop_the_clock(device):
    """The page's time now passes only in `run_the_clock`, so that a slow machine drops no frame."""
    clock = device.page.clock
    clock.install()
    expect(device.visit(device.page.url.split("/")[-1])(".scores")).to_be_visible()
    # A ping from before the reload may never get its answer.
    device.sent.clear()
    device.received.clear()
    clock.pause_at(device.page.evaluate("Date.now()") / 1000 + TIMEOUT)
    return device


def run_the_clock(device, locator):
    """Until the locator shows. It waits for the answer to each ping, or the page would take a busy server for dead."""

    def step():
        if device.received_so_far().count({"type": "pong"}) >= device.sent.count({"type": "ping"}):
            device.page.clock.run_for(200)
        return locator.is_visible()

    eventually(step)
