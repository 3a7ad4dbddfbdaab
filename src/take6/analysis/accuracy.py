"""How well a player chose: 100 for the best move every time, and about 0 for choosing at random."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from take6.analysis.options import OptionValue, win_chance_lost
from take6.analysis.verdicts import Decision
from take6.rules import Move

LEVEL_ACCURACY = {"easy": 18, "medium": 47, "hard": 71, "master": 92}
"""What the lobby's bots score, as `benchmarks/accuracy.py` measures it."""
_NOISE = 0.15
"""In bullheads: so much of a sampled loss may be sampling error, and doesn't count."""
_MOST_LOST = 6.0
"""A loss counts for less and less as it grows, and never for this much, so that no one move decides the figure."""
_USUAL_STAKE = 0.5
"""A choice's weight falls with what is at stake beyond about this, so that hard positions don't outweigh the rest."""
_RIVALS_WEIGHTS = (0.0, 0.5, 1.0)
_MATCH_WORTH = 10.0
"""In bullheads, as for `master`."""
_LOWEST = -100.0


class Accuracy(NamedTuple):
    """Sums over choices, so that deals and matches add up."""

    choices: int = 0
    lost: float = 0.0
    at_stake: float = 0.0
    """What random choices would have lost in the same positions."""
    squares: float = 0.0
    """Of each choice's loss."""

    @classmethod
    def of(cls, decisions: Iterable[Decision]) -> "Accuracy":
        return cls.total(cls.of_choice(decision.options, decision.move) for decision in decisions)

    @classmethod
    def of_choice(cls, options: Sequence[OptionValue], move: Move) -> "Accuracy":
        losses = [loss / (1 + loss / _MOST_LOST) for loss in regrets(options)]
        at_stake = sum(losses) / len(losses)
        weight = 1 / (_USUAL_STAKE + at_stake)
        lost = weight * losses[[option.move for option in options].index(move)]
        return cls(1, lost, weight * at_stake, lost**2)

    @classmethod
    def total(cls, parts: Iterable["Accuracy"]) -> "Accuracy":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def value(self) -> float | None:
        """None without any choice."""
        if not self.choices:
            return None
        return max(100 * (1 - self.lost / self.at_stake), _LOWEST) if self.at_stake else 100.0

    @property
    def margin(self) -> float:
        """Half the width of a 95% interval for the value. It counts one more loss of average stake, so that a few
        faultless choices don't look certain.
        """
        if not self.at_stake:
            return 100.0
        variance = self.squares - self.lost**2 / self.choices + (self.at_stake / self.choices) ** 2
        return 196 * sqrt(max(variance, 0)) / self.at_stake


def regrets(options: Sequence[OptionValue]) -> list[float]:
    """What each option loses, in bullheads, by whichever aim suits it best.

    An aim counts none, half or all of what a move costs a rival, and expects the rivals to play this turn either well
    or as they seem to. An option that is known to be the best for the match loses nothing, and one that is known
    to give away chances of winning it loses by that too.
    """
    owns = [[option.bullheads for option in options]]
    if not options[0].solved:
        owns.append([option.this_turn + option.later for option in options])
    nets = [
        [own - weight * option.rivals for own, option in zip(each, options, strict=True)]
        for each in owns
        for weight in _RIVALS_WEIGHTS
    ]
    losses = map(min, zip(*([net - min(each) for net in each] for each in nets), strict=True))
    best_payoff = max((option.solved.payoff for option in options if option.solved), default=0)
    return [
        0.0
        if option.wins or (option.solved and option.solved.payoff > best_payoff - 1e-3)
        else max(loss - _NOISE * (not option.solved), _MATCH_WORTH * win_chance_lost(option, options))
        for option, loss in zip(options, losses, strict=True)
    ]
