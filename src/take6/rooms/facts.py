"""What a room's log holds. A change to a fact needs a new format number and an upgrade in `storage`."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from take6.rooms.settings import Frozen, Settings
from take6.rooms.state import Level, MemberId, Role
from take6.rules import Cards, Seat


class Joined(Frozen):
    kind: Literal["joined"] = "joined"
    member: MemberId
    role: Role
    name: str = ""
    key: str | None = None
    level: Level | None = None
    face: int | None = None


class Left(Frozen):
    kind: Literal["left"] = "left"
    member: MemberId


class LinedUp(Frozen):
    kind: Literal["lined_up"] = "lined_up"
    members: tuple[MemberId, ...]


class HostClaimed(Frozen):
    kind: Literal["host_claimed"] = "host_claimed"
    member: MemberId


class HostChanged(Frozen):
    """Also ends a claim, whether or not the host is a new one."""

    kind: Literal["host_changed"] = "host_changed"
    member: MemberId | None


class SeatRequested(Frozen):
    kind: Literal["seat_requested"] = "seat_requested"
    member: MemberId
    key: str


class RequestSettled(Frozen):
    kind: Literal["request_settled"] = "request_settled"
    member: MemberId
    granted: bool


class Configured(Frozen):
    kind: Literal["configured"] = "configured"
    settings: Settings


class Started(Frozen):
    kind: Literal["started"] = "started"
    variants: tuple[str, ...]
    deals: int | None
    target: int | None
    seats: tuple[MemberId, ...]


class Dealt(Frozen):
    """Rows and hands are None where the rules fix them."""

    kind: Literal["dealt"] = "dealt"
    rows: tuple[Cards, ...] | None = None
    hands: tuple[Cards, ...] | None = None


class Moved(Frozen):
    kind: Literal["moved"] = "moved"
    seat: Seat
    picks: tuple[int, ...]
    auto: bool = False
    """A bot chose, in its own seat or in a person's."""


class TookBack(Frozen):
    kind: Literal["took_back"] = "took_back"
    seat: Seat


class Queued(Frozen):
    kind: Literal["queued"] = "queued"
    seat: Seat
    cards: Cards


class Readied(Frozen):
    kind: Literal["readied"] = "readied"
    seat: Seat


class AwayChanged(Frozen):
    kind: Literal["away_changed"] = "away_changed"
    seat: Seat
    away: bool


class SeatTaken(Frozen):
    kind: Literal["seat_taken"] = "seat_taken"
    seat: Seat
    member: MemberId


class ClockChanged(Frozen):
    kind: Literal["clock_changed"] = "clock_changed"
    change: Literal["paused", "resumed", "restarted"]


class Skipped(Frozen):
    kind: Literal["skipped"] = "skipped"


class Finished(Frozen):
    kind: Literal["finished"] = "finished"
    record_id: str


class Cleared(Frozen):
    """The match was put away, finished or not."""

    kind: Literal["cleared"] = "cleared"


RoomFact: TypeAlias = (
    Joined
    | Left
    | LinedUp
    | HostClaimed
    | HostChanged
    | SeatRequested
    | RequestSettled
    | Configured
    | Started
    | Cleared
)
GameFact: TypeAlias = (
    Dealt | Moved | TookBack | Queued | Readied | AwayChanged | SeatTaken | ClockChanged | Skipped | Finished
)
Fact: TypeAlias = Annotated[RoomFact | GameFact, Field(discriminator="kind")]


class Entry(NamedTuple):
    """A line of the log: a fact, and when it came about, in seconds since 1970."""

    fact: Fact
    at: float
