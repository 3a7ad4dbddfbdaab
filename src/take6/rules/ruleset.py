"""A rule set: the variants in play, and how long a match lasts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import TypeVar

from take6.rules.cards import Cards, listed
from take6.rules.dealing import Dealing
from take6.rules.errors import RulesError
from take6.rules.placing import Placing
from take6.rules.turns import Turns
from take6.rules.variants import DEALINGS, PLACINGS, TURNS, VARIANTS

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10
MOST_DEALS = 10_000
HIGHEST_TARGET = 100_000

_Part = TypeVar("_Part", Dealing, Placing, Turns)


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """The base game with any `variants`, named in any letter case.

    A match lasts `deals` deals, or until the end of the deal in which a total reaches `target`, whichever comes first.
    With neither it is one deal, or one for each player in a tournament.
    """

    variants: tuple[str, ...]
    deals: int | None
    target: int | None
    _dealing: Dealing = field(repr=False, compare=False)
    _placing: Placing = field(repr=False, compare=False)
    _turns: Turns = field(repr=False, compare=False)

    def __init__(self, *, variants: Iterable[str] = (), deals: int | None = None, target: int | None = None) -> None:
        names = _known([variants] if isinstance(variants, str) else variants)
        dealing, placing, turns = _chosen(DEALINGS, names), _chosen(PLACINGS, names), _chosen(TURNS, names)
        _check_number("deals", deals, MOST_DEALS)
        _check_number("target", target, HIGHEST_TARGET)
        dealing.check_length(deals, target, None)
        object.__setattr__(self, "variants", tuple(part.name for part in (dealing, placing, turns) if part.name))
        object.__setattr__(self, "deals", deals)
        object.__setattr__(self, "target", target)
        object.__setattr__(self, "_dealing", dealing)
        object.__setattr__(self, "_placing", placing)
        object.__setattr__(self, "_turns", turns)

    @classmethod
    def every(cls) -> tuple["Rules", ...]:
        """All 32 rule sets, each with its default match length."""
        names = product(*([part.name for part in parts] for parts in (DEALINGS, PLACINGS, TURNS)))
        return tuple(cls(variants=filter(None, chosen)) for chosen in names)

    @property
    def player_counts(self) -> range:
        """How many may play."""
        return range(FEWEST_PLAYERS, min(self._dealing.most_players, self._turns.most_players) + 1)

    @property
    def hand_size(self) -> int:
        return self._turns.hand_size

    def deck(self, players: int) -> Cards:
        """The cards that this many players use, ascending."""
        self._check_players(players)
        return self._dealing.deck(self._turns, players)

    def deal_limit(self, players: int) -> int | None:
        """The most deals that a match lasts, or None if only the target ends it."""
        return self._dealing.deal_limit(self.deals, self.target, players)

    def _check_players(self, players: int) -> None:
        counts = self.player_counts
        if players not in counts:
            narrowest = self._turns if self._turns.most_players < self._dealing.most_players else self._dealing
            game = f"The {narrowest.name} variant" if counts[-1] < MOST_PLAYERS else "The game"
            message = f"{game} is for {counts[0]} to {counts[-1]} players, not {players}"
            raise RulesError("player_count", message, least=counts[0], most=counts[-1], players=players)
        self._dealing.check_length(self.deals, self.target, players)


def _known(variants: Iterable[str]) -> set[str]:
    names = set()
    for variant in variants:
        name = str(variant).strip().lower()
        if name not in VARIANTS:
            message = f"There is no variant {name[:40]!r}: the variants are {listed(VARIANTS)}"
            raise RulesError("unknown_variant", message, variant=name)
        names.add(name)
    return names


def _chosen(parts: tuple[_Part, ...], names: set[str]) -> _Part:
    """The last part that is named, which must include the others by subclassing them. With none, the base game's."""
    named = [part for part in parts if part.name in names] or [parts[0]]
    if not all(isinstance(named[-1], type(part)) for part in named):
        clashing = [part.name for part in named]
        message = f"The variants {' and '.join(map(str, clashing))} can't be combined: choose one of them"
        raise RulesError("variants_clash", message, variants=clashing)
    return named[-1]


def _check_number(name: str, value: int | None, most: int) -> None:
    if value is not None and (type(value) is not int or not 1 <= value <= most):
        message = f"'{name}' must be a whole number from 1 to {most:,}, not {value!r:.40}"
        raise RulesError("match_length", message, name=name, most=most)
