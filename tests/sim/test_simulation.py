"""`take6.simulate`."""

import tracemalloc
from random import Random
from threading import current_thread, main_thread
from threading import enumerate as all_threads

import numpy as np
import pytest

from take6 import Match, Play, Rules, RulesError, SimulationError, load_bot, simulate
from take6.bots import built_in
from take6.rl.take6_v0 import batched_env
from take6.rules import ruleset
from take6.rules.placing import Placing
from take6.sim import playouts
from take6.sim.playouts import start_of, tally_playouts
from tests.rules.helpers import (
    NAMES,
    dealt,
    finish_deal,
    play,
    playthrough,
    refused,
    rules_name,
    shuffled,
    some,
    start,
    turn,
)

ROWS = [[17, 20, 22, 25, 26], [38], [59], [81]]


@pytest.mark.parametrize(
    ("variants", "players", "bullheads"),
    [([], 2, 8.19), ([], 4, 12.13), ([], 10, 14.66), (["tactical"], 2, 7.73), (["tactical"], 4, 11.87)],
    ids=str,
)
@pytest.mark.parametrize(("simd", "playouts", "within"), [(True, 2_000_000, 0.015), (False, 20_000, 0.06)])
def test_random_play_takes_the_known_bullheads(variants, players, bullheads, simd, playouts, within):
    origin = start_of(Rules(variants=variants), players)._replace(simd=simd)
    scores, _, _ = tally_playouts(origin, playouts, Random(0), 1)
    assert sum(scores) / players / playouts == pytest.approx(bullheads, abs=within)


def engine_scores(match, playouts):
    rng, bot, scores = Random(0), built_in("random"), []
    for _ in range(playouts):
        state = match.deal(match.shuffle(rng))[0] if match.needs_deal else match
        while waiting := state.waiting:
            state = play(state, bot.choose(state.view(waiting[0]), rng))
        scores.append(state.deals[-1].scores)
    return np.array(scores)


def assert_alike(result, scores):
    """Each seat's mean, and the table's, is within four standard errors of the engine's."""
    scores = np.column_stack([scores, scores.sum(axis=1)])
    means, errors = [*result.bullheads, sum(result.bullheads)], scores.std(axis=0) / len(scores) ** 0.5
    assert (abs(scores.mean(axis=0) - means) <= 4 * errors).all(), (means, scores.mean(axis=0))


@pytest.mark.parametrize("variants", [["tactical", "open"], ["expert", "speed"], ["hand"], ["logic"]], ids=str)
def test_new_deals_score_as_with_the_engines_random_bot(variants):
    rules = Rules(variants=variants)
    result = simulate(rules, players=2, playouts=10_000, seed=0)
    assert_alike(result, engine_scores(Match.start(rules, NAMES[:2]), 80))


def exact_scores(match):
    """What the engine's `random` bot takes on average, over every way that the deal can go."""
    if not match.waiting:
        return np.array(match.deals[-1].scores)
    view = match.view(match.waiting[0])
    fits_nowhere = view.prompt.kind == "row" and len(view.prompt.choices) == 4
    moves = [built_in("random").choose(view, Random(0))] if fits_nowhere else view.prompt.options
    return np.mean([exact_scores(play(match, move)) for move in moves], axis=0)


