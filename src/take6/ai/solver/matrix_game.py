"""Optimal mixed strategies of a zero-sum game in which two players choose at once."""

from take6.sim.compiling import kernel
from take6.sim.deal import Floats

TOLERANCE = 1e-9


@kernel
def solve_matrix_game(table: Floats, rows: int, columns: int, strategies: Floats) -> None:
    """`table` has the first player's payoffs, and one spare row and column. It is overwritten.

    `strategies` gets each player's probabilities. Its third and fourth lines are scratch space.
    """
    for place in range(max(rows, columns)):
        strategies[0, place] = strategies[1, place] = 0
    row, at_least = _maximin(table, rows, columns, 1)
    column, at_most = _maximin(table.T, columns, rows, -1)
    if at_least + at_most > -TOLERANCE:
        strategies[0, row] = strategies[1, column] = 1
    else:
        _simplex(table, rows, columns, 1 - at_least, strategies)


@kernel
def _maximin(table: Floats, rows: int, columns: int, sign: int) -> tuple[int, float]:
    """The row with the best worst case, and that payoff. Among equals, the one that gains most from an error."""
    best, best_worst, best_sum = 0, -1e18, 0.0
    for row in range(rows):
        worst, total = 1e18, 0.0
        for column in range(columns):
            worst, total = min(worst, sign * table[row, column]), total + sign * table[row, column]
        if worst > best_worst + TOLERANCE or (worst > best_worst - TOLERANCE and total > best_sum):
            best, best_worst, best_sum = row, worst, total
    return best, best_worst


@kernel
def _simplex(table: Floats, rows: int, columns: int, shift: float, strategies: Floats) -> None:
    """Maximises the sum of y subject to (payoffs + shift) y <= 1, by Bland's rule, which can't cycle.

    The shift makes the game's value positive. Scaled to a sum of 1, y is the second player's strategy, and the dual
    solution is the first's.
    """
    # Which variable each row and column of the tableau stands for: a column's y, or after those a row's slack.
    basic, free = strategies[2], strategies[3]
    for row in range(rows):
        basic[row], table[row, columns] = columns + row, 1
        for column in range(columns):
            table[row, column] += shift
    for column in range(columns):
        free[column], table[rows, column] = column, -1
    table[rows, columns] = 0
    entering = _entering(table, rows, columns, free)
    while entering >= 0:
        leaving = _leaving(table, rows, columns, entering, basic)
        _pivot(table, rows, columns, leaving, entering)
        basic[leaving], free[entering] = free[entering], basic[leaving]
        entering = _entering(table, rows, columns, free)
    for row in range(rows):
        if basic[row] < columns:
            strategies[1, int(basic[row])] = max(table[row, columns], 0) / table[rows, columns]
    for column in range(columns):
        if free[column] >= columns:
            strategies[0, int(free[column]) - columns] = max(table[rows, column], 0) / table[rows, columns]


@kernel
def _entering(table: Floats, rows: int, columns: int, free: Floats) -> int:
    found = -1
    for column in range(columns):
        if table[rows, column] < -TOLERANCE * 1e-3 and (found < 0 or free[column] < free[found]):
            found = column
    return found


@kernel
def _leaving(table: Floats, rows: int, columns: int, entering: int, basic: Floats) -> int:
    found, least = 0, 1e18
    for row in range(rows):
        if table[row, entering] > TOLERANCE:
            ratio = table[row, columns] / table[row, entering]
            if ratio < least or (ratio == least and basic[row] < basic[found]):
                found, least = row, ratio
    return found


@kernel
def _pivot(table: Floats, rows: int, columns: int, leaving: int, entering: int) -> None:
    scale, table[leaving, entering] = 1 / table[leaving, entering], 1
    for column in range(columns + 1):
        table[leaving, column] *= scale
    for row in range(rows + 1):
        if row != leaving:
            factor, table[row, entering] = table[row, entering], 0
            for column in range(columns + 1):
                table[row, column] -= factor * table[leaving, column]
