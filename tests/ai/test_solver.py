"""The solver, against a plain brute force on the engine."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from take6 import load_bot
from take6.ai.solver.last_move import winning_moves
from take6.ai.solver.matrix_game import solve_matrix_game
from take6.ai.solver.solution import solve
from take6.rules import Play, Row, Rules
from take6.rules.sampling import sample_match
from tests.rules.helpers import dealt, play, rules_name, shuffled, start, turn

WIN = 10_000


def game_value(payoffs):
    """By Shapley and Snow: some square part of the matrix has optimal strategies that make the rival indifferent."""
    payoffs = np.array(payoffs, float)
    if payoffs.min(axis=1).max() == payoffs.max(axis=0).min():
        return payoffs.min(axis=1).max()
    best = -np.inf
    for size in range(2, min(payoffs.shape) + 1):
        for rows in combinations(range(payoffs.shape[0]), size):
            for columns in combinations(range(payoffs.shape[1]), size):
                system = np.block([[payoffs[np.ix_(rows, columns)].T, -np.ones((size, 1))], [np.ones((1, size)), 0]])
                strategy = np.linalg.lstsq(system, [0] * size + [1])[0][:-1].clip(0)
                if strategy.sum():
                    best = max(best, (strategy / strategy.sum() @ payoffs[list(rows)]).min())
    return best


def brute_force(match):
    """The first of two seats' payoff."""
    if match.finished:
        return WIN * (0 in match.winners) / len(match.winners) + match.totals[1] - match.totals[0]
    if len(match.waiting) == 2:
        return game_value(matrix(match))
    (seat,) = match.waiting
    return (min if seat else max)(brute_force(play(match, move)) for move in match.prompts[seat].options)


def matrix(match):
    first, second = (match.prompts[seat].options for seat in (0, 1))
    return [[brute_force(play(match, one, other)) for other in second] for one in first]


def endgame(variants, size, seed):
    """The whole tactical deck is in sight or in a hand, so that each player can work out the other's."""
    rng, deck = Random(seed), list(Rules(variants=["tactical", *variants]).deck(2))
    rng.shuffle(deck)
    rows = [sorted(deck.pop() for _ in range(rng.randint(2, 4))) for _ in range(4)]
    hands = [[deck.pop() for _ in range(size)] for _ in range(2)]
    return dealt("tactical", *variants, rows=rows, hands=hands, piles=[deck[::2], deck[1::2]])


@pytest.mark.parametrize("seed", range(40))
def test_a_matrix_games_strategies_guarantee_the_same_value(seed):
    rng = np.random.default_rng(seed)
    rows, columns = rng.integers(2, 16, 2)
    payoffs = rng.integers(-3, 4, (rows, columns)) + WIN * rng.integers(0, 2, (rows, columns)) * (seed % 2)
    table, strategies = np.zeros((17, 17)), np.zeros((4, 16))
    table[:rows, :columns] = payoffs
    solve_matrix_game(table, rows, columns, strategies)
    first, second = strategies[0, :rows], strategies[1, :columns]
    assert (first.sum(), second.sum()) == pytest.approx((1, 1))
    assert (first @ payoffs).min() == pytest.approx((payoffs @ second).max(), abs=1e-4)


@pytest.mark.parametrize(
    ("variants", "size"),
    [
        ((), 3),
        ((), 4),
        (("open",), 3),
        (("expert",), 3),
        (("speed",), 4),
        (("expert", "open"), 3),
        (("expert", "speed"), 4),
    ],
)
def test_no_reply_gets_more_out_of_the_solvers_strategy_than_the_games_value(variants, size):
    for seed in range(2 if size == 4 else 12):
        match = endgame(variants, size, seed)
        while match.waiting:
            value = brute_force(match)
            for seat in match.waiting:
                solution = solve(match.view(seat), 1, match.hands[seat] + match.view().face_up[seat])
                assert solution.strategy @ solution.payoffs == pytest.approx(WIN - value if seat else value, abs=1e-3)
                assert solution.charges.sum(axis=(1, 2)) == pytest.approx(solution.own)
                if len(match.waiting) == 2:
                    payoffs = np.array(matrix(match))
                    worst = (payoffs @ solution.strategy).max() if seat else (solution.strategy @ payoffs).min()
                    assert worst == pytest.approx(value, abs=1e-3)
            match = play(match, *(match.prompts[seat].options[-1] for seat in match.waiting))


