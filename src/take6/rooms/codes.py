"""Room codes."""

from itertools import pairwise
from random import Random

# No vowels, and none of G, L, N, Q and V, which pass for C, I, M, O and U.
LETTERS = "BCDFHJKMPRSTWXZ"
SHORTEST_CODE = 4
LONGEST_CODE = 8
_MOST_ROOMS = {4: 300, 5: 4_000, 6: 50_000, 7: 600_000}
"""By length. Each is under a hundredth of the codes of that length, so a wrong code is seldom another room's."""

# What can be read as a word even without vowels or a doubled letter.
_READABLE = (
    *("BCH", "BDSM", "BJ", "BTCH", "CCK", "CHT", "CRP", "CWM", "DCK", "DMB", "FCK", "FK", "FRT", "HMP", "JRK", "JZ"),
    *("KCK", "MRD", "PHT", "PMS", "PRK", "PST", "RPD", "RTD", "SCK", "SHT", "STD", "STF", "SX", "TSK", "TWT", "WTF"),
)


def random_code(rng: Random, rooms: int = 0) -> str:
    """For a server that already has this many rooms."""
    length = next((length for length, most in _MOST_ROOMS.items() if rooms < most), LONGEST_CODE)
    while True:
        code = "".join(rng.choices(LETTERS, k=length))
        if all(left != right for left, right in pairwise(code)) and not any(word in code for word in _READABLE):
            return code


def is_code(text: str) -> bool:
    return SHORTEST_CODE <= len(text) <= LONGEST_CODE and all(letter in LETTERS for letter in text)
