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


class Matchup(NamedTuple):
    bot: str
    among: str
    players: int
    variant: str
    deals: int


PARTS = {
    "classic": [
        Matchup(MASTER, "montecarlo", 4, "", 10_000),
        Matchup(MASTER, "montecarlo", 4, "tactical", 10_000),
        Matchup(MASTER, "montecarlo", 10, "", 10_000),
    ],
    "rivals": [
        Matchup(MASTER, "master@0", 4, "", 10_000),
        Matchup(MASTER, RIVAL, 4, "", 4_000),
        Matchup(MASTER, "random", 4, "", 2_000),
    ],
    "duel": [Matchup(MASTER, "master@0", 2, "logic", 2_000)],
    "pairs": [Matchup("master@0.01", "montecarlo", 2, variant, 2_000) for variant in ("tactical", *OTHER_VARIANTS)],
    "fours": [Matchup("master@0.01", "montecarlo", 4, variant, 2_000) for variant in OTHER_VARIANTS],
    "effort": [Matchup("master@0.2", "montecarlo", 4, "", 1_000)],
    "levels": [
        Matchup(better, worse, players, "tactical", 2_000)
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
        for matchup in PARTS[part]:
            print(measured(matchup, workers), flush=True)


def measured(matchup: Matchup, workers: int | None) -> str:
    bots, variants = [matchup.bot, *[matchup.among] * (matchup.players - 1)], matchup.variant.split()
    result = run_arena(bots, deals=matchup.deals, variants=variants, seed=SEED, workers=workers)
    one, *others = result.bots
    if any(standing.faults for standing in result.bots) or one.edge is None or one.edge_ci95 is None:
        raise SystemExit(f"{matchup} gave no fair figure: {result}")
    cells = (
        f"`{matchup.bot}`",
        "the frozen rival" if matchup.among == RIVAL else f"`{matchup.among}`",
        f"{matchup.variant or 'base'}, {matchup.players}",
        f"{result.deals:,}",
        f"{one.bullheads:.2f} ± {one.ci95:.2f}",
        f"{sum(other.bullheads for other in others) / len(others):.2f}",
        f"{100 * one.edge:.1f} ± {100 * one.edge_ci95:.1f}%",
        f"{one.wins:.0%}",
    )
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    typer.run(main)
