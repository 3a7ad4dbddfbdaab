"""What each option of a prompt is worth, from what the seat knows."""

from dataclasses import dataclass
from random import Random

import numpy as np

from take6.bots.bot import prompt_of
from take6.rules import Match, Move, RowIndex, Rules, View
from take6.sim.deal import Floats
from take6.sim.mind.trials import OWN, RIVALS, SIXTH_ROW, THIS_TURN, TOO_LOW_ROW, try_moves

_WORK = 100_000
"""The options that the networks judge for one prompt at an effort of 1."""
_FEWEST_TRIALS = 32
_MOST_TRIALS = 3000
_FINALISTS = 10
"""With more options than this, a first round picks those that are tried thoroughly."""


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    bullheads: float
    """What the seat can expect from here to the end of the deal."""
    rivals: float
    """The same for the other seats, on average."""
    this_turn: float
    """The part of `bullheads` that comes in this turn."""
    sixth: float
    """The chance of taking a row in this turn with a sixth card."""
    sixth_row: RowIndex | None
    """The row on which that is likeliest."""
    too_low: float
    """The chance of taking a row in this turn with a card that fits nowhere."""


@dataclass(frozen=True, slots=True)
class Assessment:
    options: tuple[Option, ...]
    """In the prompt's order."""
    finalists: dict[Move, Floats]
    """The trials of the options that were tried thoroughly, none of which had a part in picking them."""


def assess(view: View, *, seed: int = 0, effort: float = 1.0) -> tuple[Option, ...]:
    """Every option of the view's prompt, in the prompt's order."""
    return try_options(view, None, seed, effort).options


def try_options(view: View, made: Move | None, seed: int, effort: float) -> Assessment:
    moves, rng, work = prompt_of(view).options, Random(seed), round(effort * _WORK)
    trials = range(_FEWEST_TRIALS, max(round(effort * _MOST_TRIALS), _FEWEST_TRIALS))
    if len(moves) <= _FINALISTS:
        results = try_moves(view, moves, trials=trials, work=work, luck=rng.getrandbits(63))
        by_move = dict(zip(moves, results.swapaxes(0, 1), strict=True))
        return Assessment(tuple(_option(move, by_move[move]) for move in moves), by_move)
    first = try_moves(
        view, moves, trials=range(_FEWEST_TRIALS, 8 * _FEWEST_TRIALS), work=work // 2, luck=rng.getrandbits(63)
    )
    ranked = sorted(range(len(moves)), key=lambda place: (moves[place] != made, first[:, place, OWN].mean()))
    chosen = ranked[:_FINALISTS]
    final = try_moves(view, [moves[place] for place in chosen], trials=trials, work=work, luck=rng.getrandbits(63))
    by_move = {moves[place]: results for place, results in zip(chosen, final.swapaxes(0, 1), strict=True)}
    # All options shared the first round's luck, and the finalists show how good or bad that was.
    for field in (OWN, RIVALS):
        first[:, :, field] += final[:, :, field].mean() - first[:, chosen, field].mean()
    options = (_option(move, by_move.get(move, first[:, place])) for place, move in enumerate(moves))
    return Assessment(tuple(options), by_move)


def _option(move: Move, trials: Floats) -> Option:
    means = trials.mean(axis=0, dtype=np.float64)
    sixths = np.bincount(trials[:, SIXTH_ROW].astype(np.int64), minlength=2)[1:]
    return Option(
        move,
        bullheads=max(float(means[OWN]), float(means[THIS_TURN])),
        rivals=max(float(means[RIVALS]), 0.0),
        this_turn=float(means[THIS_TURN]),
        sixth=int(sixths.sum()) / len(trials),
        sixth_row=int(sixths.argmax()) if sixths.any() else None,
        too_low=int(np.count_nonzero(trials[:, TOO_LOW_ROW])) / len(trials),
    )


def prepare() -> None:
    """Compiles the trials, or loads them from the disk."""
    match = Match.start(Rules(), ["", ""])
    match, _ = match.deal(match.shuffle(Random(0)))
    assess(match.view(0), effort=0)
