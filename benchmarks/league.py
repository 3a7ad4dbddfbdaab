"""How long a class's league takes: `python -m benchmarks.league`. Each bot is a file, and has a process of its own."""

import argparse
import tempfile
from pathlib import Path

from take6 import run_league

BOT = """
from take6 import bullheads

class Bot:
    def choose(self, view, rng):
        def cost(move):
            if move.kind == "play":
                return bullheads(*view.landings(move.picks[0])[0].takes)
            return bullheads(*view.rows[move.row])

        return min(view.prompt.options, key=lambda move: cost(move) + {noise} * rng.random())
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=30)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for number in range(arguments.bots):
            Path(folder, f"student_{number}.py").write_text(BOT.format(noise=1.25**number), encoding="utf-8")
        result = run_league([folder], deals=arguments.deals, workers=arguments.workers)
    first, last, faults = result.bots[0], result.bots[-1], sum(bot.faults for bot in result.bots)
    print(f"{len(result.bots)} bots, {result.deals:,} deals each: {result.seconds:.0f} s, with {faults} faults")
    for bot in (first, last):
        print(f"{bot.rank}: {bot.bullheads:.2f} ± {bot.ci95:.2f}, and could be {bot.best_rank} to {bot.worst_rank}")


if __name__ == "__main__":
    main()
