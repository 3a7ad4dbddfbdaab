"""Measures the bots against each other, and prints the rows of the tables in docs/bots.md."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from take6 import run_arena

SEED = 2027
"""No training or tuning has used it."""
RIVAL = f"{Path(__file__).parents[1] / 'training/rival/bot.py'}:Rival"
MASTER = "master@0.02"
OTHER_VARIANTS = ("expert", "open", "logic", "tournament", "speed", "hand")


class Trial(NamedTuple):
    bot: str
    among: str
    players: int
    variant: str
    deals: int


PARTS = {
    "classic": [
        Trial(MASTER, "montecarlo", 4, "", 10_000),
        Trial(MASTER, "montecarlo", 4, "tactical", 10_000),
        Trial(MASTER, "montecarlo", 10, "", 10_000),
    ],
    "rivals": [
        Trial(MASTER, "master@0", 4, "", 10_000),
        Trial(MASTER, RIVAL, 4, "", 4_000),
        Trial(MASTER, "random", 4, "", 2_000),
    ],
    "duel": [Trial(MASTER, "master@0", 2, "logic", 2_000)],
    "pairs": [Trial("master@0.01", "montecarlo", 2, variant, 2_000) for variant in ("tactical", *OTHER_VARIANTS)],
    "fours": [Trial("master@0.01", "montecarlo", 4, variant, 2_000) for variant in OTHER_VARIANTS],
    "effort": [Trial("master@0.2", "montecarlo", 4, "", 1_000)],
    "levels": [
        Trial(better, worse, players, "tactical", 2_000)
        for players in (2, 4)
        for better, worse in (("medium", "easy"), ("hard", "medium"), (MASTER, "hard"))
    ],
}


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(PARTS)}; all if none.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes; one for each core by default.")] = None,
) -> None:
    if unknown := set(parts or ()) - set(PARTS):
        raise typer.BadParameter(f"there is no part {unknown.pop()!r}: they are {', '.join(PARTS)}")
    print("| one | among | game | deals | its bullheads | theirs | edge | wins |\n" + "| --- " * 8 + "|")
    for part in parts or PARTS:
        for trial in PARTS[part]:
            print(measured(trial, workers), flush=True)


def measured(trial: Trial, workers: int | None) -> str:
    bots, variants = [trial.bot, *[trial.among] * (trial.players - 1)], trial.variant.split()
    result = run_arena(bots, deals=trial.deals, variants=variants, seed=SEED, workers=workers)
    one, *others = result.bots
    if any(standing.faults for standing in result.bots) or one.edge is None or one.edge_ci95 is None:
        raise SystemExit(f"{trial} gave no fair figure: {result}")
    cells = (
        f"`{trial.bot}`",
        "the frozen rival" if trial.among == RIVAL else f"`{trial.among}`",
        f"{trial.variant or 'base'}, {trial.players}",
        f"{result.deals:,}",
        f"{one.bullheads:.2f} ± {one.ci95:.2f}",
        f"{sum(other.bullheads for other in others) / len(others):.2f}",
        f"{100 * one.edge:.1f} ± {100 * one.edge_ci95:.1f}%",
        f"{one.wins:.0%}",
    )
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    typer.run(main)
