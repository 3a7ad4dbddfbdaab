"""Room codes."""

from itertools import pairwise
from random import Random

# No vowels, and none of G, L, N, Q and V, which pass for C, I, M, O and U.
LETTERS = "BCDFHJKMPRSTWXZ"
CODE_LENGTH = 4

# What can be read as a word even without vowels or a doubled letter.
_READABLE = (
    *("BCH", "BDSM", "BJ", "BTCH", "CCK", "CHT", "CRP", "CWM", "DCK", "DMB", "FCK", "FK", "FRT", "HMP", "JRK", "JZ"),
    *("KCK", "MRD", "PHT", "PMS", "PRK", "PST", "RPD", "RTD", "SCK", "SHT", "STD", "STF", "SX", "TSK", "TWT", "WTF"),
)


def random_code(rng: Random) -> str:
    while True:
        code = "".join(rng.choices(LETTERS, k=CODE_LENGTH))
        if all(left != right for left, right in pairwise(code)) and not any(word in code for word in _READABLE):
            return code


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and all(letter in LETTERS for letter in text)
