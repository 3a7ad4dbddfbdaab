import re
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from take6.rooms.codes import LETTERS, SHORTEST_CODE, is_code, random_code

# The four-letter entries without a vowel in word-game lists, and what people read as rude.
WORDS = {"BRRR", "CWMS", "GRRL", "HMMM", "HMPH", "PFFT", "PSST", "SHHH", "TSKS"}
RUDE = {"BDSM", "BTCH", "DCKS", "FCKR", "KKKK", "SHTS", "TWTS", "WTFX", "XXXX"}


class EveryDraw:
    """Stands in for chance, and draws each row of letters once."""

    def __init__(self):
        self._draws = product(LETTERS, repeat=SHORTEST_CODE)

    def choices(self, letters, k):
        return next(self._draws)


@pytest.fixture(scope="module")
def codes():
    """Every code that can ever be made."""
    draws, made = EveryDraw(), set()
    with suppress(StopIteration):
        while True:
            made.add(random_code(draws))
    return made


def test_no_code_spells_a_word(codes):
    assert not codes & (WORDS | RUDE)
    assert not any(re.search("[AEIOUY]", code) for code in codes)


@pytest.mark.parametrize("alike", ["O0", "OQ", "OD", "I1", "IL", "IJ", "CG", "MN", "UV", "VW", "B8", "S5", "Z2", "EF"])
def test_of_two_letters_that_are_easily_confused_codes_use_one_at_most(codes, alike):
    assert not set(alike) <= set("".join(codes))


def test_there_are_plenty_of_codes_and_each_is_recognised(codes):
    assert len(codes) > 35_000
    assert all(map(is_code, codes))


@pytest.mark.parametrize("text", ["", "BCD", "BCDFHJKMP", "ABCD", "BC\x00D"])
def test_other_text_is_no_code(text):
    assert not is_code(text)


class Counting(Random):
    draws = 0

    def choices(self, letters, k):
        self.draws += 1
        return super().choices(letters, k=k)


@pytest.mark.parametrize(("rooms", "length"), [(299, 4), (3_999, 5), (49_999, 6), (599_999, 7), (7_000_000, 8)])
def test_codes_grow_so_that_under_a_hundredth_of_them_are_in_use(rooms, length):
    rng = Counting(1)
    made = [random_code(rng, rooms) for _ in range(3000)]
    assert {(len(code), is_code(code)) for code in made} == {(length, True)}
    assert rooms < len(LETTERS) ** length * len(made) / rng.draws / 100
