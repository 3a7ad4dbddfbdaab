"""Plays many rooms while it kills its own servers, crashes its own PostgreSQL and cuts its sockets.

python -m tests.faults.run --kills 200
"""

import argparse
import asyncio
import itertools
import sys
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scripts.tooling.system import find_postgres
from take6.ai import precompile
from take6.storage import Store
from tests.faults.audit import audit_history, audit_moves, audit_reviews
from tests.faults.players import PEOPLE, Party, Player
from tests.faults.reviews import ReviewQueue
from tests.forked import ForkedServer
from tests.postgres import Cluster
from tests.server.helpers import stored_log
from tests.serving import TIMEOUT
from tests.storage.helpers import connected, load

SETTINGS = (
    {},
    {"turns": "speed"},
    {"placing": "expert", "deals": 2},
    {"turns": "open"},
    {"timer": 5},
    {"dealing": "base"},
    {"turns": "speed", "timer": 5},
    {"deals": 2, "timer": 5},
)
KILLS_TO_A_CRASH = KILLS_TO_A_LULL = 10
FAULTS = (
    *("lost", "doubled", "unfinished", "early time-outs", "not listed", "wrongly listed"),
    *("counted twice", "broken reviews", "failed reviews", "wrongly refused", "tracebacks"),
)


def run(folder, cluster, *, kills, rooms, reviews):
    """With a cluster, on two processes; without, on one and SQLite. Returns the counts."""
    database = cluster.fresh_database() if cluster else str(folder / "shared.sqlite3")
    flags = ["--background-reviews"] if reviews else []
    with ExitStack() as stack:
        servers = [
            stack.enter_context(ForkedServer(folder, *flags, database=database)) for _ in range(2 if cluster else 1)
        ]
        counts, parties, histories = asyncio.run(_run_with_faults(servers, cluster, kills, rooms, reviews))
    for server in servers:
        counts.update(_errors(server))
    counts.update(_audit(database, parties, histories))
    return counts


async def _run_with_faults(servers, cluster, kills, rooms, reviews):
    rng = Random()
    parties = [Party(settings) for settings in itertools.islice(itertools.cycle(SETTINGS), rooms)]
    players = [Player(party, name, servers, rng) for party in parties for name in PEOPLE]
    queue = ReviewQueue(servers[0]) if reviews else None
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(player.play()) for player in players]
        counts = await _break_things(servers, cluster, players, parties, kills, queue, rng)
        for party in parties:
            party.closing = True
        await _at_most(2 * TIMEOUT, lambda: all(party.closed for party in parties))
        await _at_most(TIMEOUT, lambda: all(_is_at_rest(servers[0], party) for party in parties))
        for task in playing:
            task.cancel()
    if queue:
        counts["reviews amid faults"] = len(queue.done())
        queue.put_begun_first()
        await _at_most(TIMEOUT, queue.has_finished_the_begun)
        counts["reviews taken over"] = queue.taken_over()
    histories = [
        (player.party.code, await device.history(rng.choice(servers)))
        for player in players
        for device in player.devices
    ]
    return counts, parties, histories


async def _break_things(servers, cluster, players, parties, kills, queue, rng):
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
        if number % KILLS_TO_A_LULL == KILLS_TO_A_LULL // 2:
            await _lull(parties, queue)
        await asyncio.sleep(rng.uniform(0, 0.5))
        victim = rng.choice(servers)
        victim.kill()
        counts.update(_errors(victim), kills=1)
        await asyncio.to_thread(victim.start)
    return counts


async def _lull(parties, queue):
    """Waits for the turn timers that are running out, and for a review, so that the next kill finds one under way.

    A new process starts its timers again and takes seconds to begin reviewing, so steady kills would starve both.
    """
    dawdled = [(party, party.dawdled) for party in parties if party.dawdled]
    if queue:
        await asyncio.to_thread(queue.put_begun_first)
        done = len(await asyncio.to_thread(queue.done))
        await _at_most(TIMEOUT, lambda: len(queue.done()) > done)
    await _at_most(TIMEOUT, lambda: all(party.dawdled != prompt for party, prompt in dawdled))


async def _at_most(seconds, condition):
    """Waits for the condition, and leaves it to the audit to complain."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not await asyncio.to_thread(condition):  # noqa: ASYNC110
                await asyncio.sleep(0.2)


def _is_at_rest(server, party):
    """By the log, since the host may have heard from a process that lags."""
    marks = [fact.kind for fact, _ in stored_log(server, party.code) if fact.kind in ("started", "finished")]
    return marks[-1:] == ["finished"]


def _errors(server):
    output = server.output
    errors = {"tracebacks": output.count("Traceback"), "failed reviews": output.count("could not be reviewed")}
    if any(errors.values()):
        print(output, file=sys.stderr)
    return errors


async def _moves_are_made(parties):
    def made():
        return sum(len(party.receipts) for party in parties)

    enough = made() + len(parties)
    async with asyncio.timeout(TIMEOUT):
        while made() < enough:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def _audit(database, parties, histories):
    counts = Counter()
    with closing(Store(database)) as store:
        logs = {party.code: load(store, party.code or "") for party in parties}
        for party in parties:
            counts.update(party.counts)
            counts.update(audit_moves(party.code, logs[party.code], party.receipts, store.record))
            counts["unfinished"] += not any(fact.kind == "started" for fact, _ in logs[party.code])
            if wrong := party.refusals - {"not_stored"}:
                print(f"Room {party.code} was refused with {wrong}", file=sys.stderr)
            counts["wrongly refused"] += len(wrong)
    for code, listed in histories:
        counts.update(audit_history(logs[code], listed))
    with connected(database) as connection:
        for log in logs.values():
            counts.update(audit_reviews(log, connection))
    return counts


def faults(counts):
    return {kind: counts[kind] for kind in FAULTS if counts[kind]}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200, choices=range(1, 10_001), metavar="1-10000")
    parser.add_argument("--rooms", type=int, default=10, choices=range(1, 101), metavar="1-100")
    parser.add_argument("--sqlite", action="store_true", help="one process on SQLite, and not two on PostgreSQL")
    options = parser.parse_args()
    # A server's own compiler would be killed with it, again and again.
    precompile.load_all()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        cluster = None if options.sqlite else stack.enter_context(Cluster(find_postgres()))
        counts = run(Path(folder), cluster, kills=options.kills, rooms=options.rooms, reviews=True)
    for name in (*(name for name in counts if name not in FAULTS), *FAULTS):
        print(f"{name:20}{counts[name]:10,}")
    if not counts["reviews done"]:
        print("No review was done, so none was checked", file=sys.stderr)
    return bool(faults(counts)) or not counts["reviews done"]


if __name__ == "__main__":
    sys.exit(main())
