"""The computers for which PyPI has both Numba, which compiles the bots, and Deno, which builds the page."""

import platform
import sys
import sysconfig

from .processes import SetupError

NEWEST_PYTHON = (3, 15)
NEWEST_PYTHON_ON_INTEL_MACS = (3, 13)
OLDEST_GLIBC = (2, 28)
_SUPPORTED = (
    "Take 6 runs on 64-bit Linux with glibc (x86-64 or Arm), on macOS (Intel or Apple silicon), and on x64 Windows."
)
_JOIN = "This computer can still join a game in its browser."


def check_platform() -> None:
    """Before anything is downloaded, since the installer's own error would not name the cause."""
    # On Windows, `platform.machine()` names the processor even where an x64 Python is emulated.
    machine = sysconfig.get_platform().removeprefix("win-") if sys.platform == "win32" else platform.machine()
    glibc = platform.libc_ver()[1] if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else ""
    if problem := platform_problem(sys.platform, machine, sys.maxsize > 2**32, glibc, sys.version_info[:2]):
        raise SetupError(problem)


def platform_problem(system: str, machine: str, is_64_bit: bool, glibc: str, python: tuple[int, int]) -> str | None:
    if not is_64_bit:
        return f"This Python is 32-bit, and Take 6 needs a 64-bit one. {_SUPPORTED} {_JOIN}"
    if (system, machine) == ("win32", "arm64"):
        return "Deno has no package for Windows on Arm. Install the x64 Python, which Windows 11 can run, or use WSL."
    if system not in ("linux", "darwin", "win32") or machine not in ("x86_64", "amd64", "aarch64", "arm64"):
        return f"This is {system} on {machine}. {_SUPPORTED} {_JOIN}"
    if system == "linux" and (not glibc or tuple(map(int, glibc.split(".")[:2])) < OLDEST_GLIBC):
        has = f"glibc {glibc}" if glibc else "another C library, such as Alpine's musl"
        return (
            f"It needs glibc {_dotted(OLDEST_GLIBC)} or newer, and this Linux has {has}. The Dockerfile brings its own."
        )
    on_intel_mac = (system, machine) == ("darwin", "x86_64")
    newest = NEWEST_PYTHON_ON_INTEL_MACS if on_intel_mac else NEWEST_PYTHON
    if python > newest:
        where = " on an Intel Mac" * on_intel_mac
        return f"Numba has no package for Python {_dotted(python)}{where}. Use Python 3.11 to {_dotted(newest)}."
    return None


def _dotted(version: tuple[int, int]) -> str:
    return ".".join(map(str, version))
