"""Makes the home-screen icons and the picture for link previews: .venv/bin/python -m scripts.make_icons"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import Device, Party, chromium
from tests.serving import Server

PUBLIC = Path(__file__).parent.parent / "web" / "public"
ICON_SIZES = (180, 192, 512)
PREVIEW_SIZE = (1200, 630)
# A phone may cut anything outside a circle of 80% off an icon.
_ICON = '<body style="margin: 0; padding: 16%; background: #E2482D">{svg}</body>'
_ONLY_THE_SIGN = """(main) => {
    for (const part of main.querySelectorAll('.stack, .sign p')) part.remove();
    main.style.gridTemplateColumns = 'auto';
    main.style.setProperty('--card', '9.5rem');
}"""


def save(device: Device, name: str) -> None:
    picture = Image.open(BytesIO(device.page.screenshot())).convert("RGB")
    picture.save(PUBLIC / name, optimize=True, quality=85)


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        party = Party(browser, server)
        for size in ICON_SIZES:
            device = party.device((size, size))
            device.page.set_content(_ICON.format(svg=(PUBLIC / "icon.svg").read_text("utf-8")))
            save(device, f"icon-{size}.png")
        device = party.device(PREVIEW_SIZE).visit()
        expect(device(".fan")).to_be_visible()
        device("main").evaluate(_ONLY_THE_SIGN)
        save(device, "preview.jpg")


if __name__ == "__main__":
    main()
