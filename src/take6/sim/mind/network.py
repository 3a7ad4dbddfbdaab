"""The networks. Each looks at the table and at a set of cards or options, which it pools.

There is one to judge the options of each thing that a deal asks, and two that foresee the bullheads to come.
"""

import numpy as np

from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, Floats
from take6.sim.mind.desk import WIDTH, Desk, aligned
from take6.sim.mind.layers import dot, layer

# After `PLAY`, `ROW`, `FIRST`, `KEEP` and `DRAFT`.
FORESIGHT, DRAFT_FORESIGHT = DRAFT + 1, DRAFT + 2
NETWORKS = DRAFT_FORESIGHT + 1

# A network is square blocks of weights, and a last block whose rows are the layers' biases and the two outputs.
TABLE, TABLE_TO_OPTION, OPTION, HIDDEN, TABLE_TO_POOL, POOL, POOL_TO_VERDICT, VERDICT, VECTORS = range(9)
OUTPUT = VECTORS
BLOCKS = VECTORS + 1

POOL_SCALE = 0.25
OUTPUT_SCALE = 4.0
_TABLE_WORK = 3
"""What the layers that run once cost, in options."""


def blank_networks() -> Floats:
    return aligned((NETWORKS, BLOCKS, WIDTH, WIDTH), np.float32)


@kernel
def judge(desk: Desk, network: Floats, count: int, pooled: int) -> None:
    """From the features on the desk to its gains. Options after the first `pooled` don't sway the others' gains."""
    _pool(desk, network, count, pooled)
    layer(desk.second, network[VERDICT], desk.summary[0, 0], desk.first, count, 0.0)
    for option in range(count):
        desk.gains[option] = OUTPUT_SCALE * dot(desk.first[option], network[VECTORS, OUTPUT])


@kernel
def foresee(desk: Desk, network: Floats, count: int) -> tuple[float, float]:
    """The bullheads still to come in this deal: the seat's own, and its rivals' on average."""
    _pool(desk, network, count, count)
    verdict = desk.summary[0, 0]
    for unit in range(WIDTH):
        verdict[unit] = max(verdict[unit], 0)
    own, rivals = dot(verdict, network[VECTORS, OUTPUT]), dot(verdict, network[VECTORS, OUTPUT + 1])
    return OUTPUT_SCALE * own, OUTPUT_SCALE * rivals


@kernel
def _pool(desk: Desk, network: Floats, count: int, pooled: int) -> None:
    biases, linear = network[VECTORS], -np.inf
    bias, table, total, pool = desk.summary[0], desk.summary[1], desk.summary[2], desk.summary[3]
    layer(desk.table, network[TABLE], biases[TABLE], table, 1, 0.0)
    layer(table, network[TABLE_TO_OPTION], biases[OPTION], bias, 1, linear)
    layer(desk.features, network[OPTION], bias[0], desk.first, count, 0.0)
    layer(desk.first, network[HIDDEN], biases[HIDDEN], desk.second, count, 0.0)
    _add_up(desk.second, pooled, total[0])
    layer(table, network[TABLE_TO_POOL], biases[POOL], bias, 1, linear)
    layer(total, network[POOL], bias[0], pool, 1, 0.0)
    layer(pool, network[POOL_TO_VERDICT], biases[VERDICT], bias, 1, linear)
    desk.work += count + _TABLE_WORK


@kernel
def _add_up(options: Floats, count: int, total: Floats) -> None:
    for unit in range(WIDTH):
        total[unit] = 0
    for option in range(count):
        for unit in range(WIDTH):
            total[unit] += np.float32(POOL_SCALE) * options[option, unit]
