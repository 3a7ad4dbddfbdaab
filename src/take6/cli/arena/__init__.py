"""`take6 arena` and `take6 league`."""

from functools import partial
from typing import Annotated

import typer

from take6.arena import run_arena, run_league
from take6.arena.errors import USUAL_MOVE_SECONDS
from take6.cli.arena.options import AsJson, Chart, Csv, Records, Scheduler, Workers
from take6.cli.options import Effort, Seed, Variants

_NAMES = "a name such as random, path/to/file.py:Class, or cmd:COMMAND. NAME@X sets its own effort."
_LATE = "A bot that takes longer for a move has a fault, and is restarted."


def arena(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT BOT...", help=f"One for each seat: {_NAMES}", show_default=False)
    ],
    deals: Annotated[
        int, typer.Option(metavar="N", help="How many to play, rounded up to whole rotations of the seats.")
    ] = 1000,
    variant: Variants = None,
    seed: Seed = 0,
    effort: Effort = 1.0,
    move_seconds: Annotated[float | None, typer.Option(metavar="S", help=_LATE, show_default="no limit")] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    records: Records = None,
    csv: Csv = None,
    chart: Chart = None,
    as_json: AsJson = False,
) -> None:
    """Seat bots at one table, and measure how well each plays. Ctrl-C prints the result so far."""
    from take6.cli.arena.run import run_and_report

    run = partial(
        run_arena, bots, deals=deals, effort=effort, move_seconds=move_seconds, workers=workers, scheduler=scheduler
    )
    run_and_report(run, variant or (), seed, records=records, csv=csv, chart=chart, as_json=as_json)


def league(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT...", help=f"A folder of bots, {_NAMES}", show_default=False)
    ],
    players: Annotated[int, typer.Option(metavar="N", help="How many sit at a table.")] = 4,
    deals: Annotated[int, typer.Option(metavar="N", help="How many each bot plays, at least.")] = 1000,
    variant: Variants = None,
    seed: Seed = 0,
    effort: Effort = 1.0,
    move_seconds: Annotated[float, typer.Option(metavar="S", help=_LATE)] = USUAL_MOVE_SECONDS,
    workers: Workers = None,
    scheduler: Scheduler = None,
    records: Records = None,
    csv: Csv = None,
    chart: Chart = None,
    as_json: AsJson = False,
) -> None:
    """Rank any number of bots, and say which places are really apart. Ctrl-C prints the result so far."""
    from take6.cli.arena.run import run_and_report

    run = partial(
        run_league,
        bots,
        players=players,
        deals=deals,
        effort=effort,
        move_seconds=move_seconds,
        workers=workers,
        scheduler=scheduler,
    )
    run_and_report(run, variant or (), seed, records=records, csv=csv, chart=chart, as_json=as_json)
