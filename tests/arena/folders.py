"""Bots in folders, as a class hands them in."""

import shlex
import sys
from pathlib import Path

from scripts.tooling.environment import program

JAVASCRIPT = shlex.join(
    [str(program("deno", Path(sys.prefix))), "run", str(Path(__file__).parents[2] / "examples" / "timid.mjs")]
)
AT_ONCE = (
    "import policy\n\nclass Bot:\n    def choose(self, view, rng):\n        return view.prompt.options[policy.PLACE]\n"
)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def late(statement):
    """A bot that runs the statement at each move, which has to give it `policy`."""
    body = f"        {statement}\n        return view.prompt.options[policy.PLACE]\n"
    return f"class Bot:\n    def choose(self, view, rng):\n{body}"


def old_and_new(folder, bot=AT_ONCE, helper="policy.py"):
    """The same `bot.py` twice. The old one plays its lowest card, and the new one its highest."""
    for age, place in (("old", 0), ("new", -1)):
        write(folder / age, {"bot.py": bot, helper: f"PLACE = {place}\nclass Saved: place = {place}\n"})
    return [f"{folder / age / 'bot.py'}:Bot" for age in ("old", "new")]


def python_program(folder, body):
    """A `cmd:` bot that runs the body for each `request`."""
    write(folder, {"program.py": f"import json, os, sys\nfor request in map(json.loads, sys.stdin):\n    {body}\n"})
    return "cmd:" + shlex.join([sys.executable, "-u", str(folder / "program.py")])
