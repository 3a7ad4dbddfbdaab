"""What each option of a prompt is worth, from what the seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from take6.ai.rollout_fields import LATER, OWN, RIVALS, SIXTH_NOW, SIXTH_ROW, THIS_TURN, TOO_LOW_NOW, TOO_LOW_ROW
from take6.analysis.calibration import Chances, calibrated, needs_calibration
from take6.analysis.certainty import sure_cost
from take6.bots.bot import prompt_of
from take6.rules import Cards, Move, RowIndex, View, bullheads, traits_of
from take6.sim.deal import Floats

_WORK = 100_000
"""The work for one prompt at an effort of 1. Evaluating one option with a network is one unit."""
_FEWEST_ROLLOUTS = 32
_MOST_ROLLOUTS = 3000
_DECISIVE = 100.0
"""A difference in payoffs that only the chance of winning the match can make. It is one chance in a hundred."""
_FINALISTS = 10
"""With more options than this, a first round picks those that are tried thoroughly."""


@dataclass(frozen=True, slots=True)
class Solved:
    """What the solver knows of an option, besides its bullheads."""

    payoff: float
    """Higher is better. It counts the match first, and then the rivals' bullheads less the seat's own."""
    charges: tuple[tuple[float, ...], ...]
    """By each of `cards_at_stake`, and by way."""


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
    risk: float
    """The chance of either. Where a turn's cards are played one by one, all three are about this move alone."""
    sure_cost: int | None
    """See `certainty.sure_cost`."""
    wins: bool = False
    """Whether it is known to win the match, whatever the others do."""
    solved: Solved | None = None


def cards_at_stake(view: View) -> Cards:
    """The seat's cards that may yet take a row."""
    return (*view.hand, *view.face_up[prompt_of(view).seat], *view.taken)


def win_chance_lost(option: OptionValue, options: Sequence[OptionValue]) -> float:
    """By how much the solver finds another option likelier to win the match. It is 0 for a sampled option."""
    if option.solved is None:
        return 0.0
    behind = max(other.solved.payoff for other in options if other.solved) - option.solved.payoff
    return min(behind / _DECISIVE / 100, 1.0) if behind >= _DECISIVE else 0.0


def recommended(options: Sequence[OptionValue]) -> OptionValue:
    """The one with the fewest bullheads, among those that are about the likeliest to win the match."""
    payoffs = [option.solved.payoff if option.solved else 0 for option in options]
    likeliest = (option for option, payoff in zip(options, payoffs, strict=True) if payoff > max(payoffs) - _DECISIVE)
    return min(likeliest, key=lambda option: (not option.wins, option.bullheads))


def evaluate_options(view: View, *, seed: int = 0, effort: float = 1.0) -> tuple[OptionValue, ...]:
    """Every option of the view's prompt, in the prompt's order."""
    from take6.ai.solver.last_move import winning_moves
    from take6.ai.solver.solution import solve

    solution = solve(view, effort, cards_at_stake(view))
    options = _sampled(view, Random(seed), effort / 3 if solution else effort)
    if solution is None:
        winning = winning_moves(view)
        return tuple(replace(option, wins=option.move in winning) for option in options)
    now = solution.charges[:, :, [SIXTH_NOW, TOO_LOW_NOW]].sum(axis=(1, 2))
    figures = (each.round(9).tolist() for each in (solution.own, solution.rivals, solution.own - now, solution.payoffs))
    return tuple(
        replace(
            option,
            bullheads=abs(own),
            rivals=abs(rivals),
            later=abs(later),
            wins=wins,
            solved=Solved(payoff, tuple(map(tuple, charges))),
        )
        for option, own, rivals, later, payoff, wins, charges in zip(
            options, *figures, solution.wins, solution.charges.tolist(), strict=True
        )
    )


