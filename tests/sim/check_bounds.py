"""Runs the search and reviews from odd positions with every index checked: `python -m tests.sim.check_bounds`.

It compiles the kernels afresh, which takes minutes, so it is no part of the suite.
"""

import os
from random import Random
from tempfile import TemporaryDirectory

from take6 import Match, Position, Rules
from take6.analysis import evaluate_options
from take6.bots import built_in


def odd_position(rules, players, rng):
    """Short or uneven hands, long rows, and piles."""
    deck, step = list(rules.deck(players)), 1 + ("speed" in rules.variants)
    rng.shuffle(deck)

    def some(count):
        return [deck.pop() for _ in range(min(count, len(deck)))]

    rows, size = [some(1) for _ in range(4)], rng.randrange(step, rules.hand_size + 1, step)
    hands = [some(1 if "hand" in rules.variants else size) for _ in range(players)]
    if "hand" in rules.variants:
        hands = [hand + some(rng.choice([0, 1, 7, 15])) for hand in hands]
    rows = [sorted(row + some(rng.randint(0, 4))) for row in rows]
    return Position(rows, hands, piles=[some(rng.choice([0, 3, 20])) for _ in hands])


def check(rules, players, rng):
    match, _ = Match.start(rules, [""] * players).deal(odd_position(rules, players, rng))
    while match.waiting:
        view = match.view(rng.choice(match.waiting))
        if rng.random() < 0.1:
            assert all(0 <= option.bullheads < 400 for option in evaluate_options(view, effort=0))
        match, _ = match.play(built_in("master", effort=0.002).choose(view, rng))
    return len(match.deals[0].moves)


if __name__ == "__main__":
    with TemporaryDirectory() as cache:
        os.environ |= {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": cache}
        rng = Random(0)
        moves = sum(check(rules, players, rng) for rules in Rules.every() for players in rules.player_counts)
    print(f"{moves:,} moves, and no index out of bounds")
