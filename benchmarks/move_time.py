"""Times `master`'s moves at full effort on one core, in every rule set, at small and full tables."""

import statistics
import time
from collections.abc import Iterator
from random import Random

from take6 import Match, Rules, View
from take6.ai import precompile
from take6.bots import built_in

MOVES_A_TABLE = 4


def choices_in_a_deal(rules: Rules, players: int, rng: Random) -> Iterator[View]:
    match = Match.start(rules, [f"Player {seat}" for seat in range(players)])
    match, _ = match.deal(match.shuffle(rng))
    while match.waiting:
        view = match.view(match.waiting[0])
        if view.prompt and len(view.prompt.choices) > view.prompt.least:
            yield view
        match, _ = match.play(built_in("hard").choose(view, rng))


def main() -> None:
    precompile.load("search")
    rng, master, timed = Random(6), built_in("master"), []
    for rules in Rules.every():
        for players in sorted({2, 4, rules.player_counts[-1]}):
            for view in rng.sample(list(choices_in_a_deal(rules, players, rng)), MOVES_A_TABLE):
                began = time.process_time()
                master.choose(view, rng)
                timed.append((time.process_time() - began, "+".join(rules.variants) or "base", players))
    median, (most, variants, players) = statistics.median(seconds for seconds, _, _ in timed), max(timed)
    print(f"{len(timed)} moves: {median:.2f} s at the median, {most:.2f} s at most ({variants}, {players} players)")


if __name__ == "__main__":
    main()
