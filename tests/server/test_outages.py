"""A real full disk and a real lost database, under the real server."""

import sys
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from tests.forked import ForkedServer
from tests.server.helpers import gather, start
from tests.serving import Client, Server, eventually


def refused_and_then_resumed(server, break_it, mend_it):
    with ExitStack() as stack:
        ann, bo = start(*gather(lambda: stack.enter_context(Client(server)), ["Ann", "Bo"], timer=300))
        bo.answer()
        before = ann.wait_until(lambda client: client.waiting["done"] == [1] and dict(client.state))
        break_it()
        try:
            ann.answer()
            assert (ann.catch_up().refusals, ann.state) == (["not_stored"], before)
            assert stack.enter_context(Client(server)).open("Cy").refusals == ["not_stored"]
        finally:
            mend_it()
        # Time spent unable to move is given back.
        ann.wait_until(lambda client: client.waiting is not before["waiting"])
        assert ann.waiting["done"] == [1]
        bo.do("stand_in", seat=1)
        assert ann.play_out()
        assert "Traceback" not in server.output


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files")
def test_a_full_disk_refuses_moves_and_play_resumes(tmp_path):
    def limit_files(size):
        psutil.Process(server.pid).rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    with ForkedServer(tmp_path) as server:
        store = Path(f"{server.database}-wal")
        refused_and_then_resumed(
            server, lambda: limit_files(store.stat().st_size), lambda: limit_files(psutil.RLIM_INFINITY)
        )
        assert "ERROR The database can't be written" in server.output


def test_a_lost_database_refuses_moves_and_play_resumes(tmp_path, postgres):
    def stop():
        postgres.stop("immediate")
        eventually(lambda: server.metric("take6_database_up") == 0)

    with ForkedServer(tmp_path, "--database", postgres.fresh_database()) as server:
        refused_and_then_resumed(server, stop, postgres.start)
        eventually(lambda: "The database is back" in server.output)


def test_a_stop_closes_sockets_in_good_order_and_leaves_all_data_in_one_file(tmp_path):
    with Server(tmp_path, "--log-level=info") as server, Client(server) as ann:
        ann.open("Ann").do("add_bot", level="hard").do("start").wait_until(lambda client: client.waiting["done"])
        workers = psutil.Process(server.pid).children()
        server.stop()
        assert eventually(lambda: ann.socket.close_code) == 1012
        assert server.output.splitlines()[-1].endswith("INFO Stopped, with every move stored")
        assert workers
        eventually(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in workers))
    assert [path.name for path in tmp_path.glob("take6.*") if path.stat().st_size] == ["take6.sqlite3"]
