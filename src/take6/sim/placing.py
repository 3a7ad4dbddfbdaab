"""Where a card goes. `rows` hold each row's start, end, length and cost."""

from take6.rules.cards import FULL_ROW, ROW_COUNT
from take6.sim.compiling import inlined
from take6.sim.deal import BULLHEADS, CARDS, COST, END, LENGTH, NO_ROW, START, Ints


@inlined
def nearest(rows: Ints, card: int, expert: bool) -> tuple[int, int]:
    """The row with the nearest end, and another that is as near. Either may be `NO_ROW`."""
    least, best, tied = CARDS + 1, NO_ROW, NO_ROW
    for row in range(ROW_COUNT):
        gap = max(card - rows[row, END], (rows[row, START] - card) * expert)
        gap = gap if gap > 0 else CARDS + 2
        tied = NO_ROW if gap < least else row if gap == least else tied
        best = row if gap < least else best
        least = min(gap, least)
    return best, tied


@inlined
def cheapest(rows: Ints) -> int:
    best = 0
    for row in range(1, ROW_COUNT):
        best = row if rows[row, COST] < rows[best, COST] else best
    return best


@inlined
def fits(rows: Ints, row: int, card: int, expert: bool) -> bool:
    return bool(card > rows[row, END] or (expert and card < rows[row, START]))


@inlined
def takes(rows: Ints, row: int, card: int, expert: bool) -> bool:
    """Whether the card takes the row that it goes to."""
    return bool(not fits(rows, row, card, expert) or rows[row, LENGTH] == FULL_ROW)


@inlined
def start_row(rows: Ints, row: int, card: int) -> None:
    rows[row, START] = rows[row, END] = card
    rows[row, LENGTH] = 1
    rows[row, COST] = BULLHEADS[card]


@inlined
def join_row(rows: Ints, row: int, card: int) -> None:
    rows[row, START] = min(rows[row, START], card)
    rows[row, END] = max(rows[row, END], card)
    rows[row, LENGTH] += 1
    rows[row, COST] += BULLHEADS[card]


@inlined
def likely_row(rows: Ints, card: int, expert: bool) -> int:
    """The row of a player who minds only what the card takes now."""
    row, tied = nearest(rows, card, expert)
    if row == NO_ROW:
        return cheapest(rows)
    if tied != NO_ROW and (rows[tied, LENGTH], rows[tied, COST]) < (rows[row, LENGTH], rows[row, COST]):
        return tied
    return row


@inlined
def put_on_row(rows: Ints, row: int, card: int, expert: bool) -> int:
    """Gives the bullheads taken."""
    if not takes(rows, row, card, expert):
        join_row(rows, row, card)
        return 0
    taken = int(rows[row, COST])
    start_row(rows, row, card)
    return taken
