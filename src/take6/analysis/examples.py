"""A typical way for the deal to go on after each of two moves, with the same made-up cards for the rivals."""

from random import Random
from typing import NamedTuple

from take6.analysis.lessons import Lesson
from take6.analysis.options import OptionValue
from take6.bots import built_in
from take6.rules import Match, Move, Took, View, bullheads
from take6.rules.sampling import sample_match

_MOST_MOVES = 1200
"""Over all the continuations that are tried, which is about half a second."""
_MOST_TRIES = 24


class Example(NamedTuple):
    start: Match
    continuations: tuple[list[Move], ...]


def typical_example(view: View, options: tuple[OptionValue, OptionValue], lesson: Lesson | None) -> Example:
    """`options` are the worse and the better. Of some tries, it is the one whose outcome is nearest to their values."""
    tries: list[tuple[float, int, Example]] = []
    moves = 0
    while moves < _MOST_MOVES and len(tries) < _MOST_TRIES:
        start = sample_match(view, Random(len(tries)))
        played = [_play_out(start, option, len(tries)) for option in options]
        example = Example(start, tuple(line for _, line in played))
        tries.append((_distance(start, [end for end, _ in played], options, lesson), len(tries), example))
        moves += sum(map(len, example.continuations)) * (4 if options[0].solved else 1)
    return min(tries)[2]


def _play_out(match: Match, option: OptionValue, seed: int) -> tuple[Match, list[Move]]:
    """Each seat draws from a generator of its own, so that the rivals first choose alike after either move."""
    # The least effort is enough to call the solver.
    bot = built_in("master", effort=1e-6 if option.solved else 0)
    rngs, moves = [Random(f"{seed} {seat}") for seat in range(len(match.players))], [option.move]
    match, _ = match.play(option.move)
    while match.waiting:
        seat = match.waiting[0]
        moves.append(bot.choose(match.view(seat), rngs[seat]))
        match, _ = match.play(moves[-1])
    return match, moves


def _distance(
    start: Match, ends: list[Match], options: tuple[OptionValue, OptionValue], lesson: Lesson | None
) -> float:
    seat, told = options[0].move.seat, len(start.deals[-1].events)
    worse, better = (end.totals[seat] - start.totals[seat] for end in ends)
    distance = abs(worse - options[0].bullheads) + abs(better - options[1].bullheads)
    # An example that tells the opposite of the lesson is a last resort.
    distance += 100 * (worse <= better and lesson is not None)
    if lesson and lesson.card and lesson.way != "left_in_hand":
        takes = ([each for each in end.deals[-1].events[told:] if isinstance(each, Took)] for end in ends)
        after_worse, after_better = (
            sum(bullheads(*took.cards) for took in each if (took.seat, took.card) == (seat, lesson.card))
            for each in takes
        )
        distance += 50 * (after_worse <= after_better)
    return distance
