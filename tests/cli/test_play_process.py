"""What needs real processes: a signal, and the compiling in the background."""

import signal
import subprocess
import sys

import pytest

from take6 import analysis, load_record
from take6.cli import warming


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process")
def test_ctrl_c_at_the_prompt_keeps_the_match(tmp_path):
    command = [sys.executable, "-m", "take6", "play", "master", "--save", "match.json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, cwd=tmp_path, text=True, preexec_fn=hear_ctrl_c, **pipes) as process:
        next(line for line in process.stdout if line.startswith("Play a card"))
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, "")
    assert load_record(tmp_path / "match.json").waiting == (0, 1)


def test_a_part_is_ready_once_the_other_process_has_compiled_it(monkeypatch):
    prepared = []
    monkeypatch.setattr(analysis, "prepare", lambda: prepared.append(True))
    monkeypatch.setattr(warming, "_SCRIPT", "import sys, time; print(sys.argv[1], flush=True); time.sleep(600)")
    with warming.Warming() as background:
        background.wait("take6.analysis")
        assert [background.load("take6.analysis"), background.load("take6.analysis")] == [True, True]
        assert not background.load("take6.bots.learned")
    assert prepared == [True]


def test_a_failure_in_the_background_holds_nobody_up(monkeypatch):
    monkeypatch.setattr(warming, "_SCRIPT", "raise MemoryError")
    with warming.Warming() as background:
        background.wait("take6.analysis")
        assert not background.load("take6.analysis")
