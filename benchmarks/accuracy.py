"""Whether accuracy tells the levels apart: `python -m benchmarks.accuracy`. It prints Markdown.

The lobby's four levels play each deal at one table, and every choice is judged as the server judges it.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from random import Random
from statistics import fmean

from benchmarks.review import EFFORT, played
from take6.ai import precompile
from take6.analysis import Accuracy, decision_points, evaluate_options
from take6.analysis.accuracy import LEVEL_ACCURACY

LEVELS = tuple(LEVEL_ACCURACY)
DEALS_COMPARED = 5
RESAMPLES = 4000


def accuracies(variant: str, number: int) -> dict[str, Accuracy]:
    """Of one deal, by level."""
    rng = Random(f"accuracy {variant} {number}")
    match = played(variant, rng.sample(LEVELS, len(LEVELS)), rng, EFFORT)
    choices: dict[str, list[Accuracy]] = {level: [] for level in LEVELS}
    for point in decision_points(match):
        choices[match.players[point.move.seat]].append(Accuracy.of_choice(evaluate_options(point.view), point.move))
    return {level: Accuracy.total(each) for level, each in choices.items()}


def row(variant: str, deals: list[dict[str, Accuracy]]) -> str:
    rng, by_level = Random(0), {level: [deal[level] for deal in deals] for level in LEVELS}
    overall = {level: Accuracy.total(each) for level, each in by_level.items()}
    samples = {
        level: [Accuracy.total(rng.choices(each, k=DEALS_COMPARED)) for _ in range(RESAMPLES)]
        for level, each in by_level.items()
    }
    ordered = (
        fmean(
            (high.value or 0) > (low.value or 0) for low, high in zip(samples[weaker], samples[stronger], strict=True)
        )
        for weaker, stronger in pairwise(LEVELS)
    )
    covered = fmean(
        abs((each.value or 0) - (overall[level].value or 0)) <= each.margin
        for level in LEVELS
        for each in samples[level]
    )
    figures = [
        *(f"{each.value:.0f} ± {each.margin:.0f}" for each in overall.values()),
        *(f"{share:.0%}" for share in (*ordered, covered)),
    ]
    return f"| `{variant}` | {len(deals)} | {' | '.join(figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=["base", "tactical"], help="such as logic+expert")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    precompile.load_all()
    header = ["game", "deals", *LEVELS, *(f"{high} over {low}" for low, high in pairwise(LEVELS)), "interval holds"]
    print(f"| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    with ProcessPoolExecutor(arguments.workers) as pool:
        for variant in arguments.variants:
            print(
                row(variant, list(pool.map(accuracies, [variant] * arguments.deals, range(arguments.deals)))),
                flush=True,
            )


if __name__ == "__main__":
    main()
