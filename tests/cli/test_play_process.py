"""What needs a real process: a signal."""

import signal
import subprocess
import sys

import pytest

from take6 import load_record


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
