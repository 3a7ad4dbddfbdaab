"""Players in rooms of ten, over real sockets on loopback, beside a bare relay on the same stack.

python -m benchmarks.load --players 5000
"""

import argparse
import asyncio
import gc
import os
import resource
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import psutil
import uvloop

from benchmarks.load_players import SEATS, SECONDS_A_MATCH, SECONDS_A_MOVE, Crowd
from scripts.tooling.system import find_postgres
from tests.postgres import Cluster
from tests.serving import Server

ROOMS_AT_ONCE = 20
WARM_UP_SECONDS = SECONDS_A_MATCH + 15
"""Until the first matches have finished and the review worker has started."""


class _OverError(Exception):
    pass


async def measure(open_rooms, processes, seconds, warm_up, release="", watch=lambda: None):
    """The tally, each group of processes' CPU seconds and their memory, once all rooms are in full swing."""
    try:
        async with asyncio.TaskGroup() as group, httpx2.AsyncClient(trust_env=False, timeout=60) as http:
            crowd = Crowd(group, http, release)
            seatings = open_rooms(crowd)
            for first in range(0, len(seatings), ROOMS_AT_ONCE):
                await asyncio.gather(*seatings[first : first + ROOMS_AT_ONCE])
            crowd.go.set()
            await asyncio.sleep(warm_up)
            crowd.tally.clear()
            before = {name: _cpu(found()) for name, found in processes.items()}
            await asyncio.sleep(seconds)
            cpu = {name: _cpu(found()) - before[name] for name, found in processes.items()}
            memory = sum(process.memory_info().rss for process in processes["server"]())
            watch()
            raise _OverError
    except* _OverError:
        for socket in crowd.sockets:
            socket.transport.abort()
    return crowd.tally, cpu, memory


def _cpu(processes):
    seconds = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def bare(options):
    with subprocess.Popen([sys.executable, "-m", "benchmarks.load_relay"], stdout=subprocess.PIPE) as relay:
        try:
            ports, processes = [int(relay.stdout.readline())], {"server": lambda: [psutil.Process(relay.pid)]}

            def seat(crowd):
                return [crowd.relay_table(ports) for _ in range(options.players // SEATS)]

            return uvloop.run(measure(seat, processes, options.seconds / 3, 2 * SECONDS_A_MOVE))
        finally:
            relay.kill()


def real(options, stack):
    folder, flags, processes = Path(stack.enter_context(TemporaryDirectory())), [], {}
    if options.postgres:
        cluster = stack.enter_context(Cluster(find_postgres(), durable=True))
        flags, postmaster = ["--database", cluster.fresh_database()], psutil.Process(cluster.pid)
        processes["PostgreSQL"] = lambda: [postmaster, *postmaster.children()]
    flags.append("--background-reviews")
    subprocess.run([sys.executable, "-c", "from take6.ai.precompile import load_all; load_all()"], check=True)
    servers = [stack.enter_context(Server(folder, *flags)) for _ in range(options.postgres or 1)]
    processes["server"] = lambda: [psutil.Process(server.pid) for server in servers]
    ports = [server.port for server in servers]

    def seat(crowd):
        people = [crowd.room(ports) for _ in range(options.players // SEATS)]
        return people + [crowd.room(ports, masters=3) for _ in range(options.masters)]

    def watch():
        workers = sum(child.memory_info().rss for server in processes["server"]() for child in server.children())
        reviewed = sum(server.metric("take6_reviews_total") for server in servers)
        print(f"matches reviewed: {reviewed:.0f}, in workers of {workers / 1e6:.0f} MB")
        if options.masters:
            print(f"master's effort at the end: {servers[0].metric('take6_bot_effort'):.2f}")

    return uvloop.run(measure(seat, processes, options.seconds, WARM_UP_SECONDS, servers[0].release, watch))


def report(name, tally, cpu, memory, seconds):
    costs = ", ".join(f"{spent / tally.moves * 1000:.2f} ms {part}" for part, spent in cpu.items())
    print(f"{name}: {tally.moves / seconds:,.0f} moves a second, CPU a move {costs}, {memory / 1e6:.0f} MB")
    for label, samples in (("last card to reveal", tally.latencies), ("a turn against master", tally.bots_turns)):
        if len(samples) > 1:
            cuts = statistics.quantiles(samples, n=100, method="inclusive")
            print(f"  {label}: median {cuts[49] * 1000:,.0f} ms, 99th percentile {cuts[98] * 1000:,.0f} ms")
    if tally.refusals:
        print(f"  {tally.refusals} refusals")
    return cpu["server"] / tally.moves


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=5000, choices=range(10, 9001), metavar="10-9000")
    parser.add_argument("--seconds", type=int, default=45, choices=range(10, 601), metavar="10-600")
    parser.add_argument("--masters", type=int, default=0, choices=range(201), metavar="0-200", help="rooms of them")
    parser.add_argument("--postgres", type=int, default=0, choices=range(9), metavar="1-8", help="processes on it")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    # The players' own collections would count as the server's latency.
    gc.disable()
    started, used = time.monotonic(), psutil.cpu_times()
    baseline = report("bare relay", *bare(options), options.seconds / 3)
    with ExitStack() as stack:
        cost = report("Take 6", *real(options, stack), options.seconds)
    idle = (psutil.cpu_times().idle - used.idle) / (time.monotonic() - started)
    print(f"{cost / baseline:.1f} times the relay's CPU a move. Of {os.cpu_count()} cores, {idle:.1f} were idle")


if __name__ == "__main__":
    main()
