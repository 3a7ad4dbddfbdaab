"""scripts/run: installs only what playing needs, then starts the server."""

import os
import sys

from .environment import PAGE, program, sync
from .processes import call


def serve(arguments: list[str]) -> int:
    extras = ["--extra=postgres"] if _uses_postgres(arguments) else []
    sync(["--no-dev", *extras], built=[PAGE])
    command = [str(program("take6")), "serve", *arguments]
    # On Windows, exec would return to the prompt and leave the server running behind it.
    if sys.platform != "win32":
        os.execv(command[0], command)
    return call(command)


def _uses_postgres(arguments: list[str]) -> bool:
    values = [argument.removeprefix("--database=") for argument in arguments]
    return any(value.startswith("postgres") for value in [*values, os.environ.get("TAKE6_DATABASE", "")])
