"""Whether a review's figures are honest, and what they cost: `python benchmarks/review.py`. It prints Markdown."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import numpy as np

from take6 import analysis
from take6.ai import precompile
from take6.analysis import Decision
from take6.analysis.card_costs import card_costs
from take6.bots import built_in
from take6.rules import Match, Rules, Took, TurnBegan

LEVELS = ("random", "easy", "medium", "hard", "master")
EFFORT = 0.1
"""Of the bots, and of the reviews that are not timed."""
CHANCE_EDGES = (0, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, inf)
BULLHEAD_EDGES = (0, 2, 4, 7, 10, 14, inf)
HEADER = ("stated", "moves", "mean stated", "outcome")
TIMED = [
    ("base", 4),
    ("base", 10),
    ("logic+expert", 10),
    ("logic+expert+speed", 7),
    ("expert+hand", 2),
    ("logic+expert+hand", 7),
]


class Reviewed(NamedTuple):
    match: Match
    """Of one deal, whose players are named by their levels."""
    decisions: list[Decision]


class Forecast(NamedTuple):
    deal: int
    stated: float
    outcome: float


def played(variants: str, levels: Sequence[str], rng: Random, effort: float) -> Match:
    match = Match.start(Rules(variants=set(variants.split("+")) - {"base"}), levels)
    match, _ = match.deal(match.shuffle(rng))
    bots = [built_in(level, effort=effort) for level in levels]
    while match.waiting:
        seat = match.waiting[0]
        match, _ = match.play(bots[seat].choose(match.view(seat), rng))
    return match


def reviewed(levels: Sequence[str], deals: int, rng: Random) -> list[Reviewed]:
    """The full deck and the tactical one take turns."""
    matches = (played(("base", "tactical")[deal % 2], levels, rng, EFFORT) for deal in range(deals))
    return [
        Reviewed(
            match,
            [analysis.judge(at, seed=rng.getrandbits(32), effort=EFFORT) for at in analysis.decision_points(match)],
        )
        for match in matches
    ]


def takings(match: Match) -> set[tuple[int, int, bool]]:
    """The turn and the seat of each taken row, and whether a sixth card took it."""
    found, turn = set(), -1
    for event in match.deals[0].events:
        if isinstance(event, TurnBegan):
            turn = event.turn
        elif isinstance(event, Took):
            found.add((turn, event.seat, event.sixth))
    return found


def chances(level: str, deals: int, rng: Random) -> tuple[list[Forecast], list[Forecast]]:
    """Of being the sixth card, and of fitting no row, for the cards that four bots of this level played."""
    sixth, too_low = [], []
    for number in range(deals):
        match = played(("base", "tactical")[number % 2], [level] * 4, rng, EFFORT / 10)
        taken = takings(match)
        for point in analysis.decision_points(match):
            if point.move.kind == "play":
                options = analysis.evaluate_options(point.view, seed=rng.getrandbits(32), effort=EFFORT)
                made = next(option for option in options if option.move == point.move)
                sixth.append(Forecast(number, made.sixth, (point.view.turn, point.move.seat, True) in taken))
                too_low.append(Forecast(number, made.too_low, (point.view.turn, point.move.seat, False) in taken))
    return sixth, too_low


def lessons(deals: int, rng: Random) -> Iterator[Sequence[object]]:
    """How many of `medium`'s mistakes in playing name a card, and how often fresh playouts agree."""
    for variants in ("base", "tactical", "logic", "expert", "open", "speed", "hand"):
        named, confirmed = [], []
        for _ in range(deals):
            for point in analysis.decision_points(played(variants, ["medium", *["hard"] * 3], rng, 0), seat=0):
                if point.move.kind == "play" and (lesson := (decision := analysis.judge(point)).lesson):
                    costs = card_costs(point.view, (decision.made, decision.best), seed=1, effort=1)
                    extra = dict(zip(costs.cards, np.subtract(*costs.charges.sum(axis=3).mean(axis=0)), strict=True))
                    named.append(lesson.card is not None)
                    confirmed.append(extra.get(lesson.card, 0) >= decision.loss / 2)
        if named:
            yield f"`{variants}`", len(named), f"{fmean(named):.0%}", f"{fmean(confirmed):.0%}"


def expectations(deals: Sequence[Reviewed]) -> Iterator[Forecast]:
    """Of `master` alone, since the figures assume that the seat plays well from then on."""
    for number, (match, decisions) in enumerate(deals):
        for decision in decisions:
            if match.players[seat := decision.move.seat] == "master":
                yield Forecast(number, decision.made.bullheads, match.totals[seat] - decision.taken)


