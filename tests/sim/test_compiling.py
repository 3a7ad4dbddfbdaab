import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import take6
from take6.sim.compiling import cache_key


@pytest.mark.parametrize(
    ("file", "added", "recompiles"),
    [
        ("rules/variants/hand.py", "# A comment.\n", False),
        ("rules/cards.py", '"""A docstring."""\n', False),
        ("rules/variants/hand.py", "TURNS_A_SEAT = 51\n", True),
        ("sim/placing.py", "CARDS = 105\n", True),
        ("ai/features/card.py", "FULL_ROW = 6\n", True),
        ("bots/easy.py", "DUMP_CHANCE = 0.5\n", False),
    ],
)
def test_the_cache_key_follows_the_code_that_kernels_use(tmp_path, file, added, recompiles):
    ignored = shutil.ignore_patterns("__pycache__", "*.npz", "server")
    package = shutil.copytree(Path(take6.__file__).parent, tmp_path / "take6", ignore=ignored)
    before = cache_key(package)
    (package / file).write_text(added + (package / file).read_text("utf-8"), "utf-8")
    assert (cache_key(package) != before) == recompiles


@pytest.mark.slow
def test_of_two_processes_that_need_a_kernel_only_one_compiles_it(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    program = """
from take6 import Rules, simulate
from take6.sim.simd.totals import tally_simd
print(flush=True); input()
simulate(Rules(), players=2, playouts=1)
print(len(tally_simd.stats.cache_misses))
"""
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", program], **options) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    with ThreadPoolExecutor() as threads:
        assert sorted(threads.map(lambda process: process.communicate("\n")[0], processes)) == ["0\n", "1\n"]
