"""The lock file has a wheel for every computer that the scripts accept, and the others are told at once."""

import subprocess
import sys

import pytest

from scripts.tooling.environment import ROOT, ensure_uv
from scripts.tooling.platforms import NEWEST_PYTHON, platform_problem

SUPPORTED = {
    "x86_64-manylinux_2_28": ("linux", "x86_64"),
    "aarch64-manylinux_2_28": ("linux", "aarch64"),
    "x86_64-apple-darwin": ("darwin", "x86_64"),
    "aarch64-apple-darwin": ("darwin", "arm64"),
    "x86_64-pc-windows-msvc": ("win32", "amd64"),
}


def missing_wheel(target, python, tmp_path):
    """uv's complaint, for the packages of playing and testing."""
    uv, lock = [ensure_uv(), "--quiet", "--offline", "--no-cache"], tmp_path / "pylock.toml"
    export = ["export", "--frozen", "--python", sys.executable, "--all-extras", "--no-emit-project", "-o", lock]
    subprocess.run([*uv, *export], cwd=ROOT, check=True)
    install = ["pip", "install", "--dry-run", "--no-build", "--python", sys.executable, "--target", tmp_path / "empty"]
    install += ["--python-platform", target, "--python-version", ".".join(map(str, python)), "--requirements", lock]
    done = subprocess.run([*uv, *install], capture_output=True, text=True)
    return done.stderr if done.returncode else None


@pytest.mark.parametrize("python", [(3, minor) for minor in range(11, NEWEST_PYTHON[1] + 1)], ids=str)
@pytest.mark.parametrize("target", SUPPORTED)
def test_a_computer_is_accepted_exactly_if_it_has_every_wheel(target, python, tmp_path):
    problem = platform_problem(*SUPPORTED[target], True, "2.28", python)
    complaint = missing_wheel(target, python, tmp_path)
    assert bool(problem) == bool(complaint), problem or complaint
    assert problem is None or python > (3, 13)


def test_the_check_finds_a_missing_wheel(tmp_path):
    assert "deno" in missing_wheel("x86_64-unknown-linux-musl", (3, 13), tmp_path)


@pytest.mark.parametrize(
    ("computer", "words"),
    [
        (("win32", "arm64", True, "", (3, 12)), "Install the x64 Python"),
        (("win32", "win32", False, "", (3, 12)), "32-bit"),
        (("linux", "aarch64", False, "2.36", (3, 11)), "32-bit"),
        (("linux", "x86_64", True, "", (3, 12)), "musl"),
        (("linux", "x86_64", True, "2.17", (3, 12)), "this Linux has glibc 2.17"),
        (("linux", "riscv64", True, "2.40", (3, 12)), "This is linux on riscv64"),
        (("freebsd14", "amd64", True, "", (3, 12)), "This is freebsd14"),
        (("darwin", "x86_64", True, "", (3, 14)), "on an Intel Mac. Use Python 3.11 to 3.13"),
        (("darwin", "arm64", True, "", (3, 99)), "no package for Python 3.99"),
    ],
)
def test_any_other_is_told_why(computer, words):
    assert words in platform_problem(*computer)
