"""Players' names, as people type them."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from take6.rooms.refusals import RefusedError

LONGEST_NAME = 16
"""In characters as a reader sees them: a flag or a family emoji is one."""
_MOST_CODE_POINTS = 80
ERASED_NAME = "?"
"""Stands for someone who has deleted their data."""

# In the order of their faces on the page.
BOT_NAMES = ("Mochi", "Taro", "Pepper", "Boba", "Sesame", "Ginger", "Lychee", "Wasabi", "Tofu")

# Joiners, variation selectors and tags stay, because emoji and some scripts are spelt with them.
_UNWANTED = regex.compile(r"(?V1)[[\p{Cc}\p{Cs}\p{DI}\u2800]--[\u200c\u200d\p{VS}\U000e0020-\U000e007f]]")
_INVISIBLE = regex.compile(r"[\p{DI}\s]")
_LATIN_TWINS = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def normalize_name(typed: str) -> str:
    """The name as it is shown, or a refusal."""
    name = " ".join(_UNWANTED.sub("", " ".join(typed.split())).split())
    name = unicodedata.normalize("NFC", name)
    if not skeleton(name):
        raise RefusedError("name_empty")
    if len(name) > _MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > LONGEST_NAME:
        raise RefusedError("name_long", most=LONGEST_NAME)
    return name


def skeleton(name: str) -> str:
    """A confusable skeleton: the same for names that differ only in case, width, spacing or a look-alike letter."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).casefold().translate(_LATIN_TWINS)


def free_bot_name(taken: Iterable[str]) -> tuple[str, int]:
    """A name that nobody has, and the face that goes with it."""
    alike = set(map(skeleton, taken))
    names = ((f"{name} {lap}" if lap > 1 else name, face) for lap in count(1) for face, name in enumerate(BOT_NAMES))
    return next((name, face) for name, face in names if skeleton(name) not in alike)


def numbered_if_taken(name: str, taken: Iterable[str]) -> str:
    alike = set(map(skeleton, taken))
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if skeleton(name) not in alike)
