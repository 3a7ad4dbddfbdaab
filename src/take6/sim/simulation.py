"""Random playouts for bot authors. Importing this loads neither NumPy nor Numba."""

import os
from dataclasses import dataclass
from math import sqrt
from random import Random

from take6.rules import Match, Rules, Take6Error, View

MOST_PLAYOUTS = 10**12
MOST_THREADS = 256
HIGHEST_SEED = 2**64 - 1


class SimulationError(Take6Error):
    """There is nothing to play out, or an option is out of range."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation:
    """How the deal ended, by seat."""

    playouts: int
    bullheads: tuple[float, ...]
    """The mean score of the deal, with what had been taken before the playouts began."""
    ci95: tuple[float | None, ...]
    """Half the width of that mean's 95% interval; None for a single playout."""
    lowest: tuple[float, ...]
    """The share of playouts in which nobody scored less."""


def simulate(
    start: Rules | Match | View,
    *,
    players: int | None = None,
    playouts: int = 100_000,
    seed: int | None = None,
    threads: int | None = None,
) -> Simulation:
    """Plays a deal to its end many times, with every seat as the `random` bot.

    From `Rules`, each playout is a new deal for so many `players`. From a `Match` it goes on with the real hands, and
    from a `View` with the unseen cards dealt afresh. A `seed` gives the same result on any number of `threads`, which
    is one for each core by default. Raises `SimulationError`, or `RulesError` if the rules don't suit the players.
    """
    _check_start(start, players)
    _check_number("playouts", playouts, 1, MOST_PLAYOUTS)
    if threads is not None:
        _check_number("threads", threads, 1, MOST_THREADS)
    if seed is not None:
        _check_number("seed", seed, 0, HIGHEST_SEED)
    from take6.sim.playouts import start_of, tally_playouts

    scores, squares, lowest = tally_playouts(
        start_of(start, players), playouts, Random(seed), threads or usable_cores()
    )
    return Simulation(
        playouts=playouts,
        bullheads=tuple(total / playouts for total in scores),
        ci95=tuple(_ci95(playouts, *sums) for sums in zip(scores, squares, strict=True)),
        lowest=tuple(count / playouts for count in lowest),
    )


def _check_start(start: object, players: object) -> None:
    if isinstance(start, Rules):
        if type(players) is not int:
            message = f"A new deal needs the number of 'players', not {players!r:.40}"
            raise SimulationError("players_needed", message)
        start.deck(players)
    elif not isinstance(start, Match | View):
        raise SimulationError("not_a_start", f"Playouts start from Rules, a Match or a View, not {start!r:.40}")
    elif players is not None:
        raise SimulationError("players_given", f"A {type(start).__name__} has its players: leave out 'players'")
    elif not start.waiting:
        raise SimulationError("no_deal", "No deal is in play: begin one, or give the rules to play out new deals")


def _check_number(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        message = f"'{name}' must be a whole number from {least} to {most:,}, not {value!r:.40}"
        raise SimulationError("out_of_range", message, name=name, least=least, most=most)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _ci95(count: int, total: int, squares: int) -> float | None:
    return 1.96 * sqrt((count * squares - total**2) / (count - 1)) / count if count > 1 else None
