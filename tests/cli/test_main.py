import subprocess
import sys
from importlib.metadata import version

from typer.testing import CliRunner

from take6.cli import app

SLOW_TO_IMPORT = {"alembic", "fastapi", "numba", "numpy", "pydantic", "sqlalchemy", "uvicorn"}


def test_version():
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.stdout) == (0, f"take6 {version('take6')}\n")


def test_help_lists_the_commands_and_imports_nothing_slow():
    command = [sys.executable, "-X", "importtime", "-m", "take6", "--help"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "replay" in done.stdout
    assert "take6.cli" in imported
    assert not imported & SLOW_TO_IMPORT
