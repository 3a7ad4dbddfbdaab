"""scripts/test: installs everything, then runs each check whether or not the ones before it passed."""

import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .bounds import check_bounds
from .environment import PAGE, ROOT, ensure_torch, program, sync
from .processes import call, say
from .system import ensure_packages

Step = tuple[Path, str]
"""A folder, and the command to run in it."""

WEB = ROOT / "web"
WORKERS = min(max(os.cpu_count() or 2, 2), 4)
CHECKS = [
    (ROOT, "ruff check"),
    (ROOT, "ruff format --check"),
    (ROOT, "mypy"),
    (ROOT, "lint-imports"),
    (WEB, "deno task lint"),
    (WEB, "deno task check"),
    (WEB, "deno task test"),
]
ALL_TESTS = (ROOT, f"pytest -n {WORKERS} --dist worksteal")
QUICK_TESTS = (ROOT, "pytest --quick -q")
COMPILE_KERNELS = "from take6.ai.precompile import load_all; load_all()"


def check(arguments: list[str]) -> int:
    # Container images often set this, and each of the tests' hundreds of processes would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments[:1] in (["--lowest"], ["--newest"]):
        return check_bounds(arguments[0].removeprefix("--"), arguments[1:])
    started, quick = time.monotonic(), arguments == ["--quick"]
    sync(["--group=dev", "--all-extras"], built=[PAGE, WEB / "node_modules"])
    if arguments and not quick:
        if "--quick" not in arguments:
            ensure_packages()
            paths = [argument for argument in arguments if (ROOT / argument.partition("::")[0]).exists()]
            if not paths or any(Path(path).parts[-1:] in ((), ("tests",)) or "training" in path for path in paths):
                ensure_torch()
        return _run(ROOT, "pytest", *arguments)
    failed = _quick_checks() if quick else _all_checks()
    verdict = f"Failed: {', '.join(failed)}" if failed else "All checks passed"
    say(f"\n{verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


def _quick_checks() -> list[str]:
    """The tests run beside the other checks, and their output is shown last."""
    folder, step = QUICK_TESTS
    name, *arguments = step.split()
    with ThreadPoolExecutor(1) as thread:
        testing = thread.submit(
            subprocess.run, [program(name), *arguments], cwd=folder, stdout=subprocess.PIPE, text=True
        )
        failed = _failures(CHECKS)
        say(f"\n== {step}")
        tests = testing.result()
    print(tests.stdout, end="", flush=True)
    return [*failed, step] if tests.returncode else failed


def _all_checks() -> list[str]:
    # Compiled once, beside the checks that use one core. Otherwise each test process and each server would do it.
    with subprocess.Popen([program("python"), "-c", COMPILE_KERNELS], cwd=ROOT):
        ensure_packages()
        ensure_torch()
        failed = _failures(CHECKS)
    return failed + _failures([ALL_TESTS])


def _failures(steps: list[Step]) -> list[str]:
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