def _sampled(view: View, rng: Random, effort: float) -> tuple[OptionValue, ...]:
    moves = prompt_of(view).options
    if len(moves) <= _FINALISTS:
        results, levels = _roll_out(view, moves, effort, rng)
        return tuple(_option(view, *each, levels) for each in zip(moves, results, strict=True))
    first, _ = _roll_out(view, moves, effort / 2, rng, most=8 * _FEWEST_ROLLOUTS)
    chosen = np.argsort(first[:, ::2, OWN].mean(axis=1), kind="stable")[:_FINALISTS].tolist()
    final, levels = _roll_out(view, [moves[place] for place in chosen], effort, rng)
    # All options shared the first round's sampling error, and the finalists' second round shows how large it was. Only
    # the odd rollouts can measure it: the even ones picked the finalists, and so are biased in their favour.
    for field in (OWN, RIVALS, LATER):
        unbiased = first[:, 1::2, field]
        finalists_error = unbiased[chosen].mean() - final[:, :, field].mean()
        first[:, :, field] -= finalists_error + first[:, :, field].mean() - unbiased.mean()
    finalists = dict(zip(chosen, final, strict=True))
    return tuple(_option(view, move, finalists.get(place, first[place]), levels) for place, move in enumerate(moves))


def compare_moves(view: View, move: Move, other: Move, *, seed: int, effort: float) -> tuple[Floats, Floats]:
    """By rollout, how much more `move` costs the seat than `other`, and how much more it costs a rival.

    These are fresh rollouts, so they are free of the selection bias that made an option look best.
    """
    (ours, others), _ = _roll_out(view, (move, other), effort / 3, Random(f"duel {seed}"))
    return ours[:, OWN] - others[:, OWN], ours[:, RIVALS] - others[:, RIVALS]


def _roll_out(
    view: View, moves: Sequence[Move], effort: float, rng: Random, *, most: int | None = None
) -> tuple[Floats, Floats]:
    """The results, by move and rollout, and the shares of the rivals' levels."""
    # Importing Numba takes a second, which a server that only passes verdicts on should not spend.
    from take6.ai.rollouts import roll_out_moves

    rollouts = range(_FEWEST_ROLLOUTS, most or max(round(effort * _MOST_ROLLOUTS), _FEWEST_ROLLOUTS))
    work, seed = round(effort * _WORK), rng.getrandbits(63)
    results, levels = roll_out_moves(view, moves, rollouts=rollouts, work=work, seed=seed)
    return results.swapaxes(0, 1).astype(np.float64), levels


def _option(view: View, move: Move, rollouts: Floats, levels: Floats) -> OptionValue:
    means, rows_taken = rollouts.mean(axis=0), rollouts[:, [SIXTH_ROW, TOO_LOW_ROW]].astype(np.int64)
    if traits_of(view.rules).one_seat_a_turn:
        rows_taken = np.array([_taken_at_once(view, move)])
    sixths = np.bincount(rows_taken[:, 0], minlength=2)[1:]
    sixth, too_low = (rows_taken > 0).mean(axis=0).tolist()
    sampled = Chances(sixth, too_low, float(rows_taken.any(axis=1).mean()))
    chances = calibrated(sampled, levels) if needs_calibration(view) else sampled
    return OptionValue(
        move,
        bullheads=max(float(means[OWN]), 0.0),
        rivals=max(float(means[RIVALS]), 0.0),
        later=max(float(means[LATER]), 0.0),
        this_turn=float(means[THIS_TURN]),
        sixth=chances.sixth,
        sixth_row=int(sixths.argmax()) if sixths.any() else None,
        too_low=chances.too_low,
        risk=chances.risk,
        sure_cost=sure_cost(view, move),
    )


def _taken_at_once(view: View, move: Move) -> tuple[int, int]:
    """The row, from 1, that the move takes with a sixth card, and with one that fits nowhere.

    A rollout would count a second card's row too, though that is another move.
    """
    if move.kind == "row":
        landings = [each for each in view.landings(prompt_of(view).card or 0) if each.row in move.picks]
    else:
        landings = list(view.landings(move.picks[0])) if move.kind == "play" and move.picks else []
    landing = min(landings, key=lambda each: bullheads(*each.takes), default=None)
    if landing is None or not landing.takes:
        return 0, 0
    return (landing.row + 1, 0) if landing.sixth else (0, landing.row + 1)
