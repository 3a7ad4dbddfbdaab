"""Backward induction over every way in which a deal can go on, with a transposition table.

Where two players choose at once, their choices form a matrix game. A position's value is a vector: each seat's final
score, each seat's share of the match's win, whether the watched seat can force a win, and that seat's charges.
"""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from take6.ai.charges import choose_and_charge
from take6.ai.solver.matrix_game import TOLERANCE, solve_matrix_game
from take6.rules.cards import FULL_ROW, ROW_COUNT
from take6.sim.compiling import compiled, inlined, kernel
from take6.sim.deal import COST, END, FIRST_ROW, LENGTH, OVER, ROW, SPEED, START, Deal, Deals, Floats, Ints
from take6.sim.placing import likely_row
from take6.sim.rng import mixed
from take6.sim.turns import all_choose, list_options

MOST_MOVES = 16
MOST_DEPTH = 64
_ROWS, _COLUMNS, _NEXT = range(3)


class Stakes(NamedTuple):
    """What the deal means for the match."""

    earlier: Floats
    """By seat, the totals of the deals before this one."""
    ends_from: float
    """The match ends if a total reaches this, which is 0 in its last deal."""
    spread: float
    """If it goes on, the chance of winning is a logistic function of the gaps in totals, with this scale."""
    win: float
    """What winning is worth, in bullheads."""


class Tree(NamedTuple):
    """The path from the root, a line for each depth, and the transposition table."""

    deals: Deals
    values: Floats
    """Of each child, with a row of the matrix after another."""
    strategies: Floats
    """As `solve_matrix_game` left them for the position that was finished last."""
    keys: NDArray[np.uint64]
    known: Floats


def new_tree(deal: Deals, width: int, entries: int) -> Tree:
    values = np.empty((MOST_DEPTH, MOST_MOVES**2, width))
    return Tree(
        deal.repeat(MOST_DEPTH),
        values,
        np.zeros((4, MOST_MOVES)),
        np.zeros(entries, np.uint64),
        np.empty((entries, width)),
    )


@compiled
def solve_tree(tree: Tree, stakes: Stakes, seat: int, cards: Ints, budget: int) -> int:
    """Leaves the values of the root's children and its strategies in the tree. Gives the moves tried, or 0 if the
    budget wasn't enough.

    The depth-first search keeps its own stack, since Numba can't cache a recursive function.
    """
    deals, values, keys, known = tree.deals, tree.values, tree.keys, tree.known
    frames, options = np.zeros((MOST_DEPTH, 3), np.int64), np.zeros(2 * MOST_MOVES, np.int64)
    table, value = np.empty((MOST_MOVES + 1, MOST_MOVES + 1)), np.empty(values.shape[2])
    depth, tried = 0, 0
    _open(deals[0], frames[0], options)
    while tried < budget:
        deal, frame = deals[depth], frames[depth]
        if frame[_NEXT] == frame[_ROWS] * frame[_COLUMNS]:
            _combine(deal, stakes, frame, values[depth], table, tree.strategies, value)
            value[2 * deal.players] = _can_force_win(deal, seat, frame, values[depth])
            if depth == 0:
                return tried
            depth -= 1
            key = _key(deal, deals[depth], stakes)
            if key:
                slot = key % np.uint64(len(keys))
                keys[slot] = key
                _fill(known[slot], 0.0)
                _add(known[slot], value, 1.0)
                _add_scores(known[slot], deal, -1)
            _add(values[depth, frames[depth, _NEXT]], value, 1.0)
            frames[depth, _NEXT] += 1
            continue
        tried += 1
        deals[depth + 1] = deal
        after, child = deals[depth + 1], values[depth, frame[_NEXT]]
        _fill(child, 0.0)
        now, charges = deal.stage == deals[0].stage, child[2 * deal.players + 1 :]
        _make_move(deal, after, frame, options, seat, now, cards, charges)
        if _is_last_card(after):
            row = likely_row(after.rows, after.face_up[after.seat, 0], after.expert)
            choose_and_charge(after, after.seat, FIRST_ROW + row, seat, now, cards, charges)
        key = _key(after, deal, stakes)
        if after.asks == OVER:
            _score(after, stakes, seat, child)
        elif key and keys[key % np.uint64(len(keys))] == key:
            _add(child, known[key % np.uint64(len(keys))], 1.0)
            _add_scores(child, after, 1)
        else:
            depth += 1
            _open(after, frames[depth], options)
            continue
        frame[_NEXT] += 1
    return 0


@kernel
def payoff(value: Floats, players: int, seat: int, win: float) -> float:
    """The seat's share of the win, and then its rivals' mean bullheads less its own."""
    total = 0.0
    for player in range(players):
        total += value[player]
    return float(win * value[players + seat] + (total - value[seat]) / (players - 1) - value[seat])


@kernel
def _open(deal: Deal, frame: Ints, options: Ints) -> None:
    """Where all choose at once, only seats 0 and 1 may have a choice."""
    frame[_NEXT] = 0
    if all_choose(deal):
        size = deal.hand_size[0]
        frame[_ROWS] = frame[_COLUMNS] = size * (size - 1) // 2 if deal.turn_rule == SPEED else size
    else:
        frame[_ROWS], frame[_COLUMNS] = list_options(deal, deal.seat, options), 1


