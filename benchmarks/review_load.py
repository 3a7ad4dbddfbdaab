"""Ten players ask a real server for reviews at once, while a table plays: `python -m benchmarks.review_load`."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from take6 import Match, Rules, format_record, load_bot
from tests.serving import Client, Server

PLAYERS = 10


def finished_deal() -> bytes:
    rng, bot = Random(0), load_bot("medium")
    match = Match.start(Rules(), [f"Seat {seat}" for seat in range(PLAYERS)])
    match, _ = match.deal(match.shuffle(rng))
    while match.waiting:
        match, _ = match.play(bot.choose(match.view(match.waiting[0]), rng))
    return format_record(match).encode()


def review(server: Server, record: bytes, seat: int) -> tuple[float, float]:
    """The seconds to the first verdict and to the last, asked for as the page does."""
    opener, began = build_opener(ProxyHandler({})), time.perf_counter()
    opener.open(f"{server.url}api/study/replay?deal=0", record).read()
    with opener.open(f"{server.url}api/study/review?deal=0&seat={seat}", record) as lines:
        times = [time.perf_counter() - began for line in lines if json.loads(line)["type"] == "verdict"]
    return times[0], times[-1]


def move_time(player: Client) -> float:
    """The milliseconds in which a card is laid or taken back, stored and confirmed."""
    time.sleep(0.15)
    began, prompt = time.perf_counter(), player.you["prompt"]
    if prompt:
        player.do("answer", prompt=prompt["id"], picks=prompt["choices"][:1])
    else:
        player.do("take_back", prompt=player.you["chosen"]["prompt"])
    assert not player.refusals
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    record = finished_deal()
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, Client(server) as ann, Client(server) as bo:
        bo.join(ann.open("Ann").room["code"], "Bo")
        ann.do("start").wait_until(lambda ann: ann.you["prompt"])
        # A page has the server get ready while its match is played.
        review(server, record, 0)
        print(f"One review: {review(server, record, 1)[1]:.1f} s")
        quiet, busy = [move_time(ann) for _ in range(40)], []
        with ThreadPoolExecutor(PLAYERS) as pool:
            asked = [pool.submit(review, server, record, seat) for seat in range(PLAYERS)]
            while not all(answer.done() for answer in asked):
                busy.append(move_time(ann))
        firsts, lasts = zip(*(answer.result() for answer in asked), strict=True)
    print(f"Ten at once: each has a first verdict within {max(firsts):.1f} s, and all within {max(lasts):.1f} s")
    for when, times in (("before", quiet), ("meanwhile", busy)):
        print(f"A move at another table, {when}: median {median(times):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
