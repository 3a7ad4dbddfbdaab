"""How long a player with a long history waits for their pages: `python -m benchmarks.progress`."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.server.browsers import Browser
from tests.server.days import invent_history
from tests.serving import Server

PATHS = ("me/progress", "me/summary?day=0", "me/matches")


def milliseconds(player: Browser, path: str) -> float:
    began = time.perf_counter()
    player.get(path)
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for matches in (10, 10_000):
            with Browser(server) as player:
                invent_history(server, next(iter(player.register("Ann").http.cookies.values())), matches=matches)
                times = (f"{path} {median(milliseconds(player, path) for _ in range(21)):.0f} ms" for path in PATHS)
                print(f"{matches:,} matches: {', '.join(times)}")


if __name__ == "__main__":
    main()
