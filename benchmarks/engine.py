"""The engine's speed beside an earlier commit's, in one run: `python benchmarks/engine.py`.

Each engine plays random deals in a process of its own, by `view`, a random option and `play`, and they take turns.
"""

import argparse
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]
FIRST_RELEASE = "9c0ee45"
GAMES = [("base", 4), ("base", 10), ("expert", 4), ("logic", 4), ("open", 4), ("speed", 4), ("hand", 4)]
LOOP = """
import sys, time
from random import Random
from take6 import Match, Rules

variant, players, seconds = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
rules, rng, deals, start = Rules(variants={variant} - {"base"}), Random(0), 0, time.process_time()
while time.process_time() - start < seconds:
    match = Match.start(rules, ["player"] * players)
    match, _ = match.deal(match.shuffle(rng))
    while match.waiting:
        view = match.view(match.waiting[0])
        match, _ = match.play(rng.choice(view.prompt.options))
    deals += 1
print(deals / (time.process_time() - start))
"""


def deals_a_second(source: Path, variant: str, players: int) -> float:
    # -S leaves out the installed package, so the one in the folder is imported.
    command = [sys.executable, "-S", "-c", LOOP, variant, str(players), "1"]
    return float(subprocess.check_output(command, cwd=source))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=FIRST_RELEASE, metavar="COMMIT", help="by default the first release")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 101), metavar="1-100")
    arguments = parser.parse_args()
    archive = subprocess.run(
        ["git", "archive", "--format=zip", "--end-of-options", arguments.against, "src"], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        parser.error(f"git can't read the commit {arguments.against!r}. A shallow clone needs: git fetch --unshallow")
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive.stdout)).extractall(folder)
        print(f"| rules | players | {arguments.against} | this checkout | ratio |\n| --- | --- | --- | --- | --- |")
        for game in GAMES:
            rounds = [
                (deals_a_second(Path(folder, "src"), *game), deals_a_second(ROOT / "src", *game))
                for _ in range(arguments.rounds)
            ]
            before, now = map(median, zip(*rounds, strict=True))
            ratio = median(now / before for before, now in rounds)
            print(f"| {game[0]} | {game[1]} | {before:,.0f} | {now:,.0f} | {ratio:.1f} |", flush=True)


if __name__ == "__main__":
    main()
