"""A player is one person on one server: an id, a name and their devices. There is no sign-up."""

from dataclasses import dataclass

from take6.rooms.state import Key

MOST_DEVICES = 20
"""One more signs out the device that was used longest ago."""
MOST_ALIASES = 1000
SECONDS_A_DEVICE_LASTS = 400 * 86400
"""Since its last visit. No browser keeps a cookie for longer."""


@dataclass(frozen=True)
class Player:
    id: Key
    name: str
    """Empty until they have typed one."""
    aliases: tuple[Key, ...] = ()
    """Other keys under which rooms and matches may know them: seat tokens, and players who were merged into them."""

    @property
    def keys(self) -> tuple[Key, ...]:
        return (self.id, *self.aliases)


@dataclass(frozen=True)
class Device:
    id: str
    """The hash of the secret in its cookie."""
    label: str
    """Its browser and system."""
    created_at: float
    seen_at: float
