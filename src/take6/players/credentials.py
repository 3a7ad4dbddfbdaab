"""The secrets by which a device or a new device proves whose it is. Only their hashes are stored."""

import unicodedata
from hashlib import sha256
from random import Random

from take6.rooms.codes import LETTERS

LINK_CODE_LENGTH = 9
"""For typing on another device: 38 billion codes."""
SECONDS_A_LINK_CODE_LASTS = 600
RECOVERY_CODE_LENGTH = 33
"""For a link that is kept: 128 bits."""


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def random_sign_in_code(rng: Random, length: int) -> str:
    return "".join(rng.choices(LETTERS, k=length))


def hash_of_sign_in_code(typed: str) -> str:
    """The same in any letter case or width, and with any spaces or punctuation."""
    return hash_of("".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())))