def margin(forecasts: Sequence[Forecast]) -> float:
    """Half the 95% interval of outcome less forecast. Those of one deal are not independent, so deals are the units."""
    bias = fmean(forecast.outcome - forecast.stated for forecast in forecasts)
    by_deal: dict[int, float] = defaultdict(float)
    for forecast in forecasts:
        by_deal[forecast.deal] += forecast.outcome - forecast.stated - bias
    return 1.96 * sqrt(sum(error**2 for error in by_deal.values())) / len(forecasts)


def calibration(
    forecasts: Iterable[Forecast], edges: Sequence[float], shown: Callable[[float], str]
) -> Iterator[Sequence[object]]:
    everything = list(forecasts)
    bands = {
        f"from {shown(low)}": [forecast for forecast in everything if low <= forecast.stated < high]
        for low, high in pairwise(edges)
    }
    for band, within in {**bands, "all": everything}.items():
        if within:
            stated, outcome = fmean(each.stated for each in within), fmean(each.outcome for each in within)
            yield band, f"{len(within):,}", shown(stated), f"{shown(outcome)} ± {shown(margin(within))}"


def interval(figures: Sequence[float]) -> str:
    return f"{fmean(figures):.1f} ± {1.96 * stdev(figures) / sqrt(len(figures)):.1f}"


def losses(deals: Sequence[Reviewed]) -> Iterator[Sequence[object]]:
    for seat, level in enumerate(LEVELS):
        own = [[decision for decision in deal.decisions if decision.move.seat == seat] for deal in deals]
        lost = [sum(decision.loss for decision in decisions) for decisions in own]
        mistakes = [sum(decision.mistake for decision in decisions) for decisions in own]
        yield f"`{level}`", interval(lost), interval(mistakes), interval([deal.match.totals[seat] for deal in deals])


def costs(deals: int, rng: Random) -> Iterator[Sequence[object]]:
    for variants, players in TIMED:
        counts, seconds = [], []
        for _ in range(deals):
            match, started = played(variants, ["medium"] * players, rng, 0), process_time()
            counts.append(len([analysis.judge(point) for point in analysis.decision_points(match, seat=0)]))
            seconds.append(process_time() - started)
        yield f"`{variants}`", players, f"{fmean(counts):.0f}", f"{fmean(seconds):.1f}", f"{max(seconds):.1f}"


def show(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = ("| " + " | ".join(map(str, row)) + " |" for row in (header, ["---"] * len(header), *rows))
    print(f"{title}:\n\n" + "\n".join(lines) + "\n", flush=True)


def show_chances(deals: int, rng: Random) -> None:
    for level in LEVELS[1:]:
        for way, forecasts in zip(("being the sixth card", "fitting no row"), chances(level, deals, rng), strict=True):
            bands = calibration(forecasts, CHANCE_EDGES, "{:.1%}".format)
            show(f"The chance of {way}, among `{level}`", HEADER, bands)


def show_values(deals: int, rng: Random) -> None:
    mixed, masters = reviewed(LEVELS, deals, rng), reviewed(["master"] * 4, deals, rng)
    for title, table in ("among four `master`s", masters), ("for `master` at the mixed table", mixed):
        show(f"Bullheads to expect, {title}", HEADER, calibration(expectations(table), BULLHEAD_EDGES, "{:.1f}".format))
    show(f"A deal at the mixed table, over {deals:,} deals", ("bot", "loss", "mistakes", "bullheads"), losses(mixed))


def show_lessons(deals: int, rng: Random) -> None:
    show("Mistakes in playing a card", ("rules", "mistakes", "name a card", "confirmed"), lessons(deals, rng))


def show_costs(_: int, rng: Random) -> None:
    header = ("rules", "players", "decisions", "mean", "most")
    show("CPU seconds to review one `medium` player's deal at effort 1, over 3 deals", header, costs(3, rng))


PARTS = {"chances": show_chances, "values": show_values, "lessons": show_lessons, "costs": show_costs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="all by default")
    parser.add_argument("--deals", type=int, default=60, help="at each table, 2 to 100,000")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if not 2 <= arguments.deals <= 100_000:
        parser.error("--deals is 2 to 100,000")
    precompile.load_all()
    started = process_time()
    for part in arguments.part or PARTS:
        PARTS[part](arguments.deals, Random(arguments.seed))
    print(f"The benchmark took {process_time() - started:.0f} CPU seconds, besides compiling.")


if __name__ == "__main__":
    main()
