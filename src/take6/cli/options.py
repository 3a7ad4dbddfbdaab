"""What the commands that run bots share: options, a clean standard output, and plain refusals."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Annotated, NoReturn

import typer

from take6.cli.console import complain
from take6.records.errors import printable
from take6.rules import Take6Error

WRONG_COMMAND = 2

Variants = Annotated[list[str] | None, typer.Option(metavar="NAME", help="A variant of the rules; may be repeated.")]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same result.")]
Effort = Annotated[
    float, typer.Option(metavar="X", help="Scales a bot's work: 1 is what it does at a table, and 0 is no search.")
]


@contextmanager
def prints_diverted() -> Iterator[None]:
    """Sends whatever a bot prints to standard error."""
    real = sys.__stdout__
    if real is not None and real is sys.stdout:
        # For good, since a C library writes to descriptor 1 directly and may flush only when the process ends.
        real.flush()
        sys.stdout = os.fdopen(os.dup(1), "w", encoding=real.encoding, errors=real.errors)
        os.dup2(2, 1)
    with redirect_stdout(sys.stderr):
        yield


def refuse(error: Take6Error, status: int) -> NoReturn:
    complain(f"{printable(error.message).rstrip('.')}.")
    raise typer.Exit(status)