def test_it_mixes_where_a_fixed_card_could_be_answered():
    assert any(solve(endgame((), 3, seed).view(0), 1).strategy.max() < 0.9 for seed in range(12))


@pytest.mark.parametrize("effort", [0.001, 1])
def test_master_takes_the_dearer_row_that_wins_the_match(effort):
    """The cheapest row leaves Bo a safe place. After the 70, his 71 is the sixth card of the row that ends in 64."""
    rows = [[90], [60, 61, 62, 63, 64], [70], [99]]
    match = turn(dealt(rows=rows, hands=[[2], [71], [91]], piles=[[], [], [88, 77]]), 2, 71, 91)
    assert load_bot(f"master@{effort}").choose(match.view(0), Random(0)) == Row(0, 2)
    assert solve(match.view(0), effort).wins == [False, False, True, False]


def test_a_match_to_a_target_is_ended_only_by_whoever_then_wins_it():
    """With the 70 gone, Bo's 71 takes him past the target."""
    rows, hands = [[90], [60, 61, 62, 63, 64], [70], [99]], [[2], [71], [91]]
    for piles, row in (([[], [55, 11], [88]], 2), ([[88, 33], [55, 11], []], 0)):
        match = turn(dealt(rows=rows, hands=hands, piles=piles, target=19), 2, 71, 91)
        assert (solve(match.view(0), 1).strategy[2] == 1) == (row == 2)


def test_it_leaves_alone_what_is_hidden_or_has_no_end_in_sight():
    rows, hands = [[1], [2], [3], [4]], [[5, 6], [7, 8]]
    assert solve(dealt("logic", rows=rows, hands=hands).view(0), 1)
    for variants in ((), ("tactical",), ("logic", "hand")):
        assert solve(dealt(*variants, rows=rows, hands=hands).view(0), 1) is None


def test_a_face_down_card_makes_no_difference():
    match = endgame((), 3, 0)
    strategies = {tuple(solve(play(match, Play(1, [card])).view(0), 1).strategy) for card in match.hands[1]}
    assert strategies == {tuple(solve(match.view(0), 1).strategy)}


def can_force_win(match, seat):
    if match.finished:
        return seat in match.winners
    mover = seat if seat in match.waiting else match.waiting[0]
    outcomes = (can_force_win(play(match, move), seat) for move in match.prompts[mover].options)
    return any(outcomes) if mover == seat else all(outcomes)


@pytest.mark.parametrize(("players", "size"), [(2, 3), (3, 2), (4, 2)])
def test_a_move_is_said_to_win_only_if_it_does_whatever_the_others_do(players, size):
    claims = set()
    for seed in range(60):
        rng, deck = Random(seed), list(Rules(variants=["logic"]).deck(players))
        rng.shuffle(deck)
        rows = [sorted(deck.pop() for _ in range(rng.randint(2, 4))) for _ in range(4)]
        match = dealt("logic", rows=rows, hands=[[deck.pop() for _ in range(size)] for _ in range(players)])
        while match.waiting:
            prompt = match.prompts[seat := match.waiting[0]]
            if not match.view().chosen and (solution := solve(match.view(seat), 1)):
                assert solution.wins == [can_force_win(play(match, move), seat) for move in prompt.options]
                claims.update(solution.wins)
            match = play(match, rng.choice(prompt.options))
    assert claims == {False, True}


@pytest.mark.parametrize(
    "rules", [Rules(variants=["hand", *more]) for more in ((), ("expert",), ("logic",))], ids=rules_name
)
def test_in_hand_a_move_that_is_said_to_win_does_so_whatever_the_hidden_cards(rules):
    def wins(match, seat):
        own = match.prompts[seat].options if match.waiting == (seat,) else ()
        return seat in match.winners or any(wins(play(match, move), seat) for move in own)

    found = 0
    for seed in range(6):
        rng = Random(seed)
        states = [shuffled(start(*rules.variants), seed)]
        while states[-1].waiting:
            states.append(play(states[-1], rng.choice(states[-1].prompts[states[-1].waiting[0]].options)))
        for match in states[-5:-1]:
            view = match.view(seat := match.waiting[0])
            for move in list(winning_moves(view))[:3]:
                found += 1
                assert wins(play(match, move), seat)
                assert wins(play(sample_match(view, Random(seed + 1)), move), seat)
    assert found
