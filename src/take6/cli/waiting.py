"""What standard error says while a command works."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

import typer

_PATIENCE = 4.0
"""In seconds: longer than loading compiled code from the disk takes."""


@contextmanager
def status(text: str) -> Iterator[None]:
    """Shows the text meanwhile, on a terminal only, and leaves the line empty."""
    _overwrite(text)
    try:
        yield
    finally:
        _overwrite(" " * (len(text) + len("^C")))


@contextmanager
def compiler_notice() -> Iterator[None]:
    """Says why, if this takes long."""
    start = "\r" if sys.stderr.isatty() else ""
    notice = f"{start}Waiting for the compiler: about a minute, and only the first time."
    timer = Timer(_PATIENCE, typer.echo, [notice], {"err": True})
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _overwrite(text: str) -> None:
    if sys.stderr.isatty():
        typer.echo(f"\r{text}\r", err=True, nl=False)
