"""`take6 arena`."""

from pathlib import Path
from typing import Annotated

import typer

from take6.arena import ArenaError, run_arena
from take6.cli.console import INTERRUPTED, complain, say
from take6.cli.options import WRONG_COMMAND, Effort, Seed, prints_diverted, refuse
from take6.rules import Rules, Take6Error

_FAILURES = ("cluster", "missing_extra", "no_workers", "unwritable", "worker_died")


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...",
            help="One for each seat: a name such as random, or path/to/file.py:Class. NAME@X sets its own effort.",
            show_default=False,
        ),
    ],
    deals: Annotated[
        int, typer.Option(metavar="N", help="How many to play, rounded up to whole rotations of the seats.")
    ] = 1000,
    variant: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A variant of the rules; may be repeated.")
    ] = None,
    seed: Seed = 0,
    effort: Effort = 1.0,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="How many processes play.", show_default="one for each core")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save each match's record here.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the table as CSV.")] = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a chart as .png, .svg or .pdf.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one line of JSON.")] = False,
) -> None:
    """Seat bots at one table, and measure how well each plays. Ctrl-C prints the result so far."""
    from take6.arena import export
    from take6.cli.arena.progress import ProgressDisplay
    from take6.cli.arena.report import json_line, table, title

    display = ProgressDisplay(records)
    stopped: KeyboardInterrupt | Take6Error | None = None
    try:
        rules = Rules(variants=variant or ())
        if csv:
            export.check_target(csv)
        if chart:
            export.check_chart(chart)
        with prints_diverted(), display:
            run_arena(
                bots,
                deals=deals,
                variants=rules.variants,
                seed=seed,
                effort=effort,
                workers=workers,
                scheduler=scheduler,
                records=records,
                progress=display.update,
            )
    except (KeyboardInterrupt, Take6Error) as error:
        stopped = error

    if result := display.result:
        say(json_line(result, display.fault_files) if as_json else table(result, rules, seed))
        try:
            if csv:
                export.save_csv(result, csv)
            if chart:
                export.save_chart(result, chart, title=title(result, rules))
        except ArenaError as error:
            refuse(error, 1)
    if isinstance(stopped, Take6Error):
        refuse(stopped, 1 if result or stopped.code in _FAILURES else WRONG_COMMAND)
    if stopped:
        played = f"after {result.deals:,} of {result.planned:,} deals" if result else "before a rotation was complete"
        complain(f"Stopped {played}.")
        raise typer.Exit(INTERRUPTED)