# A pile this high ends a deal of the hand variant after one turn.
PILES = [range(60, 81), []]
ENDINGS = {
    "base": dealt(rows=ROWS, hands=[[1, 28, 40], [2, 27, 55]]),
    "face down": play(dealt(rows=ROWS, hands=[[1, 28, 40], [2, 27, 55]]), Play(0, [28])),
    "row": turn(dealt(rows=ROWS, hands=[[1, 28, 40], [2, 27, 55]]), 1, 2),
    "expert tie": dealt("expert", rows=ROWS, hands=[[32, 21, 99], [70, 16, 55]]),
    "open": play(dealt("open", rows=ROWS, hands=[[3, 28, 40], [2, 27, 55]]), Play(0, [28])),
    "speed": dealt("speed", rows=ROWS, hands=[[1, 28, 40, 41], [2, 27, 39, 55]]),
    "speed face down": play(dealt("speed", rows=ROWS, hands=[[1, 28, 40, 41], [2, 27, 39, 55]]), Play(0, [1, 28])),
    "hand": dealt("hand", rows=[[17, 20, 22], [38], [55, 59], [81]], hands=[[1, 28, 40], [2]], piles=PILES),
    "nearly full hand": play(
        dealt("hand", rows=ROWS, hands=[[27, *range(82, 95)], [2]], piles=PILES), Play(0, [82]), Play(0, [27])
    ),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_an_ending_scores_exactly_as_with_the_engines_random_bot(name):
    result = simulate(ENDINGS[name], playouts=100_000, seed=0)
    assert (abs(exact_scores(ENDINGS[name]) - result.bullheads) <= 2 * np.array(result.ci95) + 1e-9).all()


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_any_view_can_be_played_out_and_agrees_with_the_match_where_nothing_is_hidden(rules):
    for match in some(playthrough(rules, 2), 2):
        whole = simulate(match, playouts=300, seed=0)
        for view in map(match.view, (0, 1, None)):
            result = simulate(view, playouts=300, seed=1)
            assert sum(result.lowest) >= 1
            hidden = len(view.unseen) and (view.seat is None or len(view.unseen) > view.hand_sizes[1 - view.seat])
            if not hidden and set(view.chosen) <= {view.seat}:
                assert (
                    abs(np.subtract(whole.bullheads, result.bullheads)) <= 2 * np.add(whole.ci95, result.ci95)
                ).all()


@pytest.mark.parametrize("variants", [[], ["speed"]], ids=str)
@pytest.mark.parametrize("seat", [0, None])
def test_a_view_gives_nothing_hidden_away(variants, seat):
    one = play(dealt(*variants, rows=ROWS, hands=[[1, 28], [2, 27]]), Play(1, [2, 27][: 1 + len(variants)]))
    other = play(dealt(*variants, rows=ROWS, hands=[[1, 28], [90, 99]]), Play(1, [99, 90][: 1 + len(variants)]))
    assert simulate(one.view(seat), playouts=500, seed=0) == simulate(other.view(seat), playouts=500, seed=0)
    assert simulate(one, playouts=500, seed=0) != simulate(other, playouts=500, seed=0)


@pytest.mark.parametrize("seat", [0, 9, None])
def test_both_kernels_deal_a_view_afresh_alike(seat):
    origin = start_of(shuffled(start(players=10)).view(seat))
    simd, scalar = (tally_playouts(origin._replace(simd=way), 10_000, Random(0), 1) for way in (True, False))
    assert np.array(simd[0]) / 10_000 == pytest.approx(np.array(scalar[0]) / 10_000, abs=0.5)


@pytest.mark.parametrize("variants", [[], ["expert"]], ids=str)
@pytest.mark.parametrize("playouts", [1, 63, 65, 2000])
def test_exactly_so_many_playouts_count(variants, playouts):
    result = simulate(dealt(*variants, rows=ROWS, hands=[[27], [82], [83]]), playouts=playouts)
    assert (result.playouts, result.bullheads, result.lowest) == (playouts, (12, 0, 0), (0, 1, 1))
    assert all(ci95 is None if playouts == 1 else ci95 == 0 for ci95 in result.ci95)


@pytest.mark.parametrize("variants", [[], ["open"]], ids=str)
def test_the_interval_is_that_of_the_mean(variants):
    # Seat 0 takes 12 bullheads, or 1 if the 28 goes before the 27.
    result = simulate(dealt(*variants, rows=ROWS, hands=[[27, 82], [28, 83]]), playouts=10_000, seed=0)
    share = (result.bullheads[0] - 1) / 11
    assert result.ci95[0] == pytest.approx(1.96 * 11 * (share * (1 - share) / 9_999) ** 0.5)


@pytest.mark.parametrize(("variants", "playouts"), [([], 300_001), (["hand"], 3_100)], ids=str)
def test_a_seed_gives_the_same_result_on_any_number_of_threads(variants, playouts):
    def run(seed, threads):
        return simulate(Rules(variants=variants), players=3, playouts=playouts, seed=seed, threads=threads)

    assert run(5, 1) == run(5, 2) == run(5, 7) == run(5, None) != run(6, 1)


def test_memory_does_not_grow_with_the_playouts():
    simulate(Rules(), players=2, playouts=1)
    tracemalloc.start()
    simulate(Rules(), players=2, playouts=10_000_000, threads=2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 200_000


def test_an_interruption_stops_every_thread(monkeypatch):
    def interrupted(*_):
        if current_thread() is main_thread():
            raise KeyboardInterrupt

    monkeypatch.setattr(playouts, "tally_simd", interrupted)
    with pytest.raises(KeyboardInterrupt):
        simulate(Rules(), players=2, playouts=10**12, threads=3)
    assert not [thread for thread in all_threads() if thread.name.startswith("take6-playouts")]


NO_DEAL = "No deal is in play: begin one, or give the rules to play out new deals"


@pytest.mark.parametrize(
    ("origin", "options", "code", "message"),
    [
        ("base", {}, "not_a_start", "Playouts start from Rules, a Match or a View, not 'base'"),
        (Rules(), {}, "players_needed", "A new deal needs the number of 'players', not None"),
        (ENDINGS["base"], {"players": 2}, "players_given", "A Match has its players: leave out 'players'"),
        (start(), {}, "no_deal", NO_DEAL),
        (finish_deal(ENDINGS["base"]).view(0), {}, "no_deal", NO_DEAL),
        *(
            (
                ENDINGS["base"],
                {name: value},
                "out_of_range",
                f"'{name}' must be a whole number from {span}, not {value}",
            )
            for name, span, values in [
                ("playouts", "1 to 1,000,000,000,000", (0, 10**12 + 1, 1e6)),
                ("threads", "1 to 256", (0, 257, True)),
                ("seed", "0 to 18,446,744,073,709,551,615", (-1, 2**64)),
            ]
            for value in values
        ),
    ],
)
def test_what_cannot_be_played_out_is_refused(origin, options, code, message):
    with refused(SimulationError, code, message):
        simulate(origin, **options)


def test_the_rules_must_suit_the_players():
    with refused(RulesError, "player_count", "The speed variant is for 2 to 7 players, not 8"):
        simulate(Rules(variants=["speed"]), players=8)


def test_a_variant_that_no_kernel_plays_is_refused_and_not_taken_for_the_base_game(monkeypatch):
    class Highest(Placing):
        name = "highest"

    monkeypatch.setattr(ruleset, "PLACINGS", (*ruleset.PLACINGS, Highest()))
    monkeypatch.setattr(ruleset, "VARIANTS", (*ruleset.VARIANTS, "highest"))
    match = shuffled(start("highest"))
    for simulating in (
        lambda: simulate(match.rules, players=2),
        lambda: simulate(match),
        lambda: load_bot("montecarlo").choose(match.view(0), Random(0)),
        lambda: load_bot("master").choose(match.view(0), Random(0)),
        lambda: batched_env(match.rules, size=1),
    ):
        with refused(SimulationError, "unknown_variant", "The simulator can't play the highest variant"):
            simulating()
