"""Output and status lines that survive an old console, a closed pipe and a full disk."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from take6.ai import precompile
from take6.records.errors import printable
from take6.rules import Take6Error

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


def escape_what_cannot_be_encoded() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    """Prints to standard output, with the text's colours only on a terminal."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    try:
        typer.echo(text, color=False if plain else None)
    except OSError as error:
        # Python flushes once more as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader such as `head` has seen enough, which Windows reports as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            complain(f"The output can't be written: {error.strerror}")
        raise typer.Exit(1) from None


def complain(line: str) -> None:
    typer.echo(line, err=True)


def report_refused(file: str, error: Take6Error, *, as_json: bool) -> None:
    """For one of a command's files, after which it goes on with the others."""
    if as_json:
        say(json.dumps({"file": file, "error": error.message}))
    else:
        complain(printable(f"{file}: {error}"))


@contextmanager
def status(text: str) -> Iterator[None]:
    """Shows the text meanwhile, on a terminal only, and leaves the line empty."""
    _overwrite(text)
    try:
        yield
    finally:
        _overwrite(" " * (len(text) + len("^C")))


def announce_compiler(kernel: precompile.EntryPoint) -> None:
    if not precompile.is_cached(kernel):
        complain("Waiting for the compiler: about a minute, and only the first time.")


def _overwrite(text: str) -> None:
    if sys.stderr.isatty():
        typer.echo(f"\r{text}\r", err=True, nl=False)
