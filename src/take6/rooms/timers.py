"""The turn timer, and the grace period before a stand-in."""

from take6.rooms.state import Game, Room

GRACE_SECONDS = 20.0
"""The seconds after which the others may call a stand-in, and that a host has to object to being replaced."""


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


def stand_in_allowed_at(room: Room, game: Game) -> float:
    # Earlier than the turn timer, or the others would have to wait out an absent player's timer in every turn.
    return game.opens_at + min(GRACE_SECONDS * room.pace, (room.settings.timer or 2 * GRACE_SECONDS) / 2)
