"""What a room's log holds. Old logs must load, so a fact may only gain fields that have defaults."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from take6.rooms.settings import Frozen, Settings
from take6.rooms.state import Key, Level, MemberId, Performance, Role
from take6.rules import Cards, Seat


class Joined(Frozen):
    kind: Literal["joined"] = "joined"
    member: MemberId
    role: Role
    name: str = ""
    key: Key | None = None
    level: Level | None = None
    face: int | None = None
    hosted: str | None = None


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
    key: Key
    seconds: float | None = None
    """How long it waits for an answer. The first release wrote none, and its requests are never granted unanswered."""


class RequestAgreed(Frozen):
    kind: Literal["request_agreed"] = "request_agreed"
    request: int
    by: Literal["host", "holder"]


class RequestSettled(Frozen):
    kind: Literal["request_settled"] = "request_settled"
    member: MemberId
    granted: bool
    request: int | None = None
    """The first release kept only the latest request for a member, and wrote none."""
    agreed_by: Literal["both", "host", "nobody"] = "both"
    """Of the host and the seat's holder."""


class WaitsExtended(Frozen):
    """After an outage, everyone who could object to a claim or answer a request gets time for that again."""

    kind: Literal["waits_extended"] = "waits_extended"


class ClockSetBack(Frozen):
    """The server's clock has gone back, and so do all the times that the room holds."""

    kind: Literal["clock_set_back"] = "clock_set_back"
    seconds: float


class Identified(Frozen):
    """Whoever the room knew as `old` turns out to be `new`."""

    kind: Literal["identified"] = "identified"
    old: Key
    new: Key


class Renamed(Frozen):
    """An empty name erases the person's name and their row of the standings."""

    kind: Literal["renamed"] = "renamed"
    key: Key
    name: str


class Configured(Frozen):
    kind: Literal["configured"] = "configured"
    settings: Settings


class Started(Frozen):
    kind: Literal["started"] = "started"
    variants: tuple[str, ...]
    deals: int | None
    target: int | None
    seats: tuple[MemberId, ...]
    daily: int | None = None
    """The day whose daily deal this is, counted from 1970."""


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


class Selected(Frozen):
    kind: Literal["selected"] = "selected"
    seat: Seat
    picks: tuple[int, ...] | None


class Hinted(Frozen):
    kind: Literal["hinted"] = "hinted"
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


class SeatWanted(Frozen):
    """With no seat, the member no longer waits for one."""

    kind: Literal["seat_wanted"] = "seat_wanted"
    member: MemberId
    seat: Seat | None
    put_off: bool = False
    """The host says that they have to wait for the next deal."""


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


class Reviewed(Frozen):
    """A match of this room has had its review."""

    kind: Literal["reviewed"] = "reviewed"
    record_id: str
    performances: tuple[tuple[Key, Performance], ...]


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
    | RequestAgreed
    | RequestSettled
    | WaitsExtended
    | ClockSetBack
    | Identified
    | Renamed
    | Configured
    | Started
    | Reviewed
    | Cleared
)
GameFact: TypeAlias = (
    Dealt
    | Moved
    | TookBack
    | Selected
    | Hinted
    | SeatWanted
    | Queued
    | Readied
    | AwayChanged
    | SeatTaken
    | ClockChanged
    | Skipped
    | Finished
)
Fact: TypeAlias = Annotated[RoomFact | GameFact, Field(discriminator="kind")]


class Entry(NamedTuple):
    """A line of the log: a fact, and when it came about, in seconds since 1970."""

    fact: Fact
    at: float
