"""Makes the README's pictures from the real server and page: .venv/bin/python -m scripts.make_pictures"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from take6 import Match, Rules, format_record, load_bot
from take6.ai import precompile
from tests.browser.devices import PHONE, Device, Party, chromium
from tests.browser.spies import stop_the_clock
from tests.browser.stacked import Stacked
from tests.server.days import invent_history
from tests.serving import Server

DOCS = Path(__file__).parent.parent / "docs"
ROWS = [[7, 15], [22, 27, 30], [33, 40, 42, 43], [71, 80]]
HANDS = {
    "Ann": [45, 3, 20, 55, 62, 77, 96, 104],
    "Bo": [44, 9, 25, 38, 50, 66, 88, 99],
    "小明": [31, 11, 18, 36, 60, 73, 85, 101],
    "Cy": [83, 5, 13, 29, 48, 58, 69, 92],
    "Di": [19, 2, 24, 35, 52, 64, 75, 90],
}
"""Each plays the first card listed, so that Bo's 44 makes Ann's 45 the sixth."""
FILM_SIZE = (720, 405)
REVIEW_SIZE = (1280, 640)
REVIEW_SEED = 19
FRAME_MS = 80
MOST_FRAMES = 200
GAP = 24

# The page's stopped clock doesn't hold its animations, so they are moved on by hand.
_ADVANCE = """(ms) => {
    for (const animation of document.getAnimations()) {
        const time = animation.playState === 'paused' ? animation.currentTime + ms : 0;
        animation.pause();
        if (time < animation.effect.getComputedTiming().endTime) animation.currentTime = time;
        else animation.finish();
    }
}"""


def photograph(device: Device) -> Image.Image:
    return Image.open(BytesIO(device.page.screenshot())).convert("RGB")


def film(device: Device, last_words: str) -> Iterator[Image.Image]:
    """A frame for every `FRAME_MS` of the page's time, however slow the machine, until the words show."""
    for _ in range(MOST_FRAMES):
        device.page.evaluate(_ADVANCE, FRAME_MS)
        yield photograph(device)
        if device.text(last_words).is_visible():
            return
        device.page.clock.run_for(FRAME_MS)
    raise RuntimeError(f"The page never showed {last_words!r}")


def lay_cards(room: Stacked, *names: str) -> None:
    for name in names:
        room.play(name, HANDS[name][0])


def save_reveal(party: Party, path: Path) -> None:
    room = Stacked(party.server, HANDS, ROWS)
    tv = stop_the_clock(party.device(FILM_SIZE, reduced_motion="no-preference").show(room.code))
    tv("h1").click()
    with room.everyone_online():
        lay_cards(room, *HANDS)
        expect(tv(".effects")).to_have_text("1")
        tv.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        first, *rest = film(tv, "Turn 2/10")
    durations = [FRAME_MS] * len(rest) + [1500]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, quality=50, minimize_size=True)


def save_screens(party: Party, path: Path) -> None:
    room = Stacked(party.server, HANDS, ROWS)
    phones = [party.seated(room, "Ann", PHONE), party.seated(room, "小明", PHONE, locale="zh-TW")]
    tv = party.device((PHONE[1] * 16 // 9, PHONE[1])).show(room.code)
    tv("h1").click()
    with room.everyone_online():
        lay_cards(room, "Bo", "Di")
        for phone, card in zip(phones, (45, 31), strict=True):
            phone(f'.hand [data-card="{card}"]').click()
            expect(phone(".ghost")).to_be_visible()
        expect(tv(".plays li > .back")).to_have_count(2)
        side_by_side([photograph(device) for device in (phones[0], tv, phones[1])]).save(path, quality=70)


def played_match() -> Match:
    """A deal among bots, with a beginner's in the first seat."""
    rng = Random(REVIEW_SEED)
    bots = [load_bot(name) for name in ("easy", "medium", "medium", "medium")]
    match = Match.start(Rules(), ["Ann", "Bo", "Cy", "Di"])
    match, _ = match.deal(match.shuffle(rng))
    while match.waiting:
        seat = match.waiting[0]
        match, _ = match.play(bots[seat].choose(match.view(seat), rng))
    return match


def save_review(party: Party, path: Path) -> None:
    precompile.load("rollouts")
    ann = party.device(REVIEW_SIZE).visit()
    record = format_record(played_match()).encode()
    ann("input[type=file]").set_input_files({"name": "match.json", "mimeType": "application/json", "buffer": record})
    ann.button("Review").click()
    expect(ann(".summary .score")).to_be_visible()
    for mistake in ann(".strip .mistake").all():
        mistake.click()
        ann.button("Tell me why").click()
        if "sixth card" in ann(".verdict").inner_text():
            side_by_side([photograph(ann)]).save(path, quality=70)
            return
    raise RuntimeError("This deal has no mistake with a sixth card: change REVIEW_SEED")


def save_progress(party: Party, path: Path) -> None:
    newcomer, regular = party.device().visit(), party.device().visit("puzzles?lesson=play_now")
    expect(newcomer(".now")).to_be_visible()
    regular(".reveal").click()
    expect(regular.button("Next puzzle")).to_have_attribute("aria-disabled", "false")
    puzzle = photograph(regular)
    invent_history(party.server, regular.context.cookies()[0]["value"], matches=40)
    expect(regular.visit()(".step-up")).to_be_visible()
    regular.page.evaluate("scrollTo(0, 200)")
    front = photograph(regular)
    expect(regular.visit("progress")("figure")).to_be_visible()
    side_by_side([photograph(newcomer), front, photograph(regular), puzzle]).save(path, quality=70)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGBA", (sum(picture.width + GAP for picture in pictures) - GAP, pictures[0].height))
    left = 0
    for picture in pictures:
        corners = Image.new("L", picture.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), 14, fill=255)
        sheet.paste(picture, (left, 0), corners)
        left += picture.width + GAP
    return sheet


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder), pace=1) as server, chromium() as browser:
        for save in (save_reveal, save_screens, save_review, save_progress):
            path = DOCS / f"{save.__name__.removeprefix('save_')}.webp"
            party = Party(browser, server)
            save(party, path)
            party.close()
            print(f"{path}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
