import re
from pathlib import Path

import pytest

from take6 import Rules, run_arena

PAGE = Path(__file__).parents[2] / "docs" / "arena.md"


@pytest.fixture(scope="module")
def timid():
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1], names)
    return names["Timid"]


@pytest.mark.parametrize("rules", Rules.every(), ids=lambda rules: "-".join(rules.variants) or "base")
def test_the_manuals_bot_plays_every_rule_set(timid, rules):
    assert run_arena([timid, "random"], deals=2, variants=rules.variants).bots[0].first_fault is None
