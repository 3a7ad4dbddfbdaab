"""What a network sees of the table as a whole."""

from math import sqrt

from take6.ai.features.buffer import write
from take6.ai.features.counting import ABOVE_ALL, between, position
from take6.ai.workspace import Workspace
from take6.rules.cards import FULL_ROW, ROW_COUNT
from take6.rules.variants.hand import TURNS_A_SEAT
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, COST, END, HAND, LENGTH, OPEN, PILE_LIMIT, START, Deal, Floats, Ints
from take6.sim.placing import cheapest
from take6.sim.turns import leader

ROWS_FEATURES = 9 * ROW_COUNT + 3


@kernel
def describe_table(workspace: Workspace, deal: Deal, seat: int) -> None:
    describe_rows(workspace, deal, deal.rows, workspace.table[0])
    size, rivals, laid = deal.hand_size[seat], deal.players - 1, deal.face_down[seat, 0]
    in_order = (deal.turn_rule == OPEN) | (deal.turn_rule == HAND)
    before = (seat - leader(deal)) % deal.players
    held = 0
    for other in range(deal.players):
        held += deal.hand_size[other] * (other != seat)
    general = (
        size / 5.0 - 1.0,
        2.0 / (size + 1),
        rivals / 4.0 - 1.0,
        1.0 / rivals,
        sqrt(workspace.plays_to_come) / 2,
        held / max(workspace.rival_cards[ABOVE_ALL], 1.0),
        workspace.rival_bullheads[ABOVE_ALL] / max(workspace.rival_cards[ABOVE_ALL], 1.0) - 1.6,
        deal.hands_public,
        deal.expert,
        2.0 * rivals_noise(deal, seat),
        in_order * before / rivals,
        in_order and before == 0,
        in_order and before == 1,
        laid != 0 or deal.played != 0,
        position(deal, laid) if laid else 0.0,
    )
    _describe_ending(workspace, deal, seat, write(workspace.table[0], ROWS_FEATURES, general))


@kernel
def rivals_noise(deal: Deal, seat: int) -> float:
    total = 0.0
    for rival in range(deal.players):
        total += deal.noise[rival] * (rival != seat)
    return float(total / (deal.players - 1))


@kernel
def describe_rows(workspace: Workspace, deal: Deal, rows: Ints, features: Floats) -> None:
    """The rows in the order of their ends, each with the cards that would follow it."""
    lowest = ABOVE_ALL
    for row in range(ROW_COUNT):
        end, rank, next_end = rows[row, END], 0, ABOVE_ALL
        for other in range(ROW_COUNT):
            rank += rows[other, END] < end
            next_end = min(next_end, rows[other, END] if rows[other, END] > end else ABOVE_ALL)
        lowest = min(lowest, end)
        values = (
            2.0 * workspace.rival_cards[end] / max(workspace.rival_cards[ABOVE_ALL], 1.0) - 1.0,
            deal.expert * (position(deal, end) - position(deal, rows[row, START])),
            rows[row, LENGTH] / 2.0 - 1.5,
            rows[row, LENGTH] == FULL_ROW - 1,
            rows[row, LENGTH] == FULL_ROW,
            rows[row, COST] / 5.0 - 1.0,
            sqrt(between(workspace.expected_plays, end, next_end)),
            sqrt(between(workspace.rival_cards, end, next_end)) / 3,
            sqrt(between(workspace.own_cards, end, next_end)),
        )
        write(features, 9 * rank, values)
    too_low = (
        sqrt(workspace.expected_plays[lowest]),
        sqrt(1.0 * workspace.own_cards[lowest]),
        rows[cheapest(rows), COST] / 3.0 - 1.0,
    )
    write(features, 9 * ROW_COUNT, too_low)


@kernel
def _describe_ending(workspace: Workspace, deal: Deal, seat: int, start: int) -> None:
    """How near the hand variant's deal is to its end, and what that would cost."""
    typical = workspace.rival_bullheads[ABOVE_ALL] / max(workspace.rival_cards[ABOVE_ALL], 1.0)
    smallest, largest_pile, cards, own, theirs = 99, 0, 0, 0.0, 0.0
    for holder in range(deal.players * (deal.turn_rule == HAND)):
        in_hand = 0.0
        for place in range(deal.hand_size[holder]):
            card = deal.hands[holder, place]
            in_hand += BULLHEADS[card] if holder == seat or deal.seen[card] else typical
        if holder == seat:
            own = in_hand
        else:
            smallest, largest_pile = min(smallest, deal.hand_size[holder]), max(largest_pile, deal.pile_size[holder])
            cards, theirs = cards + deal.hand_size[holder], theirs + in_hand
    may_end_early, rivals = 1.0 * (deal.turn_rule == HAND), deal.players - 1
    values = (
        may_end_early * deal.pile_size[seat] / PILE_LIMIT,
        largest_pile / PILE_LIMIT,
        may_end_early * smallest / 7.0,
        smallest <= 2,
        smallest <= 4,
        may_end_early * deal.hand_size[(seat + 1) % deal.players] / 7.0,
        cards / rivals / 7.0,
        own / 10,
        theirs / rivals / 10,
        may_end_early * deal.turn / (TURNS_A_SEAT * deal.players),
    )
    write(workspace.table[0], start, values)
