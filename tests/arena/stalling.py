"""Holds a worker still in the middle of an arena, so that a test can act at a known point."""

import json
import time

import psutil

from take6 import run_arena
from tests.arena.bots import named


def stall_at(match, folder, monkeypatch, *, deals):
    """Gives the result that `Stalling` and `random` are to reach, and makes it stall in that match."""
    expected = run_arena([named("First"), "random"], deals=deals, workers=1, records=folder / "expected")
    record = json.loads((folder / "expected" / f"match-{match:06}.json").read_text())
    (folder / "hand").write_text(str(record["deals"][0]["hands"][record["players"].index(named("First"))]))
    monkeypatch.setenv("STALLING_FOLDER", str(folder))
    return expected


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


def stalled_processes(folder):
    """The bot's process, and its parent."""
    wait_for((folder / "stalled").exists)
    return tuple(map(int, (folder / "stalled").read_text().split()))


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
