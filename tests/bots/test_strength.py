"""Fails if `master` becomes clearly weaker, with any weight set or in its search.

Each floor is the edge that was measured, less about twice its 95% interval, so new weights of the same strength pass.
"""

import pytest

from take6 import run_arena


@pytest.mark.parametrize(
    ("bot", "among", "variants", "players", "deals", "floor"),
    [
        ("master@0.002", "montecarlo", [], 4, 1600, 0.20),
        ("master@0", "medium", ["expert", "tactical"], 2, 400, 0.44),
        ("master@0", "medium", ["open", "tactical"], 2, 400, 0.69),
        ("master@0", "medium", ["speed", "tactical"], 2, 300, 0.20),
        ("master@0", "medium", ["hand", "tactical"], 2, 100, 0.65),
        ("master@0.02", "master@0", ["logic"], 2, 200, 0.09),
    ],
)
def test_master_keeps_its_edge(bot, among, variants, players, deals, floor):
    result = run_arena([bot, *[among] * (players - 1)], deals=deals, variants=variants, seed=11, workers=1)
    assert result.bots[0].faults == 0
    assert result.bots[0].edge > floor
