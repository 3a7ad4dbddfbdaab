"""The forward pass of the policy and value networks.

Each encodes the table and a set of options or cards, and sums over the set (as in Deep Sets), so their order doesn't
matter. There is a policy network for each kind of question. Two value networks, for a draft and for play, predict the
bullheads still to come.
"""

import numpy as np

from take6.ai.layers import dot, layer
from take6.ai.workspace import WIDTH, Workspace, aligned
from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, Floats

# The policy networks come first, indexed by their questions: `PLAY`, `ROW`, `FIRST`, `KEEP` and `DRAFT`.
VALUE, DRAFT_VALUE = DRAFT + 1, DRAFT + 2
NETWORKS = DRAFT_VALUE + 1

# A network is square blocks of weights, and a last block whose rows are the layers' biases and the two outputs.
TABLE, TABLE_TO_OPTION, OPTION, HIDDEN, TABLE_TO_SET, SET, SET_TO_HEAD, HEAD, VECTORS = range(9)
OUTPUT = VECTORS
BLOCKS = VECTORS + 1

SUM_SCALE = 0.25
OUTPUT_SCALE = 4.0
_TABLE_WORK = 3
"""The work of the layers that run once for each position. One option is one unit."""


def blank_networks() -> Floats:
    return aligned((NETWORKS, BLOCKS, WIDTH, WIDTH), np.float32)


@kernel
def run_policy_network(workspace: Workspace, network: Floats, count: int, summed: int) -> None:
    """From the workspace's features to its advantages. Options after the first `summed` don't affect the others."""
    _encode(workspace, network, count, summed)
    layer(workspace.hidden2, network[HEAD], workspace.summary[0, 0], workspace.hidden1, count, 0.0)
    for option in range(count):
        workspace.advantages[option] = OUTPUT_SCALE * dot(workspace.hidden1[option], network[VECTORS, OUTPUT])


@kernel
def run_value_network(workspace: Workspace, network: Floats, count: int) -> tuple[float, float]:
    """The bullheads still to come in this deal: the seat's own, and its rivals' on average."""
    _encode(workspace, network, count, count)
    head = workspace.summary[0, 0]
    for unit in range(WIDTH):
        head[unit] = max(head[unit], 0)
    own, rivals = dot(head, network[VECTORS, OUTPUT]), dot(head, network[VECTORS, OUTPUT + 1])
    return OUTPUT_SCALE * own, OUTPUT_SCALE * rivals


@kernel
def _encode(workspace: Workspace, network: Floats, count: int, summed: int) -> None:
    biases, linear = network[VECTORS], -np.inf
    bias, table, total, options_summary = (
        workspace.summary[0],
        workspace.summary[1],
        workspace.summary[2],
        workspace.summary[3],
    )
    layer(workspace.table, network[TABLE], biases[TABLE], table, 1, 0.0)
    layer(table, network[TABLE_TO_OPTION], biases[OPTION], bias, 1, linear)
    layer(workspace.features, network[OPTION], bias[0], workspace.hidden1, count, 0.0)
    layer(workspace.hidden1, network[HIDDEN], biases[HIDDEN], workspace.hidden2, count, 0.0)
    _add_up(workspace.hidden2, summed, total[0])
    layer(table, network[TABLE_TO_SET], biases[SET], bias, 1, linear)
    layer(total, network[SET], bias[0], options_summary, 1, 0.0)
    layer(options_summary, network[SET_TO_HEAD], biases[HEAD], bias, 1, linear)
    workspace.work += count + _TABLE_WORK


@kernel
def _add_up(options: Floats, count: int, total: Floats) -> None:
    for unit in range(WIDTH):
        total[unit] = 0
    for option in range(count):
        for unit in range(WIDTH):
            total[unit] += np.float32(SUM_SCALE) * options[option, unit]
