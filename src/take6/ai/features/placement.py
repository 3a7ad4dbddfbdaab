"""What a network sees of a row to choose, or of a card to place first: the table once the turn is over."""

from take6.ai.features.buffer import clear, write
from take6.ai.features.card import copy_rows, place_likely
from take6.ai.features.counting import chances_between, cost_when_full
from take6.ai.features.table import ROWS_FEATURES, describe_rows
from take6.ai.workspace import Workspace
from take6.rules.cards import FULL_ROW
from take6.sim.compiling import kernel
from take6.sim.deal import COST, END, FIRST, FIRST_ROW, LENGTH, NOBODY, START, Deal, Floats
from take6.sim.placing import likely_row, put_on_row
from take6.sim.turns import next_to_place


@kernel
def describe_placing(workspace: Workspace, deal: Deal, seat: int, choice: int, features: Floats) -> None:
    rows, face_up = workspace.rows, workspace.face_up
    copy_rows(deal.rows, rows)
    for holder in range(deal.players):
        for place in range(2):
            face_up[holder, place] = deal.face_up[holder, place] * (holder != seat)
    card, second = deal.face_up[seat, 0] + 0, deal.face_up[seat, 1] + 0
    if deal.asks == FIRST:
        card, second = choice, card + second - choice
    row = likely_row(rows, card, deal.expert) if deal.asks == FIRST else choice - FIRST_ROW
    own = put_on_row(rows, row, card, deal.expert)
    if second:
        own += place_likely(deal, rows, second)
    theirs, holder = 0, next_to_place(face_up, deal.players, NOBODY)
    while holder != NOBODY:
        theirs += place_likely(deal, rows, face_up[holder, 0])
        if face_up[holder, 1]:
            theirs += place_likely(deal, rows, face_up[holder, 1])
        face_up[holder, 0] = 0
        holder = next_to_place(face_up, deal.players, NOBODY)
    describe_rows(workspace, deal, rows, features)
    turn = own / 3.0, theirs / (deal.players - 1) / 3.0, rows[row, LENGTH] / 3.0, 1.0 * (card < second)
    clear(features, write(features, write(features, ROWS_FEATURES, turn), _risks(workspace, deal, seat)))


@kernel
def turn_cost(features: Floats) -> tuple[float, float]:
    """From an option's features, what the rest of the turn costs the seat and each rival on average."""
    return 3.0 * features[ROWS_FEATURES], 3.0 * features[ROWS_FEATURES + 1]


@kernel
def _risks(workspace: Workspace, deal: Deal, seat: int) -> tuple[float, float, float, float, float]:
    """The bullheads that the hand's cards can expect on the workspace's rows.

    Gives their sum, the three lowest, and the number of safe cards.
    """
    rows, total, safe = workspace.rows, 0.0, 0.0
    least = second = third = 9.0
    for place in range(deal.hand_size[seat]):
        card = deal.hands[seat, place]
        row = likely_row(rows, card, deal.expert)
        end, risk = rows[row, END], 1.0 * rows[row, COST]
        if card > end:
            sixth = chances_between(workspace, end, card, FULL_ROW - rows[row, LENGTH])[1]
            risk = sixth * cost_when_full(workspace, rows, row, end, card)
        elif deal.expert and card < rows[row, START] and rows[row, LENGTH] < FULL_ROW:
            risk = 0.0
        total, safe = total + risk, safe + (risk < 0.2)
        least, second, third = min(least, risk), min(second, max(least, risk)), min(third, max(second, risk))
    return total / 10, least / 3, second / 3, third / 3, safe / 4
