"""Whole messages, in both directions."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from take6.rooms.commands import Command, Join, Strict
from take6.rooms.opening import QuickMatch
from take6.rooms.refusals import Reason
from take6.rooms.settings import Frozen
from take6.rooms.state import MemberId
from take6.server.protocol.beats import Beat
from take6.server.protocol.board import Animation, Board, Waiting
from take6.server.protocol.room import Room
from take6.server.protocol.you import You

LARGEST_MESSAGE = 8192
Token: TypeAlias = Annotated[str, Field(pattern=r"^[0-9a-f]{32,128}$")]
Day: TypeAlias = Annotated[int, Field(ge=0, le=100_000)]
"""The player's own date, counted from 1970."""
Emoji: TypeAlias = Literal["😂", "😱", "👏", "😈", "🙏", "🐮"]


class Handshake(Strict):
    """A socket's first message.

    The token is the browser's own secret for this room. It says who the device is unless a cookie does.
    """

    token: Token
    release: str
    screen: bool = False
    """A shared screen is no player, so its cookie is ignored, and the browser can play in another tab."""


class Enter(Handshake):
    type: Literal["enter"] = "enter"
    code: Annotated[str, Field(max_length=16)]


class Open(Handshake):
    """Opens a new room and joins it. With a `match` or a `daily` deal, play starts at once."""

    type: Literal["open"] = "open"
    join: Join
    quick: bool
    """Short for the default `match`."""
    match: QuickMatch | None = None
    daily: Day | None = None
    """If the player has begun that day's deal, this enters its room."""


class React(Strict):
    type: Literal["react"] = "react"
    emoji: Emoji


class Ping(Strict):
    """A heartbeat. A page can't see the socket's own pings, and has to know when a woken phone's socket is dead."""

    type: Literal["ping"] = "ping"


class Update(TypedDict):
    """The parts that have changed. With `log`, the beats of the deal so far, it is a whole view."""

    type: Literal["update"]
    room: NotRequired[Room]
    you: NotRequired[You]
    board: NotRequired[Board | None]
    waiting: NotRequired[Waiting | None]
    online: NotRequired[list[MemberId]]
    beats: NotRequired[list[Beat]]
    log: NotRequired[list[Beat]]
    animation: NotRequired[Animation | None]


class Refusal(Frozen):
    type: Literal["refusal"] = "refusal"
    reason: Reason
    params: dict[str, str | int]


class Reaction(Frozen):
    type: Literal["reaction"] = "reaction"
    member: MemberId
    emoji: Emoji


class Signal(Frozen):
    """`outdated` tells a page from another release to reload itself."""

    type: Literal["pong", "outdated"]


class Addresses(Frozen):
    public: str | None
    nearby: list[str]


FirstMessage: TypeAlias = Annotated[Enter | Open, Field(discriminator="type")]
LaterMessage: TypeAlias = Annotated[Command | React | Ping, Field(discriminator="type")]
ServerMessage: TypeAlias = Update | Refusal | Reaction | Signal
