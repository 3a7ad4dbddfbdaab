"""What an arena or a league found."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class Fault:
    """A bot raised an error, moved illegally or late, crashed, or printed without end."""

    match: int
    """Counted from 1, as in the names of the records."""
    seat: int
    message: str
    traceback: str = field(repr=False, compare=False)
    """Empty unless the bot raised an error."""
    record: str = field(repr=False)
    """The match up to the move that the bot was asked for."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """One bot's figures. Each `ci95` is half of a 95% interval, or None where one rotation is all there is."""

    name: str
    bullheads: float
    """The mean for a deal."""
    ci95: float | None
    wins: float
    """The share of the matches, with a shared win split evenly."""
    edge: float | None
    """How many fewer bullheads it took than the others on average, as a share of theirs; None if they took none."""
    edge_ci95: float | None
    faults: int
    first_fault: Fault | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaResult:
    """The standings after `deals` of the `planned` deals, in the order in which the bots were named."""

    deals: int
    planned: int
    seconds: float = field(compare=False)
    bots: tuple[Standing, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class LeagueStanding:
    """One bot's place. Only a bot whose `status` is `ranked` has figures, and only once a round is complete."""

    name: str
    rank: int
    """Counted from 1."""
    best_rank: int
    worst_rank: int
    """With 95% confidence, every bot's true place is from its `best_rank` to its `worst_rank`."""
    status: Literal["ranked", "withdrawn", "not_loaded"]
    deals: int
    bullheads: float | None
    ci95: float | None
    wins: float | None
    faults: int
    first_fault: Fault | None
    error: str | None
    """Why it was withdrawn, or could not be loaded."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LeagueResult:
    """The standings, best first, after each ranked bot has played `deals` of its `planned` deals."""

    deals: int
    planned: int
    seconds: float = field(compare=False)
    bots: tuple[LeagueStanding, ...]
