"""The options that `take6 arena` and `take6 league` share."""

from pathlib import Path
from typing import Annotated

import typer

Workers = Annotated[
    int | None, typer.Option(metavar="N", help="How many processes play.", show_default="one for each core")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")]
Records = Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save each match's record here.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Save the table as CSV.")]
Chart = Annotated[Path | None, typer.Option(metavar="FILE", help="Save a chart as .png, .svg or .pdf.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as one line of JSON.")]
