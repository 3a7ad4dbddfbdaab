"""`take6 review`."""

import json
from typing import Annotated

import typer

from take6.arena import ArenaError
from take6.arena.errors import check_effort, check_whole
from take6.cli.console import INTERRUPTED, complain, report_refused, say
from take6.cli.options import WRONG_COMMAND, Seed, refuse
from take6.cli.text.style import seat_names
from take6.records import load_record
from take6.records.errors import printable
from take6.rules import Take6Error
from take6.sim.simulation import HIGHEST_SEED


def review(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records of matches.", show_default=False)],
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="The seat to review, counted from 0.", show_default="all")
    ] = None,
    deal: Annotated[
        int | None, typer.Option(metavar="N", help="The deal to review, counted from 1.", show_default="all")
    ] = None,
    seed: Seed = 0,
    effort: Annotated[float, typer.Option(metavar="X", help="Scales the work: more is slower and more precise.")] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print each record's review as one line of JSON.")] = False,
) -> None:
    """Judge each move of recorded matches, and split the scores into skill and luck."""
    try:
        check_whole("seed", seed, 0, HIGHEST_SEED)
        check_effort(effort)
    except ArenaError as error:
        refuse(error, WRONG_COMMAND)
    refused, gap = False, ""
    try:
        from take6.cli.review.as_json import review_to_json
        from take6.cli.review.progress import start_review
        from take6.cli.review.report import report

        for file in files:
            try:
                match = load_record(file)
                started = start_review(match, seat=seat, deal=deal, seed=seed, effort=effort)
            except Take6Error as error:
                refused = True
                report_refused(file, error, as_json=as_json)
                continue
            if as_json:
                say(json.dumps({"file": file, **review_to_json(started)}))
                continue
            say(gap + typer.style(printable(file), bold=True, underline=True))
            for line in report(started, seat_names(match.players)):
                say(line)
            gap = "\n"
    except KeyboardInterrupt:
        complain("The review was stopped.")
        raise typer.Exit(INTERRUPTED) from None
    if refused:
        raise typer.Exit(1)
