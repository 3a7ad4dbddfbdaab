import pytest

from take6.records import parse_record
from take6.rooms.commands import Join
from take6.rooms.names import BOT_NAMES, free_bot_name, normalize_name
from take6.rooms.record import record_of
from tests.rooms.helpers import RoomDriver, refused

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
UNUSUAL = ["小明", "<b>x</b>", "=1+1", "🐮", FAMILY, SCOTLAND, "❤\ufe0f", "می\u200cخواهم", 'a"\\b', "x" * 16]


@pytest.mark.parametrize("name", [*UNUSUAL, FAMILY * 16])
def test_a_name_is_kept_as_it_was_typed(name):
    assert normalize_name(name) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("Ann\u3000Lee", "Ann Lee"),
        ("A\x00n\x1bn", "Ann"),
        ("\u202eAnn", "Ann"),
        ("Ann \u200b Lee", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
    ],
)
def test_spacing_and_control_characters_are_tidied(typed, shown):
    assert normalize_name(typed) == shown


@pytest.mark.parametrize("typed", ["", "   ", "\u200b", "\u200d\ufe0f", "\u3164", "\u2800", "\x00"])
def test_a_name_that_shows_nothing_is_refused(typed):
    with refused("name_empty"):
        normalize_name(typed)


@pytest.mark.parametrize("typed", ["x" * 17, "x" * 200, "🐮" * 17, "x" + "\u0301" * 200], ids=len)
def test_a_long_name_is_refused_with_the_limit(typed):
    with refused("name_long", most=16):
        normalize_name(typed)


@pytest.mark.parametrize("twin", ["Ann", "ann ", "ANN", "Ａｎｎ", "A n n", "An\u200dn", "\u0410nn", "\u0391nn", "𝐀𝐧𝐧"])
def test_a_look_alike_is_refused_with_the_name_that_it_resembles(twin):
    with refused("name_taken", name="Ann"):
        RoomDriver("Ann").do("other", Join(name=twin))


def test_names_that_merely_resemble_each_other_are_both_welcome():
    names = ["Ann", "Anna", "Änn", "小明", "小朋", "🐮", "🐷"]
    assert RoomDriver(*names).lineup == names


def test_names_reach_the_record_as_text():
    room = RoomDriver(*UNUSUAL).start().play_out()
    assert parse_record(record_of(room.game)).players == tuple(UNUSUAL)


def test_a_bot_takes_a_name_that_nobody_has():
    assert free_bot_name([]) == ("Mochi", 0)
    assert free_bot_name(["MOCHI"]) == ("Taro", 1)
    assert free_bot_name(BOT_NAMES) == ("Mochi 2", 0)
