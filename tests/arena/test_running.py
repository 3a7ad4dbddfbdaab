import itertools
from dataclasses import replace

import pytest

from take6 import ArenaError, Rules, RulesError, load_record, parse_record, run_arena
from take6.arena import executors
from take6.arena.playing import Batch
from tests.arena.bots import Counting, Crashing, First, named

THREE = ["easy", "random", "random@0"]


def play(bots, **options):
    return run_arena(bots, **{"deals": 4, "workers": 1, **options})


def matches(folder):
    return [load_record(file) for file in sorted(folder.iterdir())]


def test_each_bot_plays_each_hand_of_a_deal(tmp_path):
    assert play(THREE, deals=4, records=tmp_path).deals == 6
    played = matches(tmp_path)
    positions = [match.deals[0].position for match in played]
    assert positions == [positions[0]] * 3 + [positions[3]] * 3
    assert positions[0] != positions[3]
    assert [match.players.index("easy") for match in played] == [0, 1, 2, 0, 1, 2]


@pytest.mark.parametrize(("variant", "count"), [("tactical", 9), ("logic", 9), ("tournament", 3), ("hand", 9)])
def test_the_figures_are_those_of_the_records(variant, count, tmp_path):
    result = play(THREE, deals=7, variants=[variant], records=tmp_path)
    played = matches(tmp_path)
    assert (len(played), sum(len(match.deals) for match in played), result.deals) == (count, 9, 9)
    assert [match.players.index("easy") for match in played[:3]] == [0, 1, 2]
    everyone = sum(sum(match.totals) for match in played)
    for bot in result.bots:
        seats = [(match, match.players.index(bot.name)) for match in played]
        own = sum(match.totals[seat] for match, seat in seats)
        assert bot.bullheads == pytest.approx(own / 9)
        assert bot.edge == pytest.approx(1 - own / ((everyone - own) / 2))
        assert bot.wins == pytest.approx(sum((seat in m.winners) / len(m.winners) for m, seat in seats) / count)


@pytest.mark.parametrize("rules", Rules.every(), ids=lambda rules: "-".join(rules.variants) or "base")
def test_every_rule_set_is_played(rules):
    result = play(["random", "easy"], deals=1, variants=rules.variants)
    assert result.deals == 2
    assert sum(bot.wins for bot in result.bots) == 1
    assert [(bot.faults, bot.ci95) for bot in result.bots] == [(0, None)] * 2


def test_the_seed_decides_the_result():
    assert play(THREE, seed=1) == play(THREE, seed=1) != play(THREE, seed=2)


def test_the_result_so_far_is_that_of_a_shorter_arena():
    seen = []
    result = play(THREE, deals=12, progress=seen.append)
    assert seen[-1] == result
    assert seen[1].deals < 12
    assert replace(seen[1], planned=seen[1].deals) == play(THREE, deals=seen[1].deals)


def test_processes_give_the_same_result_and_records_even_for_bots_that_remember(tmp_path):
    bots = [named("Counting"), named("Raising"), Counting, "random"]
    alone = play(bots, deals=40, records=tmp_path / "alone")
    assert play(bots, deals=40, workers=2, records=tmp_path / "shared") == alone
    assert matches(tmp_path / "shared") == matches(tmp_path / "alone")


def test_an_object_plays_in_this_process():
    bot = Counting()
    assert run_arena([bot, "random"], deals=4).bots[0].name == "Counting"
    assert bot.moves >= 40


def test_a_bot_that_cannot_be_pickled_is_refused_for_several_workers():
    class Local(First):
        pass

    with pytest.raises(ArenaError, match="can't be sent to the workers"):
        play([Local, "random"], workers=2)


def test_a_class_that_ends_its_worker_ends_the_arena_plainly():
    with pytest.raises(ArenaError, match="A worker process died"):
        play([Crashing, "random"], workers=2)


def test_only_a_few_small_batches_are_under_way_however_long_the_arena():
    class Instant:
        def __init__(self):
            self.submitted = []

        def workers(self):
            return 3

        def submit(self, rotations):
            self.submitted.append(rotations)
            return lambda: Batch(rotations, 0.0)

    executor = Instant()
    for counted, _ in enumerate(executors.batches_in_order(executor, itertools.count(), 50_000)):
        assert len(executor.submitted) - counted <= 3 * executors.BATCHES_AHEAD
    assert max(map(len, executor.submitted)) == executors.LARGEST_BATCH
    assert [rotation for batch in executor.submitted for rotation in batch] == list(range(50_000))


def test_a_bot_that_raises_is_named_with_a_record_and_replaced_for_that_move(tmp_path):
    sound, faulty = play(["random", named("Raising")], records=tmp_path).bots
    assert (sound.faults, sound.first_fault, faulty.faults) == (0, None, 4)
    fault = faulty.first_fault
    assert (fault.match, fault.seat, fault.message) == (1, 1, "raised KeyError: '[/bold] lost'")
    assert "bots.py" in fault.traceback
    view = parse_record(fault.record).view(fault.seat)
    assert (view.turn, view.prompt.kind) == (3, "play")
    assert [sum(move.auto for move in match.deals[0].moves) for match in matches(tmp_path)] == [1] * 4


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("Exiting", "raised SystemExit: 3"),
        ("Bluffing", "moved illegally: Seat 0 can't play 200: the hand holds "),
        ("Meddling", "moved illegally: Seat 0 can't move for seat 1"),
        ("Silent", "moved illegally: None is not a move"),
    ],
)
def test_the_arena_goes_on_after_any_fault(bot, message):
    result = play([named(bot), "random"])
    assert result.deals == 4
    assert result.bots[0].faults >= 40
    assert result.bots[0].first_fault.message.startswith(message)


@pytest.mark.parametrize(
    "options",
    [
        {"deals": 0},
        {"deals": 10**9 + 1},
        {"deals": 4.0},
        {"seed": -1},
        {"seed": 2**64},
        {"effort": float("inf")},
        {"move_seconds": 0},
        {"move_seconds": float("nan")},
        {"workers": 0},
        {"workers": 257},
        {"workers": None, "scheduler": ""},
        {"workers": 2, "scheduler": "tcp://127.0.0.1:0"},
    ],
    ids=str,
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(ArenaError, match=list(options)[-1].removeprefix("move_")):
        play(THREE, **options)


def test_an_impossible_table_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(RulesError, match="speed variant is for 2 to 7 players, not 8"):
        play(["random"] * 8, variants=["speed"], records=tmp_path / "records")
    with pytest.raises(ArenaError, match="list of names"):
        play("random")
    assert not any(tmp_path.iterdir())


def test_records_are_never_mixed_with_another_arenas(tmp_path):
    play(THREE, records=tmp_path)
    with pytest.raises(ArenaError, match="already holds"):
        play(THREE, records=tmp_path)
    with pytest.raises(ArenaError, match="can't be written"):
        play(THREE, records=tmp_path / "match-000001.json")
