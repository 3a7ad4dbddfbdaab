"""Bots in processes of their own. A time limit is short only where the bot never answers."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from take6 import ArenaError, load_record, run_arena
from take6.arena.entrants import enter
from take6.arena.errors import BotError
from take6.arena.playing import Plan, Table, play_batch
from take6.arena.runners import isolated, open_runner, pool, runner
from tests.arena.bots import First, named
from tests.arena.folders import python_program, write
from tests.arena.stalling import has_ended, wait_for
from tests.rules.helpers import dealt


def play(bot, **options):
    return run_arena([bot, "random"], **{"deals": 2, "workers": 1, "move_seconds": 600, **options})


@pytest.mark.parametrize(
    ("bot", "seconds", "message"),
    [
        ("Crashing", 600, "exited with status 9"),
        ("Flooding", 600, "printed more than 1,000,000 characters for a move"),
        ("Raising", 600, "raised KeyError: '[/bold] lost'"),
        ("Looping", 2, "took more than 2 s for a move"),
    ],
)
def test_a_fault_costs_one_move_and_the_bot_plays_on(bot, seconds, message, tmp_path, capsys):
    faulty, sound = play(named(bot), move_seconds=seconds, records=tmp_path).bots
    assert (faulty.faults, faulty.first_fault.message, sound.faults) == (2, message, 0)
    assert [sum(move.auto for move in load_record(file).deals[0].moves) for file in tmp_path.iterdir()] == [1, 1]
    assert faulty.bullheads == play(named("Raising"), move_seconds=None).bots[0].bullheads
    assert len(capsys.readouterr().err) < 25_000


def test_a_crash_stops_no_arena_on_several_workers_either():
    assert play(named("Crashing"), deals=4, workers=2, move_seconds=None).bots[0].faults == 4


@pytest.mark.parametrize("variants", [[], ["tournament", "speed"], ["hand", "expert"]], ids=str)
def test_a_process_of_its_own_changes_no_move(variants):
    bots = [named("Guessing"), named("Counting"), named("Guessing")]
    options = {"deals": 6, "variants": variants, "workers": 1}
    assert run_arena(bots, move_seconds=600, **options) == run_arena(bots, **options)


def test_its_process_holds_no_match():
    assert play(named("Prying"), move_seconds=None).bots[0].faults
    assert not play(named("Prying")).bots[0].faults


def test_a_bot_that_always_fails_is_started_only_three_times_for_a_rotation(tmp_path):
    bot = python_program(tmp_path, f"open({str(tmp_path / 'asked')!r}, 'a').write('.'); sys.exit(1)")
    assert play(bot, deals=4).bots[0].faults >= 40
    assert (tmp_path / "asked").read_text() == "." * 6


@pytest.mark.parametrize(
    ("code", "message"),
    [("import os; os._exit(4)", "it exited with status 4"), ("while True: pass", "it took more than 0.5 s")],
)
def test_a_file_that_exits_or_loops_as_it_loads_is_named(code, message, tmp_path, monkeypatch):
    monkeypatch.setattr(isolated, "SECONDS_TO_LOAD", 0.5 if "while" in code else 600)
    write(tmp_path, {"bot.py": code})
    with pytest.raises(ArenaError, match=f"bot.py:Bot can't be loaded: {message}"):
        play(f"{tmp_path / 'bot.py'}:Bot", move_seconds=0.1)


def test_what_a_bot_has_started_ends_with_it(tmp_path):
    start = "import subprocess; child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(300)'])"
    note = f"print(child.pid, file=open({str(tmp_path / 'pids')!r}, 'a'))"
    play(python_program(tmp_path, f"{start}; {note}; print('wrong')"))
    pids = list(map(int, (tmp_path / "pids").read_text().split()))
    assert pids
    wait_for(lambda: all(map(has_ended, pids)))


@pytest.mark.parametrize(("then", "message"), [("os._exit(3)", "status 3"), ("time.sleep(300)", "more than 0.01 s")])
def test_a_child_that_keeps_the_pipes_open_hides_no_fault(then, message, tmp_path):
    command = "[sys.executable, '-c', 'import sys; sys.stdin.read()']"
    body = f"import subprocess, time; subprocess.Popen({command}, start_new_session=True); {then}"
    asked = open_runner(enter(python_program(tmp_path, body), 1), seconds=0.01 if "sleep" in then else None)
    with closing(asked), pytest.raises(BotError, match=message):
        asked.ask(dealt(rows=[[10], [20], [30], [40]], hands=[[1, 2], [4, 5]]).view(0))


def test_a_stray_line_is_never_charged_to_the_next_rotation(tmp_path):
    stray = "request['view']['hand'][1:] or request['view']['prompt']['kind'] == 'row' or print('bye')"
    bot = python_program(tmp_path, f"print(json.dumps(request['options'][0])); {stray}")
    assert play(bot, deals=8) == play(bot, deals=8, workers=2)


def test_stopping_a_run_from_another_thread_ends_a_bot_that_hangs(tmp_path):
    bot = python_program(tmp_path, f"open({str(tmp_path / 'asked')!r}, 'w'); import time; time.sleep(300)")
    plan = Plan((enter(bot, 1), enter("random", 1)), (), 0, recorded=False, isolated=True, move_seconds=None)
    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(play_batch, plan, [Table(0, 0, (0, 1))] * 2)
        wait_for((tmp_path / "asked").exists)
        pool.close(plan.run)
        with pytest.raises(ArenaError, match="has been stopped"):
            playing.result(timeout=120)


def test_a_bot_that_thinks_for_long_is_named_once_and_waited_for(monkeypatch, caplog):
    class Slow(First):
        def choose(self, view, rng):
            wait_for(lambda: caplog.messages)
            return super().choose(view, rng)

    monkeypatch.setattr(runner, "SLOW_SECONDS", 0.2)
    assert play(Slow, move_seconds=None).bots[0].faults == 0
    assert set(caplog.messages) == {"Slow has been thinking for 0.2 seconds. --move-seconds limits a move."}


def test_no_thread_outlives_a_run():
    before = set(threading.enumerate())
    play(named("First"))
    wait_for(lambda: set(threading.enumerate()) <= before)
