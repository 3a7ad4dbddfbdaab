"""scripts/run and scripts/test, each in a copy of scripts/ where shell scripts stand in for the installed tools."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from scripts.tooling.environment import ROOT, TORCH_CPU_INDEX, TORCH_VERSION, UV_VERSION

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins are shell scripts.")

UV = f".tools/uv-{UV_VERSION}/bin/uv"
TOOLS = ["take6", "ruff", "mypy", "lint-imports", "deno", "pytest", "python"]


@pytest.fixture
def fresh(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    return tmp_path


@pytest.fixture
def installed(fresh):
    for path in [UV, *(f".venv/bin/{tool}" for tool in TOOLS)]:
        stand_in(fresh / path)
    (fresh / UV).parents[1].joinpath("complete").touch()
    (fresh / "web").mkdir()
    return fresh


def stand_in(path, then=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\necho {path.name} "$@"\n{then}\n')
    path.chmod(0o755)


def python(folder, *arguments, **variables):
    # With nothing on the PATH, the scripts find no apt-get and leave the system alone.
    env = {"PATH": str(folder), **variables}
    done = subprocess.run([sys.executable, *arguments], cwd=folder, env=env, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.parametrize("script", ["scripts/run", "scripts/test"])
def test_an_old_python_is_told_which_one_is_needed(fresh, script):
    pretend = "import sys; sys.version_info = (3, 9, 2); sys.version = '3.9.2 (main)'"
    done = python(fresh, "-c", f"{pretend}; exec(open({script!r}).read())")
    assert (done.returncode, done.stderr) == (1, "Take 6 needs Python 3.11 or newer, and this is Python 3.9.2.\n")


def test_an_unsupported_computer_is_told_before_anything_is_installed(fresh):
    (fresh / "sitecustomize.py").write_text("import sys; sys.maxsize = 2**31 - 1")
    done = python(fresh, "scripts/run", PYTHONPATH=str(fresh))
    assert (done.returncode, "32-bit" in done.stderr, (fresh / ".tools").exists()) == (1, True, False)


def test_a_python_without_ensurepip_is_told_what_to_install(fresh):
    (fresh / "sitecustomize.py").write_text("import sys; sys.modules['ensurepip'] = None")
    done = python(fresh, "scripts/run", PYTHONPATH=str(fresh))
    assert done.returncode == 1
    assert "no ensurepip module" in done.stderr
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in done.stderr


def test_a_first_run_that_cannot_download_says_that_it_needs_a_network(fresh):
    done = python(fresh, "scripts/run", PIP_CONFIG_FILE=os.devnull, PIP_NO_INDEX="1")
    assert done.returncode == 1
    assert "needs a network connection" in done.stderr.splitlines()[-1]


def test_a_failed_installation_stops_the_script(installed):
    stand_in(installed / UV, "exit 2")
    done = python(installed, "scripts/run")
    assert done.returncode == 1
    assert "could not install the packages" in done.stderr
    assert "take6 serve" not in done.stdout


def test_run_falls_back_on_what_is_already_downloaded(installed):
    stand_in(installed / UV, 'case "$*" in *--offline*) exit 0;; *) exit 2;; esac')
    assert python(installed, "scripts/run").stdout.endswith("take6 serve\n")


@pytest.mark.parametrize(
    ("arguments", "driver"),
    [
        ("--port 8123", False),
        ("--database sqlite:///postgres.db", False),
        ("--database postgresql://127.0.0.1/take6", True),
        ("--database=postgresql://127.0.0.1/take6", True),
    ],
)
def test_run_installs_only_what_its_arguments_need(installed, arguments, driver):
    sync, serve = python(installed, "scripts/run", *arguments.split()).stdout.splitlines()
    assert {"--frozen", "--inexact", "--no-dev"} <= set(sync.split())
    assert ("--extra=postgres" in sync) == driver
    assert serve == f"take6 serve {arguments}"


def test_ctrl_c_during_the_set_up_ends_quietly(installed):
    (installed / UV).write_text("#!/bin/sh\nexec cat\n")
    with subprocess.Popen(
        [sys.executable, "scripts/run"],
        cwd=installed,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell starts background jobs with Ctrl-C ignored, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as script:
        script.stdin.write(b"running\n")
        script.stdin.flush()
        assert script.stdout.readline() == b"running\n"
        os.killpg(script.pid, signal.SIGINT)
        assert (script.wait(timeout=30), script.stderr.read()) == (130, b"")


def test_every_check_runs_and_each_failure_is_named(installed):
    stand_in(installed / ".venv/bin/mypy", "exit 1")
    stand_in(installed / ".venv/bin/deno", 'test "$2" = check')
    done = python(installed, "scripts/test")
    assert done.returncode == 1
    assert done.stdout.splitlines()[-1].startswith("pytest -n ")
    assert done.stderr.splitlines()[-1].startswith("Failed: mypy, deno task lint, deno task test (")


def test_the_quick_run_has_every_linter_and_the_fast_tests_and_installs_no_more(installed):
    stand_in(installed / ".venv/bin/pytest", "exit 1")
    done = python(installed, "scripts/test", "--quick")
    assert [line.split()[0] for line in done.stdout.splitlines()] == [
        *("uv", "ruff", "ruff", "mypy", "lint-imports", "deno", "deno", "deno", "pytest")
    ]
    assert (done.returncode, "apt-get" in done.stderr) == (1, False)
    assert done.stderr.splitlines()[-1].startswith("Failed: pytest --quick -q (")


def test_pytorchs_cpu_build_is_installed_where_there_is_none(installed):
    stand_in(installed / ".venv/bin/python", "exit 1")
    stand_in((installed / UV).with_name("python"), 'case "$*" in *--extra-index-url*) exit 0;; *) exit 1;; esac')
    done = python(installed, "scripts/test", "tests/training")
    assert f"torch=={TORCH_VERSION}" in done.stdout
    assert f"--extra-index-url {TORCH_CPU_INDEX}" in done.stdout


def test_arguments_go_to_pytest_alone(installed):
    stand_in(installed / ".venv/bin/pytest", "exit 5")
    done = python(installed, "scripts/test", "-k", "rows")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (5, "pytest -k rows")
    assert "ruff" not in done.stdout


def test_the_tests_keep_their_bytecode_even_where_the_environment_says_not_to(installed):
    stand_in(installed / ".venv/bin/pytest", 'echo "${PYTHONDONTWRITEBYTECODE-unset}"')
    done = python(installed, "scripts/test", "-k", "rows", PYTHONDONTWRITEBYTECODE="1")
    assert done.stdout.splitlines()[-1] == "unset"


def test_system_packages_that_cannot_be_installed_are_named(installed):
    done = python(installed, "scripts/test")
    assert done.returncode == 0
    assert "sudo apt-get install chromium" in done.stderr
