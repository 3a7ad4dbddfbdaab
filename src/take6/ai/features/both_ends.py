"""What a network sees of a card in expert, where a row grows at both ends."""

from math import sqrt

from take6.ai.features.buffer import write
from take6.ai.features.counting import ABOVE_ALL, between
from take6.ai.workspace import Workspace
from take6.rules.cards import FULL_ROW, ROW_COUNT
from take6.sim.compiling import kernel
from take6.sim.deal import COST, END, LENGTH, NO_ROW, START, Floats, Ints
from take6.sim.placing import nearest


@kernel
def describe_both_ends(workspace: Workspace, rows: Ints, card: int, features: Floats, start: int) -> None:
    """The card's nearest end and its second nearest, and the cards that it would enclose in its row."""
    row = nearest(rows, card, True)[0]
    if row == NO_ROW:
        return
    fitting, second, second_gap, below = 0, row, ABOVE_ALL, 0
    for other in range(ROW_COUNT):
        gap = max(card - rows[other, END], rows[other, START] - card)
        fitting += gap > 0
        below = max(below, rows[other, END] * (rows[other, END] < card))
        if other != row and 0 < gap < second_gap:
            second, second_gap = other, gap
    left = card < rows[row, START]
    low, high = (card + 0, rows[row, START] + 0) if left else (rows[row, END] + 0, card + 0)
    # A lower card that is nearer to this row's start than to any end below gets there first.
    reach = (below + high) // 2 if below else 0
    values = (
        fitting / 2.0 - 1.0,
        1.0 / sqrt(high - low),
        1.0 / sqrt(1 + second_gap - (high - low)),
        (second != row) * rows[second, LENGTH] / 4.0,
        (second != row) * (rows[second, LENGTH] == FULL_ROW) * rows[second, COST] / 5.0,
        left * sqrt(between(workspace.expected_plays, reach, card)),
        sqrt(between(workspace.own_cards, low, high)),
        sqrt(between(workspace.rival_cards, low, high)) / 3,
    )
    write(features, start, values)
