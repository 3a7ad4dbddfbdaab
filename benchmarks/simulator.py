"""How fast random deals are played: `python benchmarks/simulator.py`. Run it on an idle machine."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, median
from time import perf_counter

from simulator_plain import play_deals

from take6 import Match, Rules, View, load_bot, simulate
from take6.sim.playouts import start_of, tally_playouts

Player = Callable[[int], float]
"""Plays so many deals, and gives the mean bullheads of a seat."""

PLAIN, ONE_CORE, TWO_CORES = "plain compiled loop", "vectorised, one core", "vectorised, two cores"
ROUND_SECONDS = 0.25
KNOWN_TABLES = [("base", 2), ("base", 4), ("base", 10), ("tactical", 2), ("tactical", 4)]


def rules_of(name: str) -> Rules:
    return Rules(variants={name} - {"base"})


def engine_deal(rules: Rules, players: int, rng: Random) -> tuple[list[View], tuple[int, ...]]:
    match, bot, views = Match.start(rules, map(str, range(players))), load_bot("random"), []
    match, _ = match.deal(match.shuffle(rng))
    while waiting := match.waiting:
        views.append(match.view(waiting[0]))
        match, _ = match.play(bot.choose(views[-1], rng))
    return views, match.totals


def engine(players: int, deals: int) -> float:
    rng = Random(0)
    return fmean(fmean(engine_deal(Rules(), players, rng)[1]) for _ in range(deals))


def plain(players: int, deals: int) -> float:
    return float(play_deals(players, deals, 0).mean() / deals)


def general(rules: Rules, players: int, deals: int) -> float:
    start = start_of(rules, players)._replace(simd=False)
    return fmean(tally_playouts(start, deals, Random(0), 1)[0]) / deals


def vectorised(players: int, threads: int, deals: int) -> float:
    return fmean(simulate(Rules(), players=players, playouts=deals, seed=0, threads=threads).bullheads)


def timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def deals_for_a_round(play: Player) -> int:
    play(1)
    deals = 1
    while (seconds := timed(partial(play, deals))) < ROUND_SECONDS / 4:
        deals *= 2
    return round(deals * ROUND_SECONDS / seconds)


def race(title: str, rivals: dict[str, Player], rounds: int) -> dict[str, list[float]]:
    """Prints each rival's speed. They take turns, so that a slow spell of the machine falls on all alike."""
    sizes = {name: deals_for_a_round(play) for name, play in rivals.items()}
    rates: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(rounds):
        for name, play in rivals.items():
            rates[name].append(sizes[name] / timed(partial(play, sizes[name])))
    print(f"\n{title:<26}{'deals a second':>16}{'slowest':>14}{'fastest':>14}{'bullheads':>11}")
    for name, rate in rates.items():
        bullheads = rivals[name](sizes[name])
        print(f"{name:<26}{median(rate):>16,.0f}{min(rate):>14,.0f}{max(rate):>14,.0f}{bullheads:>11.2f}")
    return rates


def speed(rounds: int) -> None:
    for players in (4, 10):
        rivals: dict[str, Player] = {
            "engine": partial(engine, players),
            "general kernel": partial(general, Rules(), players),
            PLAIN: partial(plain, players),
            ONE_CORE: partial(vectorised, players, 1),
            TWO_CORES: partial(vectorised, players, 2),
        }
        rates = race(f"base, {players} players", rivals, rounds)
        for faster, slower in ((ONE_CORE, PLAIN), (TWO_CORES, ONE_CORE)):
            ratio = median(fast / slow for fast, slow in zip(rates[faster], rates[slower], strict=True))
            print(f"{faster} / {slower}: {ratio:.2f}")


def variants(rounds: int) -> None:
    names = ("expert", "open", "logic", "speed", "hand")
    race("general kernel, 4 players", {name: partial(general, rules_of(name), 4) for name in names}, rounds)


def montecarlo(rounds: int) -> None:
    bot, rng = load_bot("montecarlo"), Random(0)

    def choose_all(views: list[View]) -> None:
        for view in views:
            bot.choose(view, rng)

    print(f"\n{'montecarlo':<26}{'ms a move':>16}")
    for name, players in (("base", 4), ("base", 10), ("expert", 4), ("speed", 4), ("hand", 4)):
        views, _ = engine_deal(rules_of(name), players, Random(0))
        seconds = median(timed(partial(choose_all, views)) for _ in range(rounds))
        print(f"{f'{name}, {players} players':<26}{1000 * seconds / len(views):>16.3f}")


def memory(_: int) -> None:
    simulate(Rules(), players=4, playouts=1)  # Or the first run's figure might be the compiler's.
    print(f"\n{'deals':<26}{'peak MiB':>16}")
    for deals in (10**3, 10**6, 10**8):
        # A child's `ru_maxrss` starts from its parent's, and Linux's own figure does not.
        script = f"from take6 import *; simulate(Rules(), players=4, playouts={deals})"
        script += "; print(open('/proc/self/status').read())"
        status = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
        print(f"{deals:<26,}{int(status.split('VmHWM:')[1].split()[0]) / 1024:>16.1f}")


def bullheads(_: int) -> None:
    print(f"\n{'random, 10^8 deals':<26}{'bullheads':>16}")
    for name, players in KNOWN_TABLES:
        result = simulate(rules_of(name), players=players, playouts=10**8, seed=0)
        print(f"{f'{name}, {players} players':<26}{fmean(result.bullheads):>16.3f}")


PARTS = {part.__name__: part for part in (speed, variants, montecarlo, memory, bullheads)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="memory needs Linux")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    for part in [arguments.only] if arguments.only else PARTS:
        PARTS[part](arguments.rounds)
