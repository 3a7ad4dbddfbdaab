import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from take6.ai import precompile
from take6.ai.precompile import BackgroundCompiler
from tests.serving import TIMEOUT, eventually


def test_the_requested_kernel_comes_first_and_is_reported_once_it_is_cached(monkeypatch):
    monkeypatch.setattr(precompile, "_CHILD", "import sys; print(sys.argv[1], flush=True); sys.stdin.read()")
    with closing(BackgroundCompiler()) as compiler:
        assert compiler.request("rollouts").result(TIMEOUT)
        assert not compiler.request("search").done()


def test_a_failure_in_the_background_holds_nobody_up(monkeypatch):
    monkeypatch.setattr(precompile, "_CHILD", "raise MemoryError")
    with closing(BackgroundCompiler()) as compiler:
        assert [compiler.request(kernel).result(TIMEOUT) for kernel in precompile.KERNELS] == [False, False]
        assert compiler.last_output == "MemoryError"


@pytest.mark.skipif(sys.platform == "win32", reason="There it ends only when it is done")
def test_the_background_process_ends_when_its_parent_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    program = "from take6.ai.precompile import *; BackgroundCompiler().request('search'); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        (child,) = psutil.Process(parent.pid).children()
        parent.kill()
    eventually(
        lambda: (
            child.pid not in [each.pid for each in psutil.process_iter(["status"]) if each.info["status"] != "zombie"]
        )
    )
    assert not list(tmp_path.rglob("*.nbc"))
