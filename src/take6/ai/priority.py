"""Lets work in the background give way to the server and to the person at the computer."""

import ctypes
import os
import subprocess
import sys

_NICENESS = 5
"""With much more, bots all but stop on a machine that is busy with something else."""
_THIS_PROCESS = ctypes.c_void_p(-1)


def lower_priority() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(_THIS_PROCESS, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
