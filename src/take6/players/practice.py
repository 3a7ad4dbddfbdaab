"""Which puzzle a player gets next, and when one of their own mistakes comes back."""

from collections.abc import Mapping, Sequence
from random import Random

from take6.analysis.puzzles import HARDEST, Puzzle

PUZZLES_A_MATCH = 3
"""Only a match's costliest mistakes come back."""
_DAYS_UNTIL_AGAIN = (1, 3, 7, 16, 35, 80, 180)
"""By how often in a row it has been solved, as in Leitner's system."""
_HOURS_EARLY = 6
"""So that a mistake which was tried late one evening is due early the next."""
_SOLVED_TO_STEP_UP = 3


def days_until_again(solved_in_a_row: int) -> int | None:
    """None once it is learned."""
    return _DAYS_UNTIL_AGAIN[solved_in_a_row] if solved_in_a_row < len(_DAYS_UNTIL_AGAIN) else None


def due_again(solved_in_a_row: int, now: float) -> float | None:
    days = days_until_again(solved_in_a_row)
    return None if days is None else now + (24 * days - _HOURS_EARLY) * 3600


def next_puzzle(puzzles: Sequence[Puzzle], tried: Mapping[str, bool], rng: Random) -> Puzzle:
    """A new one at the player's difficulty or nearest to it, or else the one that was tried longest ago.

    `tried` says by id, oldest first, whether each was solved.
    """
    by_id = {puzzle.id: puzzle for puzzle in puzzles}
    results = {each: solved for each, solved in tried.items() if each in by_id}
    wanted, run = 1, 0
    for solved in results.values():
        run = run + 1 if solved else 0
        if run in (0, _SOLVED_TO_STEP_UP):
            wanted, run = min(max(wanted + (1 if run else -1), 1), HARDEST), 0
    fresh = [puzzle for puzzle in puzzles if puzzle.id not in results]
    if not fresh:
        return by_id[next(iter(results))]
    return min(fresh, key=lambda puzzle: (abs(puzzle.difficulty - wanted), rng.random()))
