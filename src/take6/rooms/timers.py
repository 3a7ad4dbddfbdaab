"""The turn timer, and how long a room waits for a person before others may act for them."""

from take6.rooms.state import Game, Room

GRACE_SECONDS = 20.0
"""The seconds after which the others may call a stand-in, and that someone has to object to losing their place."""
SECONDS_TO_ANSWER = 60.0
"""How long a request for a seat waits for an answer."""
SECONDS_TO_ANSWER_IF_LOCKED = 600.0


def time_left(room: Room, game: Game, now: float) -> float | None:
    """The seconds on the turn timer, which starts only when the prompt opens. None without a timer."""
    if room.settings.timer is None or not game.waiting:
        return None
    until = now if game.paused_at is None else game.paused_at
    return max(0.0, room.settings.timer - max(0.0, until - game.clock_from))


def deadline(room: Room, game: Game) -> float | None:
    if room.settings.timer is None or game.paused_at is not None:
        return None
    return game.clock_from + room.settings.timer


def no_hurry_seconds(room: Room) -> float:
    """How long a slow game waits for a person. It is 0 in any other."""
    return (room.settings.no_hurry_hours or 0) * 3600.0


def seconds_to_object(room: Room) -> float:
    """How long a host has to object to being replaced. The server's pace doesn't shorten it."""
    return no_hurry_seconds(room) or GRACE_SECONDS


def stand_in_allowed_at(room: Room, game: Game) -> float:
    grace, timer = no_hurry_seconds(room) or GRACE_SECONDS * room.pace, room.settings.timer
    # Earlier than the turn timer, or the others would have to wait out an absent player's timer in every turn.
    return game.opens_at + (min(grace, timer / 2) if timer else grace)