@kernel
def _make_move(
    deal: Deal, after: Deal, frame: Ints, options: Ints, seat: int, now: bool, cards: Ints, charges: Floats
) -> None:
    """Makes the frame's next move in `after`. A hand's pairs are counted in lexicographic order."""
    if not all_choose(deal):
        list_options(deal, deal.seat, options)
        choose_and_charge(after, deal.seat, options[frame[_NEXT]], seat, now, cards, charges)
        return
    for player in range(deal.players):
        move, first = frame[_NEXT] // frame[_COLUMNS] if player == 0 else frame[_NEXT] % frame[_COLUMNS], 0
        if deal.turn_rule == SPEED:
            while move >= deal.hand_size[player] - 1 - first:
                move, first = move - (deal.hand_size[player] - 1 - first), first + 1
            after.face_down[player, 0] = deal.hands[player, first]
            move += first + 1
        choose_and_charge(after, player, deal.hands[player, move] + 0, seat, now, cards, charges)


@kernel
def _combine(
    deal: Deal, stakes: Stakes, frame: Ints, children: Floats, table: Floats, strategies: Floats, value: Floats
) -> None:
    rows, columns = frame[_ROWS], frame[_COLUMNS]
    _fill(value, 0.0)
    if columns == 1:
        best, best_payoff = 0, -np.inf
        for row in range(rows):
            strategies[0, row], own = 0, payoff(children[row], deal.players, deal.seat, stakes.win)
            # Among equals, it takes the fewest bullheads itself.
            if own > best_payoff + TOLERANCE or (
                own > best_payoff - TOLERANCE and children[row, deal.seat] < children[best, deal.seat]
            ):
                best, best_payoff = row, own
        strategies[0, best] = strategies[1, 0] = 1
    else:
        for child in range(rows * columns):
            table[child // columns, child % columns] = payoff(children[child], deal.players, deal.seat, stakes.win)
        solve_matrix_game(table, rows, columns, strategies)
    for row in range(rows):
        for column in range(columns * (strategies[0, row] > 0)):
            _add(value, children[row * columns + column], strategies[0, row] * strategies[1, column])


@kernel
def _can_force_win(deal: Deal, seat: int, frame: Ints, children: Floats) -> bool:
    """Whether the seat has a move that wins against every reply, and not only against the rivals' best."""
    picks_row = seat == (deal.seat if frame[_COLUMNS] == 1 else 0)
    for own in range(frame[_ROWS] if picks_row else frame[_COLUMNS]):
        wins = True
        for reply in range(frame[_COLUMNS] if picks_row else frame[_ROWS]):
            child = own * frame[_COLUMNS] + reply if picks_row else reply * frame[_COLUMNS] + own
            wins &= children[child, 2 * deal.players] > 0
        if wins:
            return True
    return False


@kernel
def _score(deal: Deal, stakes: Stakes, seat: int, value: Floats) -> None:
    over = False
    for player in range(deal.players):
        value[player] = deal.score[player]
        over |= stakes.earlier[player] + deal.score[player] >= stakes.ends_from
    for player in range(deal.players):
        odds = 0.0
        for other in range(deal.players):
            behind = stakes.earlier[player] + deal.score[player] - stakes.earlier[other] - deal.score[other]
            odds += (np.inf if behind > 0 else 1.0 * (behind == 0)) if over else exp(behind / stakes.spread)
        value[deal.players + player] = 1 / odds
    value[2 * deal.players] = over and value[deal.players + seat] > 0


@kernel
def _key(deal: Deal, parent: Deal, stakes: Stakes) -> np.uint64:
    """For two players at the start of a turn, a hash of all that the rest of the deal depends on. Otherwise 0.

    It leaves out the order of the rows, and both scores but for their difference unless a target is near.
    """
    key = np.uint64(0)
    if deal.stage == parent.stage or deal.players > 2:
        return key
    for row in range(ROW_COUNT):
        key += mixed(np.uint64(_row_key(deal, row)))
    by_gap = not 0 < stakes.ends_from < np.inf
    for player in range(2):
        held = 512 + deal.score[player] - deal.score[0] * by_gap
        for place in range(deal.hand_size[player]):
            held = 105 * held + deal.hands[player, place]
        key = mixed(key ^ np.uint64(held))
    return key


@inlined
def _row_key(deal: Deal, row: int) -> int:
    """Where rows grow only to the right, an end matters only by its rank, and a length only if the row can fill up."""
    start, end, length = deal.rows[row, START] + 0, deal.rows[row, END] + 0, deal.rows[row, LENGTH] + 0
    if not deal.expert:
        above, ends_above = 0, 0
        for place in range(deal.hand_size[0]):
            above += int(deal.hands[0, place] > end) + int(deal.hands[1, place] > end)
        for other in range(ROW_COUNT):
            ends_above += int(deal.rows[other, END] > end)
        start, end, length = above, ends_above, length * (length + above > FULL_ROW)
    return int(((128 * start + end) * 64 + deal.rows[row, COST]) * 8 + length)


@inlined
def _is_last_card(deal: Deal) -> bool:
    """Whether the row that is being chosen is the deal's last, for which the cheapest is always best."""
    waiting = 0
    for player in range(deal.players):
        waiting += deal.hand_size[player] + int(deal.face_up[player, 0] != 0) + int(deal.face_up[player, 1] != 0)
    return bool(deal.asks == ROW and waiting == 1)


@inlined
def _add_scores(value: Floats, deal: Deal, sign: int) -> None:
    """The transposition table holds the bullheads to come."""
    for player in range(deal.players):
        value[player] += sign * deal.score[player]


@inlined
def _fill(value: Floats, figure: float) -> None:
    for place in range(len(value)):
        value[place] = figure


@inlined
def _add(value: Floats, other: Floats, weight: float) -> None:
    for place in range(len(value)):
        value[place] += weight * other[place]
