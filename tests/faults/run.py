"""Plays many rooms while it kills its own servers, crashes its own PostgreSQL and cuts its sockets.

python -m tests.faults.run --kills 200
"""

import argparse
import asyncio
import itertools
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scripts.tooling.system import find_postgres
from take6.storage import Store
from tests.faults.audit import audit
from tests.faults.players import PEOPLE, Party, Player
from tests.forked import ForkedServer
from tests.postgres import Cluster
from tests.serving import TIMEOUT
from tests.storage.helpers import load

SETTINGS = ({}, {"turns": "speed"}, {"placing": "expert", "deals": 2}, {"turns": "open"}, {"dealing": "base"})
KILLS_TO_A_CRASH = 10


def run(folder, cluster, *, kills, rooms):
    """With a cluster, on two processes; without, on one and SQLite. Returns the counts."""
    database = cluster.fresh_database() if cluster else str(folder / "shared.sqlite3")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(ForkedServer(folder, "--database", database)) for _ in range(2 if cluster else 1)
        ]
        return asyncio.run(_run_with_faults(servers, cluster, database, kills, rooms))


async def _run_with_faults(servers, cluster, database, kills, rooms):
    rng = Random()
    parties = [Party(settings) for settings in itertools.islice(itertools.cycle(SETTINGS), rooms)]
    names = ["Host", *(f"Guest {number}" for number in range(1, PEOPLE))]
    players = [Player(party, name, servers, rng) for party in parties for name in names]
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(player.play()) for player in players]
        counts = await _break_things(servers, cluster, players, parties, kills, rng)
        for party in parties:
            party.closing = True
        counts.update(await _settle(parties, database))
        for task in playing:
            task.cancel()
    counts["wrongly refused"] = sum(len(party.refusals - {"not_stored"}) for party in parties)
    counts["tracebacks"] += sum(map(_tracebacks, servers))
    return counts


async def _break_things(servers, cluster, players, parties, kills, rng):
    counts = Counter()
    for number in range(kills):
        await _moves_are_made(parties)
        for player in rng.sample(players, len(players) // 4):
            await asyncio.sleep(rng.uniform(0, 0.02))
            player.cut()
            counts["cut sockets"] += 1
        if cluster and number % KILLS_TO_A_CRASH == 0:
            await asyncio.to_thread(cluster.stop, "immediate")
            await asyncio.to_thread(cluster.start)
            counts["database crashes"] += 1
            await _moves_are_made(parties)
        await asyncio.sleep(rng.uniform(0, 0.5))
        victim = rng.choice(servers)
        victim.kill()
        counts.update(kills=1, tracebacks=_tracebacks(victim))
        await asyncio.to_thread(victim.start)
    return counts


def _tracebacks(server):
    if "Traceback" in server.output:
        print(server.output, file=sys.stderr)
    return server.output.count("Traceback")


async def _moves_are_made(parties):
    def made():
        return sum(len(party.acknowledged) for party in parties)

    enough = made() + len(parties)
    async with asyncio.timeout(TIMEOUT):
        while made() < enough:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def _settle(parties, database):
    """Audits each room once its last match has finished, or once it has had long enough."""
    counts, give_up = Counter(), time.monotonic() + 2 * TIMEOUT
    with closing(await asyncio.to_thread(Store, database)) as store:
        for party in parties:
            while True:
                acknowledged, log = dict(party.acknowledged), load(store, party.code or "")
                marks = [fact.kind for fact, _ in log if fact.kind in ("started", "finished")]
                if marks[-1:] == ["finished"] or time.monotonic() > give_up:
                    break
                await asyncio.sleep(0.2)
            counts.update(await asyncio.to_thread(audit, party.code, log, acknowledged, store.record))
            counts["unfinished"] += not marks
    return counts


def faults(counts):
    kinds = ("lost", "doubled", "unfinished", "wrongly refused", "tracebacks")
    return {kind: counts[kind] for kind in kinds if counts[kind]}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200, choices=range(1, 10_001), metavar="1-10000")
    parser.add_argument("--rooms", "--tables", type=int, default=10, choices=range(1, 101), metavar="1-100")
    parser.add_argument("--sqlite", action="store_true", help="one process on SQLite, and not two on PostgreSQL")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        cluster = None if options.sqlite else stack.enter_context(Cluster(find_postgres()))
        counts = run(Path(folder), cluster, kills=options.kills, rooms=options.rooms)
    for name, count in counts.items():
        print(f"{name:20}{count:10,}")
    return bool(faults(counts))


if __name__ == "__main__":
    sys.exit(main())
