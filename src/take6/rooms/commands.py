"""What a device may ask of a room."""

from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, JsonValue

from take6.rooms.settings import Frozen
from take6.rooms.state import MOST_SEATS, Level, MemberId
from take6.rules import Seat


class Strict(Frozen):
    model_config = ConfigDict(strict=True)


class Join(Strict):
    """Enter the room. A player gets a seat in the next match if there is one."""

    type: Literal["join"] = "join"
    name: str = ""
    purpose: Literal["play", "watch", "screen"] = "play"


class RequestSeat(Strict):
    """Ask to carry on as a member, from a new device."""

    type: Literal["request_seat"] = "request_seat"
    member: MemberId


class WithdrawRequest(Strict):
    type: Literal["withdraw_request"] = "withdraw_request"


class SettleRequest(Strict):
    """The host's answer to a request, or that of the person whose seat it is."""

    type: Literal["settle_request"] = "settle_request"
    request: int
    grant: bool


class Sit(Strict):
    """Play in the next match, or only watch it."""

    type: Literal["sit"] = "sit"
    seated: bool


class AddBot(Strict):
    type: Literal["add_bot"] = "add_bot"
    level: Level


class AddHostedBot(Strict):
    """One that the server's operator has added. The server refuses any other name before the room sees it."""

    type: Literal["add_hosted_bot"] = "add_hosted_bot"
    name: Annotated[str, Field(max_length=200)]


class Remove(Strict):
    """Remove a member, or oneself."""

    type: Literal["remove"] = "remove"
    member: MemberId


class Reseat(Strict):
    type: Literal["reseat"] = "reseat"
    member: MemberId
    place: Annotated[int, Field(ge=0, lt=MOST_SEATS)]


class NameHost(Strict):
    """From the host this takes effect at once. From anyone else, the host has time to object.

    The host objects by naming themselves, and whoever claimed the room gives that up by naming the host.
    """

    type: Literal["name_host"] = "name_host"
    member: MemberId


class Configure(Strict):
    type: Literal["configure"] = "configure"
    changes: dict[str, JsonValue]


class Start(Strict):
    type: Literal["start"] = "start"


class Clear(Strict):
    """Go back to the lobby, giving up a match that is still running."""

    type: Literal["clear"] = "clear"


class Answer(Strict):
    """Answer a prompt. Between deals, no picks say that the player is ready."""

    type: Literal["answer"] = "answer"
    prompt: int
    picks: Annotated[list[int], Field(max_length=5)]


class TakeBack(Strict):
    type: Literal["take_back"] = "take_back"
    prompt: int


class Select(Strict):
    """Say what to play if the turn timer runs out. None leaves that to a bot."""

    type: Literal["select"] = "select"
    prompt: int
    picks: Annotated[list[int], Field(max_length=5)] | None


class Queue(Strict):
    """Name the cards to draft next, best first."""

    type: Literal["queue"] = "queue"
    cards: Annotated[list[int], Field(max_length=104)]


class StandIn(Strict):
    """Let a bot play a seat until its player comes back."""

    type: Literal["stand_in"] = "stand_in"
    seat: Seat


class ComeBack(Strict):
    type: Literal["come_back"] = "come_back"


class TakeOver(Strict):
    """Take a bot's seat in the running match, or wait for it. With no seat, stop waiting."""

    type: Literal["take_over"] = "take_over"
    seat: Seat | None


class GrantTakeOver(Strict):
    """The host says whether a newcomer may have the seat that they want without waiting for the next deal."""

    type: Literal["grant_take_over"] = "grant_take_over"
    member: MemberId
    seat: Seat
    grant: bool = True


class Pause(Strict):
    type: Literal["pause"] = "pause"
    paused: bool


class Skip(Strict):
    """Cut the animation short."""

    type: Literal["skip"] = "skip"


AdmissionCommand: TypeAlias = Join | RequestSeat | WithdrawRequest
RoomCommand: TypeAlias = (
    SettleRequest | Sit | AddBot | AddHostedBot | Remove | Reseat | NameHost | Configure | Start | Clear
)
GameCommand: TypeAlias = (
    Answer | TakeBack | Select | Queue | StandIn | ComeBack | TakeOver | GrantTakeOver | Pause | Skip
)
Command: TypeAlias = AdmissionCommand | RoomCommand | GameCommand
