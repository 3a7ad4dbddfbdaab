"""What a network sees of a card that a seat holds, may keep or might hold."""

from math import sqrt

from take6.ai.features.both_ends import describe_both_ends
from take6.ai.features.buffer import clear, write
from take6.ai.features.counting import ABOVE_ALL, between, chances_between, cost_when_full, position
from take6.ai.workspace import Workspace
from take6.rules.cards import FULL_ROW, ROW_COUNT
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, COST, END, HAND, LENGTH, NO_ROW, PASS, START, Deal, Floats, Ints
from take6.sim.placing import cheapest, likely_row, nearest, put_on_row, takes

_IS_PASS, PAIR_FEATURES, _BOTH_ENDS_FEATURES = 47, 48, 56
"""Where these features are. Those of a variant are 0 in every other game."""


@kernel
def describe_card(workspace: Workspace, deal: Deal, seat: int, card: int, features: Floats) -> None:
    if card == PASS:
        clear(features, 0)
        features[_IS_PASS] = 1
        return
    clear(features, _IS_PASS)
    rows = workspace.rows
    copy_rows(deal.rows, rows)
    open_cards = deal.face_up[(seat - 1) % deal.players, 0] != 0
    taken_before = _place_open_cards(deal, rows, 0, card) if open_cards else 0
    low, high = _ends_around(rows, card)
    start = _describe_landing(workspace, deal, card, low, features)
    start = _describe_neighbours(workspace, deal, seat, card, low, high, features, start)
    if deal.expert:
        describe_both_ends(workspace, rows, card, features, _BOTH_ENDS_FEATURES)
    first = second = third = 0.0
    if open_cards:
        put_on_row(rows, likely_row(rows, card, deal.expert), card, deal.expert)
        first, second = _place_open_cards(deal, rows, card, ABOVE_ALL) / 5.0, taken_before / 5.0
    elif deal.face_down[seat, 0]:
        first, second, third = _pair(workspace, deal, card, deal.face_down[seat, 0])
    elif deal.turn_rule == HAND:
        first, second, third = _follow_ups(workspace, deal, seat, card)
    write(features, start, (first, second, third))


@kernel
def copy_rows(rows: Ints, copy: Ints) -> None:
    for row in range(ROW_COUNT):
        for field in range(4):
            copy[row, field] = rows[row, field]


@kernel
def place_likely(deal: Deal, rows: Ints, card: int) -> int:
    """Places the card as a greedy player would, and gives the bullheads that it takes."""
    return put_on_row(rows, likely_row(rows, card, deal.expert), card, deal.expert)


@kernel
def _place_open_cards(deal: Deal, rows: Ints, low: int, high: int) -> int:
    """Places the face-up cards between the two, and gives the bullheads that they take."""
    taken = 0
    while True:
        card = high + 0
        for seat in range(deal.players):
            card = deal.face_up[seat, 0] if low < deal.face_up[seat, 0] < card else card
        if card == high:
            return taken
        taken += place_likely(deal, rows, card)
        low = card


@kernel
def _ends_around(rows: Ints, card: int) -> tuple[int, int]:
    low, high = 0, ABOVE_ALL
    for row in range(ROW_COUNT):
        end = rows[row, END]
        low, high = max(low, end * (end < card)), min(high, end if end > card else ABOVE_ALL)
    return low, high


