"""What each option of a prompt is worth, from what the seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from take6.ai.rollout_fields import LATER, OWN, RIVALS, SIXTH_ROW, THIS_TURN, TOO_LOW_ROW
from take6.bots.bot import prompt_of
from take6.rules import Move, RowIndex, View
from take6.sim.deal import Floats

_WORK = 100_000
"""The work for one prompt at an effort of 1. Evaluating one option with a network is one unit."""
_FEWEST_ROLLOUTS = 32
_MOST_ROLLOUTS = 3000
_FINALISTS = 10
"""With more options than this, a first round picks those that are tried thoroughly."""


@dataclass(frozen=True, slots=True)
class OptionValue:
    move: Move
    bullheads: float
    """What the seat can expect from here to the end of the deal."""
    rivals: float
    """The same for the other seats, on average."""
    later: float
    """The part of `bullheads` that comes after this turn."""
    this_turn: float
    """What the seat can expect in this turn. Like the chances, it is against the rivals as they seem to play."""
    sixth: float
    """The chance of taking a row in this turn with a sixth card."""
    sixth_row: RowIndex | None
    """The row on which that is likeliest."""
    too_low: float
    """The chance of taking a row in this turn with a card that fits nowhere."""


def evaluate_options(view: View, *, seed: int = 0, effort: float = 1.0) -> tuple[OptionValue, ...]:
    """Every option of the view's prompt, in the prompt's order."""
    moves, rng = prompt_of(view).options, Random(seed)
    if len(moves) <= _FINALISTS:
        return tuple(map(_option, moves, _roll_out(view, moves, effort, rng)))
    first = _roll_out(view, moves, effort / 2, rng, most=8 * _FEWEST_ROLLOUTS)
    chosen = np.argsort(first[:, ::2, OWN].mean(axis=1), kind="stable")[:_FINALISTS].tolist()
    final = _roll_out(view, [moves[place] for place in chosen], effort, rng)
    # All options shared the first round's sampling error, and the finalists' second round shows how large it was. Only
    # the odd rollouts can measure it: the even ones picked the finalists, and so are biased in their favour.
    for field in (OWN, RIVALS, LATER):
        unbiased = first[:, 1::2, field]
        finalists_error = unbiased[chosen].mean() - final[:, :, field].mean()
        first[:, :, field] -= finalists_error + first[:, :, field].mean() - unbiased.mean()
    finalists = dict(zip(chosen, final, strict=True))
    return tuple(_option(move, finalists.get(place, first[place])) for place, move in enumerate(moves))


def compare_moves(view: View, move: Move, other: Move, *, seed: int, effort: float) -> tuple[Floats, Floats]:
    """By rollout, how much more `move` costs the seat than `other`, and how much more it costs a rival.

    These are fresh rollouts, so they are free of the selection bias that made an option look best.
    """
    ours, others = _roll_out(view, (move, other), effort / 3, Random(f"duel {seed}"))
    return ours[:, OWN] - others[:, OWN], ours[:, RIVALS] - others[:, RIVALS]


def _roll_out(view: View, moves: Sequence[Move], effort: float, rng: Random, *, most: int | None = None) -> Floats:
    """The results, by move and rollout."""
    # Importing Numba takes a second, which a server that only passes verdicts on should not spend.
    from take6.ai.rollouts import roll_out_moves

    rollouts = range(_FEWEST_ROLLOUTS, most or max(round(effort * _MOST_ROLLOUTS), _FEWEST_ROLLOUTS))
    results = roll_out_moves(view, moves, rollouts=rollouts, work=round(effort * _WORK), seed=rng.getrandbits(63))
    return results.swapaxes(0, 1).astype(np.float64)


def _option(move: Move, rollouts: Floats) -> OptionValue:
    means = rollouts.mean(axis=0)
    sixths = np.bincount(rollouts[:, SIXTH_ROW].astype(np.int64), minlength=2)[1:]
    return OptionValue(
        move,
        bullheads=max(float(means[OWN]), 0.0),
        rivals=max(float(means[RIVALS]), 0.0),
        later=max(float(means[LATER]), 0.0),
        this_turn=float(means[THIS_TURN]),
        sixth=int(sixths.sum()) / len(rollouts),
        sixth_row=int(sixths.argmax()) if sixths.any() else None,
        too_low=int(np.count_nonzero(rollouts[:, TOO_LOW_ROW])) / len(rollouts),
    )
