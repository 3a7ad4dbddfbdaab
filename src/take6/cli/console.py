"""Output that survives an old console, a closed pipe and a full disk."""

import errno
import io
import os
import sys

import typer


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
