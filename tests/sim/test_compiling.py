import shutil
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
