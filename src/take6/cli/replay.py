"""`take6 replay`."""

import gc
import json
from typing import Annotated

import typer

from take6.cli.console import report_refused, say
from take6.cli.text.match import describe_match
from take6.records import RecordError, load_record
from take6.records.errors import printable
from take6.rules import Match


def replay(
    # Not paths, which Typer would tidy and judge: each file is answered for by itself, under the name given.
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records of matches.", show_default=False)],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each record's last state as one line of JSON.")
    ] = False,
) -> None:
    """Check recorded matches, and tell them turn by turn."""
    # A long match is a million small objects without cycles, and searching them often takes a third of the time.
    gc.set_threshold(100_000)
    refused = False
    gap = ""
    for file in files:
        try:
            match = load_record(file)
        except RecordError as error:
            refused = True
            report_refused(file, error, as_json=as_json)
            continue
        if as_json:
            say(json.dumps({"file": file, **_state(match)}))
        else:
            say(gap + "\n".join([typer.style(printable(file), bold=True, underline=True), *describe_match(match)]))
            gap = "\n"
    if refused:
        raise typer.Exit(1)


def _state(match: Match) -> dict[str, object]:
    return {
        "finished": match.finished,
        "rows": match.rows,
        "hands": match.hands,
        "totals": match.totals,
        "winners": match.winners,
        "waiting": sorted(match.waiting),
    }
