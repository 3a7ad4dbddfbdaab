"""Running other programs, and ending without a traceback."""

import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

Command = Sequence[str | Path]

INTERRUPTED = 130


class SetupError(Exception):
    """Something is missing that the scripts can't provide. The message says what, and what to do."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def call(command: Command, *, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> int:
    """Runs the command in the foreground and gives its exit status."""
    with subprocess.Popen(command, cwd=cwd, env=env) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            # The child got the same Ctrl-C. subprocess.call() would kill it before it had cleaned up.
            process.wait()
            raise


def launch(script: Callable[[list[str]], int]) -> NoReturn:
    try:
        sys.exit(script(sys.argv[1:]))
    except (SetupError, OSError) as error:
        sys.exit(f"Can't set up Take 6. {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
