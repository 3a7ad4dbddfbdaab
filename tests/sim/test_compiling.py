import shutil
from pathlib import Path

import pytest

import take6
from take6.sim.compiling import cache_key


@pytest.mark.parametrize(
    ("file", "old", "new", "recompiles"),
    [
        ("rules/variants/hand.py", "# Two players", "# A new line.\n# Any two players", False),
        ("rules/cards.py", '"""Cards, rows', '"""The cards, the rows', False),
        ("rules/variants/hand.py", "TURNS_A_SEAT = 50", "TURNS_A_SEAT = 51", True),
        ("sim/placing.py", "CARDS + 2", "CARDS + 3", True),
        ("ai/features/card.py", "/ 5.0", "/ 6.0", True),
        ("bots/easy.py", "0.25", "0.5", False),
    ],
)
def test_the_cache_key_follows_the_code_that_kernels_use(tmp_path, file, old, new, recompiles):
    ignored = shutil.ignore_patterns("__pycache__", "*.npz", "server")
    package = shutil.copytree(Path(take6.__file__).parent, tmp_path / "take6", ignore=ignored)
    before, source = cache_key(package), (package / file).read_text("utf-8")
    assert old in source
    (package / file).write_text(source.replace(old, new), "utf-8")
    assert (cache_key(package) != before) == recompiles
