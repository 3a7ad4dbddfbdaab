"""The file that keeps a match at the terminal."""

import os
import shlex
import subprocess
from contextlib import suppress
from pathlib import Path
from time import strftime

from take6.records import RecordError
from take6.records.errors import printable

_MOST_NAMESAKES = 1000


def claim(wanted: Path | None) -> Path:
    """Makes an empty file where there was none, so that no other record is ever overwritten."""
    stem = strftime("take6-%Y%m%d-%H%M%S")
    usual = (Path(f"{stem}{f'-{number}' if number else ''}.json") for number in range(_MOST_NAMESAKES))
    for path in usual if wanted is None else [wanted]:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        except OSError as error:
            message = f"The record can't be saved as {path}: {error.strerror}. Choose another place with --save"
            raise RecordError("unwritable", message) from error
        return path
    raise RecordError("exists", f"{path} exists already: give --save a new name")


def drop_if_empty(path: Path) -> None:
    with suppress(OSError):
        if not path.stat().st_size:
            path.unlink()


def as_argument(path: Path | str) -> str:
    """For a command that is shown, to be copied."""
    text = os.curdir + os.sep + str(path) if str(path).startswith("-") else str(path)
    return printable(subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text))
