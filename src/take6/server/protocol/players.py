"""The requests and responses of a player's own routes. Times are seconds since 1970."""

from typing import Annotated, TypeAlias

from pydantic import Field

from take6.rooms.commands import Strict
from take6.rooms.settings import Frozen
from take6.rooms.state import MOST_SEATS
from take6.rules import Seat
from take6.server.config import LONGEST_ADDRESS
from take6.server.protocol.messages import Token
from take6.server.protocol.room import RuleSet

MOST_IMPORTED = 20
"""Seat tokens in one request, and matches too."""
MATCH_ID = r"^[\w-]{1,64}$"
MatchId: TypeAlias = Annotated[str, Field(pattern=MATCH_ID)]


class Registration(Strict):
    name: str | None


class Renaming(Strict):
    name: str
    in_rooms: bool = True
    """Otherwise it is only the name that the player's next room starts with."""


class SignIn(Strict):
    code: Annotated[str, Field(max_length=200)]


class AskLinkCode(Strict):
    address: Annotated[str, Field(max_length=LONGEST_ADDRESS)]
    """The one by which the other device reaches the server, for the QR code."""


class Import(Strict):
    """What a browser kept for itself before the server knew players."""

    tokens: Annotated[dict[Annotated[str, Field(pattern=r"^[A-Z]{4}$")], Token], Field(max_length=MOST_IMPORTED)]
    """By room."""
    seats: Annotated[dict[MatchId, Annotated[Seat, Field(ge=0, lt=MOST_SEATS)]], Field(max_length=MOST_IMPORTED)]
    """By match."""


class MyDevice(Frozen):
    id: str
    label: str
    created_at: float
    seen_at: float
    current: bool


class Me(Frozen):
    name: str
    devices: list[MyDevice]
    has_recovery_link: bool


class MyRoom(Frozen):
    code: str
    rules: RuleSet
    others: list[str]
    playing: bool
    your_turn: bool
    asked: bool
    """Whether someone's request or claim waits for the player's answer."""
    seat_lost: bool
    stand_in: bool
    no_hurry: bool


class MyMatch(Frozen):
    id: str
    finished_at: float
    rules: RuleSet
    players: list[str]
    totals: list[int]
    seat: Seat
    to_the_end: bool
    accuracy: float | None


class MyMatches(Frozen):
    matches: list[MyMatch]
    more: bool


class LinkCode(Frozen):
    code: str
    seconds: int
    qr: list[str]
    """A row of ones and zeros for each row of the QR code. As an image's address, the code would end up in logs."""


class RecoveryCode(Frozen):
    code: str


class SignInPreview(Frozen):
    name: str
    """Of the player whose code it is."""
    already: bool
    """Whether this device is theirs already."""