@kernel
def _describe_landing(workspace: Workspace, deal: Deal, card: int, low: int, features: Floats) -> int:
    rows = workspace.rows
    best, tied = nearest(rows, card, deal.expert)
    row = likely_row(rows, card, deal.expert)
    fits = best != NO_ROW
    right = fits and card > rows[row, END]
    length, cost = rows[row, LENGTH] * fits, rows[row, COST]
    none, sixth, past = chances_between(workspace, low, card, FULL_ROW - rows[row, LENGTH])
    live, lower, start_above = between(workspace.rival_cards, low, card), NO_ROW, 2 * ABOVE_ALL
    for other in range(ROW_COUNT):
        if rows[other, END] < low and (lower == NO_ROW or rows[other, END] > rows[lower, END]):
            lower = other
        start_above = min(start_above, rows[other, START] if rows[other, START] > card else 2 * ABOVE_ALL)
    values = (
        position(deal, card),
        BULLHEADS[card] / 2.0 - 0.8,
        fits and not right,
        not fits,
        tied != NO_ROW,
        length == 1,
        length == 2,
        length == 3,
        length == 4,
        length == 5,
        cost / 5.0 - 1.0,
        cost * takes(rows, row, card, deal.expert) / 5.0,
        sqrt(between(workspace.expected_plays, low, card)),
        sqrt(live) / 3,
        1.0 / (1 + live),
        right and live < FULL_ROW - length,
        2.0 * sixth * right,
        none,
        2.0 * past * right,
        sixth * right * cost_when_full(workspace, rows, row, low, card) / 3,
        2.0 * workspace.expected_plays[card] / max(workspace.expected_plays[ABOVE_ALL], 0.01) - 1.0,
        chances_between(workspace, 0, card, 0)[0],
        1.0 * (cost == rows[cheapest(rows), COST]),
        1.0 / sqrt(card - low),
        deal.expert / sqrt(start_above - card),
        rows[lower, COST] / 5.0 * (lower != NO_ROW),
        rows[lower, LENGTH] / 4.0 * (lower != NO_ROW),
        rows[lower, LENGTH] == FULL_ROW and lower != NO_ROW,
    )
    return write(features, 0, values)


@kernel
def _describe_neighbours(
    workspace: Workspace, deal: Deal, seat: int, card: int, low: int, high: int, features: Floats, start: int
) -> int:
    size, rank, past = deal.hand_size[seat], workspace.own_cards[card], workspace.own_cards[card + 1]
    below = deal.hands[seat, rank - 1] if rank else 0
    above = deal.hands[seat, past] if past < size else ABOVE_ALL
    values = (
        sqrt(between(workspace.expected_plays, card, high)),
        1.0 / (1 + between(workspace.rival_cards, card, high)),
        high == ABOVE_ALL,
        1.0 / (1 + workspace.rival_cards[card]),
        1.0 / (1 + between(workspace.rival_cards, card, ABOVE_ALL)),
        1.0 / (1 + between(workspace.rival_cards, below, card)),
        1.0 / (1 + between(workspace.rival_cards, card, above)),
        sqrt(between(workspace.expected_plays, below, card)),
        sqrt(between(workspace.expected_plays, card, above)),
        sqrt(between(workspace.own_cards, low, card)),
        sqrt(between(workspace.own_cards, card, high)),
        (2.0 * rank + 1) / max(size, 1) - 1.0,
        below == 0,
        above == ABOVE_ALL,
        1.0 * (above < high) * BULLHEADS[min(above, ABOVE_ALL - 1)] / 3,
        deal.seen[card] and not deal.hands_public,
    )
    return write(features, start, values)


@kernel
def _pair(workspace: Workspace, deal: Deal, card: int, laid: int) -> tuple[float, float, float]:
    """Speed: what the card and the one already laid take in either order, and how close they are."""
    low, high = min(card, laid), max(card, laid)
    rising = place_likely(deal, workspace.rows, low) + place_likely(deal, workspace.rows, high)
    copy_rows(deal.rows, workspace.rows)
    falling = place_likely(deal, workspace.rows, high) + place_likely(deal, workspace.rows, low)
    return (
        min(rising, falling) / 5.0,
        1.0 / (1 + between(workspace.rival_cards, low, high)),
        1.0 if card > laid else -1.0,
    )


@kernel
def _follow_ups(workspace: Workspace, deal: Deal, seat: int, card: int) -> tuple[float, float, float]:
    """Hand: how many cards could follow safely, the most bullheads on one of them, and how many rows are left full."""
    rows = workspace.rows
    place_likely(deal, rows, card)
    safe = costliest = full = 0
    for place in range(deal.hand_size[seat]):
        other = deal.hands[seat, place]
        row = nearest(rows, other, deal.expert)[0]
        if other != card and row != NO_ROW and rows[row, LENGTH] < FULL_ROW:
            safe, costliest = safe + 1, max(costliest, BULLHEADS[other])
    for row in range(ROW_COUNT):
        full += rows[row, LENGTH] == FULL_ROW
    return sqrt(safe) / 2, costliest / 3.0, full / 2.0
