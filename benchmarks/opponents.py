"""A learner's steps a second against compiled opponents, and in a loop over `Match`: `python -m benchmarks.opponents`.

The loop does less for the learner than the environment does, since it builds no observation.
"""

import time
from collections.abc import Callable
from random import Random

from take6 import Match, Rules, load_bot
from take6.rl import take6_v0

PLAYERS, SIZE, SECONDS, RUNS = 4, 256, 0.5, 5


def batched(opponent: str) -> Callable[[], int]:
    env = take6_v0.batched_env(players=PLAYERS, size=SIZE, seed=0, opponents=opponent)
    step = env.reset()

    def some_steps() -> int:
        nonlocal step
        step = env.step(step.action_masks.argmax(1))
        return SIZE

    return some_steps


def looped(opponent: str) -> Callable[[], int]:
    bot, rng, start = load_bot(opponent), Random(0), Match.start(Rules(), [""] * PLAYERS)

    def some_steps() -> int:
        (match, _), steps = start.deal(start.shuffle(rng)), 0
        while match.waiting:
            view = match.view(match.waiting[0])
            steps += view.seat == 0
            match, _ = match.play(bot.choose(view, rng) if view.seat else view.prompt.options[0])
        return steps

    return some_steps


def rate(some_steps: Callable[[], int]) -> float:
    steps, began = 0, time.process_time()
    while (seconds := time.process_time() - began) < SECONDS:
        steps += some_steps()
    return steps / seconds


def main() -> None:
    print("| opponents | batched | a loop over `Match` | ratio |\n| --- | --- | --- | --- |")
    for opponent in ("random", "hard", "master@0"):
        ways = batched(opponent), looped(opponent)
        runs = [[rate(way) for way in ways] for _ in range(RUNS)]
        fast, slow = map(max, zip(*runs, strict=True))
        print(f"| `{opponent}` | {fast:,.0f} | {slow:,.0f} | {fast / slow:.0f} |")


if __name__ == "__main__":
    main()
