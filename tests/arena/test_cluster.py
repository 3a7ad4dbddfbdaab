import os
import shutil
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from take6 import ArenaError, run_arena, run_league
from take6.arena import cluster
from tests.arena.bots import named
from tests.arena.folders import old_and_new
from tests.arena.stalling import stall_at, stalled_processes


def local_cluster(workers, folder):
    from distributed import LocalCluster

    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=folder,
    )


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed_in_the_middle(tmp_path, monkeypatch):
    expected = stall_at(21, tmp_path, monkeypatch, deals=60)
    with ThreadPoolExecutor(1) as thread, local_cluster(2, tmp_path) as dask:
        options = {"deals": 60, "scheduler": dask.scheduler_address, "records": tmp_path / "records"}
        running = thread.submit(run_arena, [named("Stalling"), "random"], **options)
        _, victim = stalled_processes(tmp_path)
        assert victim in [nanny.pid for nanny in dask.workers.values()]
        assert not running.done()
        os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
        result = running.result(timeout=120)
    assert [replace(bot, name="") for bot in result.bots] == [replace(bot, name="") for bot in expected.bots]
    assert result.deals == len(list((tmp_path / "records").iterdir())) == 60


def test_a_league_is_the_same_on_a_cluster_that_lacks_the_bots_folders(tmp_path):
    bots = [*old_and_new(tmp_path / "bots"), "random", named("Raising")]
    expected = run_league(bots, deals=12, players=3, workers=1, move_seconds=None)

    with local_cluster(1, tmp_path) as dask, pytest.MonkeyPatch.context() as patch:
        submit = cluster.Cluster.submit
        patch.setattr(
            cluster.Cluster,
            "submit",
            lambda *all_: shutil.rmtree(tmp_path / "bots", ignore_errors=True) or submit(*all_),
        )
        assert run_league(bots, deals=12, players=3, scheduler=dask.scheduler_address, move_seconds=60) == expected
    assert [bot.status for bot in expected.bots] == ["ranked"] * 3 + ["withdrawn"]


def test_a_cluster_without_workers_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_FOR_A_WORKER", 0.01)
    with local_cluster(0, tmp_path) as dask, pytest.raises(ArenaError, match="has no workers"):
        run_arena(["random", "random"], deals=2, scheduler=dask.scheduler_address)


def test_an_address_without_a_scheduler_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 0.1)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with pytest.raises(ArenaError, match=r"No Dask scheduler answers at 127\.0\.0\.1"):
            run_arena(["random", "random"], deals=2, scheduler=f"127.0.0.1:{unanswered.getsockname()[1]}")


def test_without_dask_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ArenaError, match=r'pip install "\.\[cluster\]"'):
        run_arena(["random", "random"], deals=2, scheduler="127.0.0.1:0")
