"""The lock file has a wheel for every computer that the scripts accept, and the others are told at once."""

import subprocess
import sys

import pytest

from scripts.tooling.environment import ROOT, ensure_uv
from scripts.tooling.platforms import platform_problem

SUPPORTED = {
    "x86_64-manylinux_2_28": ("linux", "x86_64"),
    "aarch64-manylinux_2_28": ("linux", "aarch64"),
    "x86_64-apple-darwin": ("darwin", "x86_64"),
    "aarch64-apple-darwin": ("darwin", "arm64"),
    "x86_64-pc-windows-msvc": ("win32", "amd64"),
}


def missing_wheel(target, tmp_path):
    """uv's complaint, for the packages of playing and testing."""
    command = [ensure_uv(), "sync", "--frozen", "--offline", "--dry-run", "--no-build", "--no-install-project"]
    command += ["--all-extras", "--python", sys.executable, "--python-platform", target]
    variables = {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "venv"), "UV_CACHE_DIR": str(tmp_path / "cache")}
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
    return done.stderr if done.returncode else None


@pytest.mark.parametrize("target", SUPPORTED)
def test_a_supported_computer_has_every_wheel(target, tmp_path):
    if platform_problem(*SUPPORTED[target], True, "2.28", sys.version_info[:2]) is None:
        assert missing_wheel(target, tmp_path) is None
    assert platform_problem(*SUPPORTED[target], True, "2.28", (3, 13)) is None


def test_the_check_finds_a_missing_wheel(tmp_path):
    assert missing_wheel("x86_64-unknown-linux-musl", tmp_path)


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
