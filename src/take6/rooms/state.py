"""A room's state, which is the result of applying its facts in order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, TypeAlias

from take6.rooms.pacing import Beat
from take6.rooms.serializers import AS_EMPTY, AS_NONE, AS_RECORD, AS_RECORDED_MOVE
from take6.rooms.settings import Frozen, Settings
from take6.rules import Cards, Match, Move, Prompt, Seat

MemberId: TypeAlias = int
Key: TypeAlias = str
"""Who someone is: a player's id, or the hash of a token for a shared screen or a browser without cookies."""
Role: TypeAlias = Literal["person", "bot", "screen"]
Level: TypeAlias = Literal["random", "easy", "medium", "hard", "master"]

STAND_IN: Level = "medium"
MOST_SEATS = 10
MOST_MEMBERS = 60
OPENER: MemberId = 0


@dataclass(frozen=True)
class Member:
    id: MemberId
    role: Role
    name: str
    key: Key | None
    """A bot has none."""
    level: Level | None = None
    face: int | None = None
    """Which of the bots' portraits."""
    look: int = 0
    """Which colour and badge."""
    hosted: str | None = None
    """Which of the bots that the server's operator has added. Its `level` is then that of its stand-in."""


class Credit(NamedTuple):
    """A move that a person chose themselves."""

    key: Key
    seat: Seat
    hinted: bool
    deal: int = -1
    move: int = -1
    """Its place among the deal's moves. Like `deal`, it is known once the engine has the move."""


class SeatChange(NamedTuple):
    """What the table is told when a hand goes to someone else."""

    id: int
    kind: Literal["moved", "taken", "left"]
    """A person's seat `moved` to another device, a bot's was `taken` by a person, or a person `left` it to a bot."""
    key: Key
    name: str
    previous: str


class Animation(NamedTuple):
    """Beats that follow each other without a pause, and the match as it stood before the first."""

    before: Match
    beats: tuple[Beat, ...]


@dataclass(frozen=True)
class Game:
    """A match with what the room adds to it: who holds each seat, the timers, and choices that are not yet final."""

    match: Annotated[Match, AS_RECORD]
    seats: tuple[Member, ...]
    started: int
    """The sequence number of the fact that started it."""
    question_id: int
    """The sequence number of the fact that opened the present question, and so the id of its prompts."""
    opens_at: float
    """When the pages have shown all that led to the question."""
    clock_from: float
    """When the turn timer started, or starts."""
    animation: Annotated[Animation | None, AS_NONE] = None
    """What the pages show until `opens_at`."""
    paused_at: float | None = None
    face_down: Mapping[Seat, Annotated[Move, AS_RECORDED_MOVE]] = field(default_factory=dict)
    """Face-down choices, which the engine gets only when all are in."""
    reissued_ids: Mapping[Seat, int] = field(default_factory=dict)
    ready: frozenset[Seat] = frozenset()
    away: frozenset[Seat] = frozenset()
    """The people for whom a bot stands in."""
    queues: Mapping[Seat, Cards] = field(default_factory=dict)
    """The cards that each seat wants to draft next."""
    selected: Mapping[Seat, tuple[int, ...] | None] = field(default_factory=dict)
    """What each seat has selected and not confirmed, which is played if the turn timer runs out."""
    hinted: frozenset[Seat] = frozenset()
    """The seats that have had a hint for the present question."""
    hands_held: Mapping[Key, Seat] = field(default_factory=dict)
    """Everyone who has held a hand in this deal, and which."""
    wanted_seats: Mapping[MemberId, Seat] = field(default_factory=dict)
    """The bots' seats that newcomers will take at the next deal."""
    put_off: frozenset[MemberId] = frozenset()
    """Those of them to whom the host has said no for this deal."""
    seat_changes: tuple[SeatChange, ...] = ()
    """The latest few since the last deal ended."""
    pending_credits: Mapping[Seat, Credit] = field(default_factory=dict)
    """For the choices in `face_down`."""
    credited: tuple[Credit, ...] = ()
    record_id: str | None = None
    daily: int | None = None
    """The day whose daily deal this is, counted from 1970."""

    @cached_property
    def prompts(self) -> Mapping[Seat, Prompt]:
        prompts = dict(self.match.prompts)
        for seat in self.face_down:
            del prompts[seat]
        return prompts

    @cached_property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that owe a move or, between deals, the people who have yet to go on."""
        if self.between_deals:
            return tuple(seat for seat in range(len(self.seats)) if self.attended(seat) and seat not in self.ready)
        return tuple(self.prompts)

    @property
    def between_deals(self) -> bool:
        return self.match.needs_deal and bool(self.match.rows)

    def attended(self, seat: Seat) -> bool:
        return self.seats[seat].role == "person" and seat not in self.away

    def may_hold(self, key: Key | None, seat: Seat | None) -> bool:
        """Whoever has held a hand in the deal in play can return only to that one."""
        return seat is None or key is None or not self.match.waiting or self.hands_held.get(key, seat) == seat

    def prompt_id(self, seat: Seat) -> int:
        return self.reissued_ids.get(seat, self.question_id)

    def seat_of(self, member: MemberId) -> Seat | None:
        for seat, seated in enumerate(self.seats):
            if seated.id == member:
                return seat
        return None


class Performance(Frozen):
    """A person's figures for one match, as in `take6.analysis.performance`."""

    seat: Seat | None
    """The one in which they ended the match, if any."""
    choices: int
    lost: float
    at_stake: float
    luck: float

    def plus(self, other: "Performance | None") -> "Performance":
        """The sums over both, which belong to no seat."""
        sums = {name: value + getattr(other, name, 0) for name, value in self if name != "seat"}
        return Performance(seat=None, **sums)


