"""What `take6 serve` prints as it starts: its addresses, and a QR code."""

import io
import sys
from pathlib import Path

import segno
from rich.console import Console
from rich.text import Text

from take6.server.addresses import nearby_urls, url_of
from take6.server.config import Config

# Fixed colours: the terminal's own would invert the code on a light background, and many cameras can't read that.
_WHITE, _BLACK = "color(231)", "color(16)"
CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
"""Docker and Podman each put one of these files in a container."""


def print_invitation(config: Config) -> None:
    nearby = nearby_urls(config.host, config.port)
    here = url_of("localhost" if config.host in ("0.0.0.0", "::") else config.host, config.port)
    shared = config.public_url or next(iter(nearby), None)
    print(f"Take 6 is running. Stop it with Ctrl-C.\n\n  On this computer:  {here}")
    if shared is None:
        print("  Other devices can't join: the server is not listening on a network.")
    else:
        print(f"  On phones:         {shared}\n  On a TV:           {shared}tv\n")
        console = Console(force_terminal=True, color_system="256", no_color=False, soft_wrap=True)
        console.print(_qr_code(shared, half_blocks="utf" in sys.stdout.encoding.lower()))
    if config.share:
        print("\nAnyone with that address can join. It may take a moment to work, and it ends when the server stops.")
        if nearby:
            print(f"Without the internet, devices on this network can use {nearby[0]}")
    if nearby and not config.public_url:
        print(f"\nPhones must be on the same Wi-Fi, and this computer's firewall must let port {config.port} in.")
        if nearby[1:]:
            print(f"If that address doesn't open, try: {', '.join(nearby[1:])}")
        if any(mark.exists() for mark in CONTAINER_MARKS):
            print("Phones can't reach a container's own address. Set TAKE6_PUBLIC_URL to this computer's.")
    sys.stdout.flush()


def _qr_code(link: str, *, half_blocks: bool) -> Text:
    code = segno.make_qr(link)
    if half_blocks:
        drawing = io.StringIO()
        code.terminal(drawing, compact=True, border=2)
        return Text("\n").join(Text(line, f"{_WHITE} on {_BLACK}") for line in drawing.getvalue().splitlines())
    rows = code.matrix_iter(border=2)
    return Text("\n").join(Text.assemble(*(("  ", f"on {_BLACK if dark else _WHITE}") for dark in row)) for row in rows)
