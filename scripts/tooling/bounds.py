"""scripts/test --lowest and --newest: the tests at either end of what pyproject.toml allows, and not on the lock."""

import os

from .environment import ROOT, ensure_uv, program
from .platforms import NEWEST_PYTHON
from .processes import SetupError, call
from .system import ensure_packages

# These test the page, the scripts and training, which the bounds say nothing about.
_LEFT_OUT = ["browser", "training", "test_packaging.py", "test_scripts.py", "test_platforms.py"]
# Before 1.2, Starlette's test client needs httpx and not httpx2.
_TOOLS = {"lowest": ["httpx"], "newest": []}


def check_bounds(end: str, arguments: list[str]) -> int:
    """`end` is `lowest`, for Python 3.11 and each dependency's lower bound, or `newest`."""
    uv, venv = ensure_uv(), ROOT / ".tools" / end
    python = "3.11" if end == "lowest" else ".".join(map(str, NEWEST_PYTHON))
    resolution = "lowest-direct" if end == "lowest" else "highest"
    pins, options = venv / "pins.txt", ["--quiet", "--python", venv]
    for step in (
        [uv, "venv", "--quiet", "--clear", "--python", python, venv],
        # Pinned first, since the test tools would otherwise move the dependencies that they share with the project.
        [uv, "pip", "compile", *options, "--resolution", resolution, "--all-extras", "pyproject.toml", "-o", pins],
        [uv, "pip", "install", *options, "--requirements", pins, "--editable", ".", "--group", "dev", *_TOOLS[end]],
    ):
        if call(step, cwd=ROOT):
            raise SetupError(f"uv could not make the {end} environment, on Python {python}; its reason is above.")
    ensure_packages()
    ignored = [f"--ignore=tests/{name}" for name in _LEFT_OUT]
    path = os.pathsep.join([str(program("python", venv).parent), *os.get_exec_path()])
    # Two releases of Numba would overwrite each other's kernels in the usual cache.
    variables = {**os.environ, "PATH": path, "NUMBA_CACHE_DIR": str(venv.with_name(f"{end}-kernels"))}
    return call([program("pytest", venv), "-n", "2", *ignored, *arguments], cwd=ROOT, env=variables)