@dataclass(frozen=True)
class Standing:
    """How one person or bot has done in this room. `member` is how they last appeared."""

    member: Member
    matches: int = 0
    wins: int = 0
    bullheads: int = 0
    performance: Performance | None = None
    """The sums over the matches that have had their reviews."""


@dataclass(frozen=True)
class SeatRequest:
    """A new device asks to take over a member's seat."""

    id: int
    member: MemberId
    key: Key
    word: str
    """It shows on the asking device too, so that whoever answers can tell requests apart."""
    at: float
    """When it is decided if nobody answers."""
    grantable_unanswered: bool
    host_agreed: bool = False
    holder_agreed: bool = False


@dataclass(frozen=True)
class LostSeat:
    """A seat that went to another device without its holder's agreement."""

    member: MemberId
    may_take_back: bool
    """No host agreed either."""


@dataclass(frozen=True)
class HostClaim:
    """The member becomes host at the given time, unless the host objects."""

    member: MemberId
    at: float


@dataclass(frozen=True)
class Room:
    code: str
    pace: float = 1.0
    """The server's factor on every pause. It is not a fact, and 0 takes all pauses away."""
    version: int = 0
    """The number of facts so far."""
    latest_at: float = 0.0
    """The latest time that the room has seen on the server's clock."""
    members: Mapping[MemberId, Member] = field(default_factory=dict)
    next_member: MemberId = OPENER
    lineup: tuple[MemberId, ...] = ()
    """Who sits where in the next match."""
    host: MemberId | None = None
    claim: HostClaim | None = None
    requests: Mapping[int, SeatRequest] = field(default_factory=dict)
    lost_seats: Mapping[Key, LostSeat] = field(default_factory=dict)
    """By the former holder."""
    settings: Settings = field(default_factory=Settings)
    game: Game | None = None
    last_game: Game | None = None
    """The latest match that was finished."""
    performances: tuple[Performance, ...] | None = None
    """In `last_game`, once it has had its review."""
    unreviewed: frozenset[str] = frozenset()
    """The ids of the finished matches that have not had theirs."""
    standings: Mapping[Key | MemberId, Standing] = field(default_factory=dict)
    """By a person's key, so that leaving and returning keeps their row, and by a bot's id."""
    beats: Annotated[tuple[Beat, ...], AS_EMPTY] = ()
    """What the latest fact gives the pages to show."""

    @property
    def running(self) -> Game | None:
        return self.game if self.game and self.game.record_id is None else None

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members.values() if member.role == "person"]

    @property
    def daily(self) -> int | None:
        """The room of a daily deal has that one match, and no other."""
        return self.game.daily if self.game else None

    @property
    def coached(self) -> bool:
        """Whether the players may have hints: if the host says so, or one person plays the match against bots."""
        seats = self.game.seats if self.game else ()
        return self.daily is None and (self.settings.coach or sum(member.role == "person" for member in seats) == 1)

    def member_with(self, key: Key) -> Member | None:
        for member in self.members.values():
            if member.key == key:
                return member
        return None

    def request_of(self, key: Key) -> SeatRequest | None:
        return next((request for request in self.requests.values() if request.key == key), None)

    def known_keys(self) -> set[Key]:
        """The key of every person about whom the room holds anything."""
        keys = {person.key for person in self.people} | {request.key for request in self.requests.values()}
        if game := self.game:
            keys.update(game.hands_held, (credit.key for credit in game.credited))
        return {key for key in (*keys, *self.standings, *self.lost_seats) if isinstance(key, str)}

    def hosts(self, member: Member) -> bool:
        """A shared screen that opened the room keeps the host's powers, beside the person who has them."""
        return member.id == self.host or (member.role == "screen" and member.id == OPENER)
