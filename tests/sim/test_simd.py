"""Deals side by side against the engine, turn for turn."""

import os
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from llvmlite.binding import get_host_cpu_features

from take6 import Match, Play, Position, Row, Rules, bullheads, simulate
from take6.bots import built_in
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.compiling import compiled
from take6.sim.playouts import start_of
from take6.sim.simd.memory import OPTION, PLAYS, ROWS, SCORES, new_memory
from take6.sim.simd.playing import deal_simd, play_turn, set_up, turns_left
from take6.sim.simd.turns import A_BULLHEAD, EMPTY_ROW
from take6.sim.simd.vectors import LANES
from tests.rules.helpers import NAMES, deal, dealt, play, playthrough, some, table_name, turn

TABLES = [(Rules(variants=variants), players) for variants in ([], ["tactical"]) for players in range(2, 11)]
TURNS = 10


@compiled
def _play_and_photograph(deals, viewer, trying, memory, photographs):
    deal = deals[0]
    deal_simd(memory, deal, viewer, set_up(memory, deal, viewer), trying)
    for step in range(turns_left(deal) + 2):
        if step:
            play_turn(memory, step - 1, deal.players, 0, deal.players)
        for place in range(photographs.shape[1]):
            photographs[step, place] = memory[place]
    return turns_left(deal)


def lanes_of(start, options=None):
    """By lane, the board's lines: as dealt, after the rest of a revealed turn, and after each further turn."""
    assert start.simd
    memory, photographs = new_memory(), np.zeros((TURNS + 2, (OPTION + 1) * LANES), np.uint8)
    memory[OPTION * LANES : (OPTION + 1) * LANES] = np.arange(LANES) % (options or 1)
    turns = _play_and_photograph(start.deals, start.viewer, bool(options), memory, photographs)
    return photographs[: turns + 2].reshape(turns + 2, -1, LANES).transpose(2, 0, 1)


def hands_in(lane, players):
    """By seat, in the order of play."""
    plays = lane[0, PLAYS + MOST_PLAYERS : PLAYS + (len(lane) - 1) * MOST_PLAYERS]
    return plays.reshape(-1, MOST_PLAYERS).T[:players].tolist()


def standing(lines, players):
    rows = lines[ROWS : ROWS + 12].reshape(4, 3).tolist()
    rows = [(end, length, (key - EMPTY_ROW) // A_BULLHEAD) for end, length, key in rows]
    return rows, tuple(lines[SCORES : SCORES + players].tolist())


def choose_rows(match):
    while match.waiting and match.prompts[match.waiting[0]].kind == "row":
        match = play(match, built_in("random").choose(match.view(match.waiting[0]), Random(0)))
    return match


def assert_engine_agrees(match, lane):
    players = len(match.players)
    turns = zip(*hands_in(lane, players), strict=True)
    for lines, cards in zip(lane[1:], [None, *turns], strict=True):
        match = choose_rows(play(match, *(Play(seat, [cards[seat]]) for seat in match.waiting)) if cards else match)
        rows = [(row[-1], len(row), bullheads(*row)) for row in match.rows]
        assert standing(lines, players) == (rows, tuple(bullheads(*pile) for pile in match.piles))
    assert not match.waiting


@pytest.mark.parametrize("table", TABLES, ids=table_name)
def test_new_deals_run_as_in_the_engine(table):
    rules, players = table
    start = start_of(rules, players)
    start.deals["rng"] = players
    # Between them the tables cover every lane.
    for lane in lanes_of(start)[players - 2 :: 9]:
        rows = [[end] for end, _, _ in standing(lane[0], players)[0]]
        position = Position(rows, hands_in(lane, players))
        assert_engine_agrees(deal(Match.start(rules, NAMES[:players]), position), lane)


@pytest.mark.parametrize("table", [*TABLES[::2], (Rules(variants=["tournament"]), 3)], ids=table_name)
def test_a_match_goes_on_from_any_position_as_in_the_engine(table):
    for seed, match in enumerate(some([state for state in playthrough(*table) if state.rows], 6)):
        assert_engine_agrees(match, lanes_of(start_of(match))[seed])


def test_the_dearest_rows_and_the_widest_gap_are_told_apart():
    match = dealt(rows=[[11, 22, 33, 44, 55], [66, 77, 88, 99, 100], [1], [50, 60]], hands=[[2, 104, 3], [103, 56, 4]])
    for lane in lanes_of(start_of(match)):
        assert_engine_agrees(match, lane)


def test_a_view_keeps_its_own_cards_and_deals_the_others_from_the_unseen():
    match = play(dealt(rows=[[10], [20], [30], [40]], hands=[[1, 2, 3], [4, 5, 6], [7, 8, 9]]), Play(1, [5]))
    others = set()
    for lane in lanes_of(start_of(match.view(1))):
        left, own, right = hands_in(lane, 3)
        assert own in ([5, 4, 6], [5, 6, 4])
        assert len({*left, *right}) == 6
        others.update(left, right)
    assert len(others) > 85
    assert others <= set(match.view(1).unseen)


def test_each_lane_tries_its_own_card():
    match = dealt(rows=[[10], [20], [30], [40]], hands=[[1, 21, 41], [4, 5, 6]])
    firsts = [hands_in(lane, 2)[0][0] for lane in lanes_of(start_of(match.view(0)), options=3)]
    assert firsts == [(1, 21, 41)[lane % 3] for lane in range(LANES)]


def test_each_lane_tries_its_own_row():
    match = turn(dealt(rows=[[10], [20, 22], [30], [55]], hands=[[2, 21, 41], [1, 5, 60], [23, 24, 25]]), 2, 1, 23)
    start = start_of(match)._replace(viewer=1)
    for number, lane in enumerate(lanes_of(start, options=4)):
        assert_engine_agrees(play(match, Row(1, number % 4)), lane)


@pytest.mark.parametrize("features", ["", "+avx2"])
def test_a_cpu_with_narrower_vectors_gives_the_same_result(features):
    if features and not get_host_cpu_features().get("avx2"):
        pytest.skip("This CPU has no AVX2")
    call = "simulate(Rules(), players=7, playouts=1000, seed=1)"
    command = [sys.executable, "-c", f"from take6 import *; print({call})"]
    narrower = {**os.environ, "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features}
    printed = subprocess.run(command, env=narrower, capture_output=True, text=True, check=True).stdout
    assert printed.strip() == str(simulate(Rules(), players=7, playouts=1000, seed=1))
