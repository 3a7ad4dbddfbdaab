"""The tutorial's lessons: one turn each, played by the engine. The learner has seat 0."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from take6.rules import Card, Match, Play, Position, Rules
from take6.server.protocol.prompt import prompt_of
from take6.server.protocol.study import ExerciseState
from take6.server.study.positions import beats_since, board_seen


class Exercise(NamedTuple):
    position: Position
    rival_plays: Card
    passed: Callable[[Match], bool]


EXERCISES = (
    # The nearest row.
    Exercise(
        Position([[12], [37], [58], [80]], [[25, 44, 61], [7, 83, 99]]),
        rival_plays=83,
        passed=lambda match: len(match.rows[1]) == 2,
    ),
    # The sixth card. The rival walks into it if the learner doesn't.
    Exercise(
        Position([[12, 14], [21, 26, 30, 33, 36], [58], [80]], [[38, 61], [47, 99]]),
        rival_plays=47,
        passed=lambda match: match.totals[0] == 0,
    ),
    # The card that is too low. The shortest row is not the cheapest.
    Exercise(
        Position([[55], [12, 14, 19], [60, 66], [70, 75, 77]], [[3, 8], [81, 99]]),
        rival_plays=81,
        passed=lambda match: match.totals[0] == 3,
    ),
    # A trap.
    Exercise(
        Position([[12], [22, 30, 33, 41], [58, 62], [80]], [[15, 43, 49, 84], [45, 67, 91, 99]]),
        rival_plays=45,
        passed=lambda match: match.totals[0] == 0 < match.totals[1],
    ),
)
MOST_PICKS = 2
"""A card, and perhaps a row."""


def exercise_after(number: int, picks: Sequence[int]) -> ExerciseState:
    """Raises `IllegalMoveError`. Picks after the end of the turn are not played."""
    exercise = EXERCISES[number]
    match, _ = Match.start(Rules(), ["", ""]).deal(exercise.position)
    match, _ = match.play(Play(1, [exercise.rival_plays]))
    told = len(match.deals[-1].events)
    for pick in picks:
        if match.view().turn == 0:
            told = len(match.deals[-1].events)
            match, _ = match.play(match.prompts[0].move(pick))
    view = match.view(0)
    over = view.turn > 0
    return ExerciseState(
        board=board_seen(replace(view, turn=0)),
        hand=view.hand,
        prompt=None if over else prompt_of(len(picks), view, previews=False),
        beats=[beat for beat in beats_since(match, told) if beat["type"] != "turn"],
        passed=over and exercise.passed(match),
    )
