"""scripts/test: installs everything, then runs each check whether or not the ones before it passed."""

import os
import subprocess
import time
from pathlib import Path

from .environment import PAGE, ROOT, program, sync
from .processes import call, say
from .system import ensure_packages

WEB = ROOT / "web"
WORKERS = min(max(os.cpu_count() or 2, 2), 4)
LINTERS = [
    (ROOT, "ruff check"),
    (ROOT, "ruff format --check"),
    (ROOT, "mypy"),
    (ROOT, "lint-imports"),
    (WEB, "deno task lint"),
    (WEB, "deno task check"),
]
TESTS = [(ROOT, f"pytest -n {WORKERS}")]
COMPILE_KERNELS = "from take6.ai.precompile import load_all; load_all()"


def check(arguments: list[str]) -> int:
    sync(["--group=dev", "--all-extras"], built=[PAGE, WEB / "node_modules"])
    if arguments:
        ensure_packages()
        return _run(ROOT, "pytest", *arguments)
    started = time.monotonic()
    # Beside the steps that use one core, and once, where each test process and each server would do it again.
    with subprocess.Popen([program("python"), "-c", COMPILE_KERNELS], cwd=ROOT):
        ensure_packages()
        failed = _failures(LINTERS)
    failed += _failures(TESTS)
    verdict = f"Failed: {', '.join(failed)}" if failed else "All checks passed"
    say(f"\n{verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


def _failures(steps: list[tuple[Path, str]]) -> list[str]:
    failed = []
    for folder, step in steps:
        say(f"\n== {step}")
        if _run(folder, *step.split()) != 0:
            failed.append(step)
    return failed


def _run(folder: Path, name: str, *arguments: str) -> int:
    tool = program(name)
    path = os.pathsep.join([str(tool.parent), *os.get_exec_path()])
    return call([tool, *arguments], cwd=folder, env={**os.environ, "PATH": path, "DENO_NO_UPDATE_CHECK": "1"})
