"""Brings .venv up to date with the lock file, by a uv of its own."""

import os
import subprocess
import sys
from pathlib import Path

from .platforms import check_platform
from .processes import Command, SetupError, call, say

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PAGE = ROOT / "src" / "take6" / "server" / "page" / "index.html"
UV_VERSION = "0.13.15"
TORCH_VERSION = "2.13.0"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"


def program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def ensure_uv() -> Path:
    home = ROOT / ".tools" / f"uv-{UV_VERSION}"
    # Written last, so that an interrupted installation is started again.
    complete = home / "complete"
    if not complete.exists():
        say(f"Installing uv {UV_VERSION} in {home.parent}")
        _create_venv(home)
        pip: Command = [program("python", home), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        if call([*pip, "install", "--only-binary=:all:", f"uv=={UV_VERSION}"]) != 0:
            raise SetupError(
                "pip could not install uv; its reason is above. "
                "The first run needs a network connection, to download packages from PyPI and npm."
            )
        complete.touch()
    return program("uv", home)


def _create_venv(folder: Path) -> None:
    try:
        import ensurepip  # noqa: F401
        import venv
    except ImportError as error:
        raise SetupError(
            f"This Python has no {error.name} module. On Debian and Ubuntu, install it with: "
            f"sudo apt-get install python3.{sys.version_info.minor}-venv"
        ) from error
    try:
        venv.create(folder, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except subprocess.CalledProcessError as error:
        raise SetupError(f"This Python could not put pip in {folder}:\n{os.fsdecode(error.output).strip()}") from error


def sync(options: list[str], *, built: list[Path]) -> None:
    """Installs the project with uv's options. `built` names the products of its build that the caller needs."""
    check_platform()
    # --inexact leaves in place what the other script installed.
    command: list[str | Path] = [ensure_uv(), "sync", "--frozen", "--inexact", "--no-python-downloads"]
    command += ["--python", sys.executable, *options]
    if not all(path.exists() for path in built):
        # uv watches a build's sources, and would not notice that its products are gone.
        command.append("--reinstall-package=take6")
    env = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV)}
    env.pop("VIRTUAL_ENV", None)
    if call(command, cwd=ROOT, env=env) == 0:
        return
    # A rebuild asks the registry about the build's tools even when the cache holds them all.
    say("Trying again with only what is already downloaded")
    if subprocess.run([*command, "--offline"], cwd=ROOT, env=env, capture_output=True).returncode != 0:
        raise SetupError(
            "uv could not install the packages or build the page; its reason is above. "
            "Packages that are not yet downloaded need a network connection to PyPI and npm."
        )


def ensure_torch() -> None:
    """Installs PyTorch's CPU build, for the tests of training.

    It is not in the lock file, because PyPI's build for Linux brings several gigabytes of CUDA.
    """
    if call([program("python"), "-c", "import importlib.util as u; exit(not u.find_spec('torch'))"]) == 0:
        return
    say(f"Installing PyTorch {TORCH_VERSION}")
    wanted = f"torch=={TORCH_VERSION}" + "+cpu" * (sys.platform == "linux")
    pip: Command = [ensure_uv().with_stem("python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    install = [*pip, "--python", program("python"), "install", "--no-compile", "--only-binary=:all:", wanted]
    # First from wherever pip is set up to look, which may be a mirror that has it.
    if subprocess.run(install, capture_output=True).returncode and call(
        [*install, "--extra-index-url", TORCH_CPU_INDEX]
    ):
        say(f"pip could not install {wanted}; its reason is above. The tests of training will fail.")
