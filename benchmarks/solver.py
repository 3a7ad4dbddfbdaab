"""How far the solver reaches within a move's budget, and how long it takes: `python benchmarks/solver.py`."""

from random import Random
from statistics import median
from time import process_time

from take6 import Match, Rules, load_bot
from take6.ai.solver.solution import solve

DEALS = 100
GAMES = [("tactical",), ("tactical", "open"), ("tactical", "expert"), ("tactical", "speed")]


def main() -> None:
    print("| two players | cards each | solved | median | longest | median moves tried |\n" + "| --- " * 6 + "|")
    rng, bot = Random(0), load_bot("medium")
    for variants in GAMES:
        runs: dict[int, list[tuple[float, int]]] = {4: [], 5: []}
        for _ in range(DEALS):
            match = Match.start(Rules(variants=variants), ["", ""])
            match, _ = match.deal(match.shuffle(rng))
            while match.waiting:
                view = match.view(match.waiting[0])
                if len(view.hand) in runs and len(set(view.hand_sizes)) == 1 and not (view.chosen or any(view.face_up)):
                    started, solution = process_time(), solve(view, 1)
                    runs[len(view.hand)].append((process_time() - started, solution.moves_tried if solution else 0))
                match, _ = match.play(bot.choose(view, rng))
        for cards, results in runs.items():
            # The first may have waited for the compiler.
            seconds, tried = [took for took, _ in results[1:]], [moves for _, moves in results if moves]
            if tried:
                figures = (
                    f"{len(tried) / DEALS:.0%} | {median(seconds):.3f} s | {max(seconds):.3f} s | {median(tried):,.0f}"
                )
                print(f"| {' + '.join(variants)} | {cards} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
