import codecs
import json

import pytest

from take6 import RecordError, parse_record
from take6.records.document import SIZE_LIMIT
from tests.records.samples import record

TEXT = json.dumps(record(players=["小明", "Zoë 🐮"]), ensure_ascii=False, indent=1)
FORMS = {
    "text with a mark": "\ufeff" + TEXT,
    "utf-8": TEXT.encode(),
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "utf-16 little-endian": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "as large as may be": TEXT.encode().ljust(SIZE_LIMIT),
}
BROKEN = {
    "empty": (b"", "is empty"),
    "blank": (codecs.BOM_UTF8 + b" \r\n", "is empty"),
    "cut short": ('{"format": 1, ', "ends too soon"),
    "fenced": (f"```json\n{TEXT}\n```", '(line 1, column 1): Expecting value at "```json"'),
    "two records": (TEXT + TEXT, "Extra data"),
    "big5": ('{"players": ["小明"]}'.encode("big5"), "byte 15 is not UTF-8"),
    "utf-16 without a mark": ("{}".encode("utf-16-le"), "with a byte-order mark"),
    "utf-32": ("{}".encode("utf-32"), "with a byte-order mark"),
    "half a utf-16 character": (TEXT.encode("utf-16")[:-1], "is not UTF-16"),
    "a byte too large": (TEXT.encode().ljust(SIZE_LIMIT + 1), "the limit is 2 MiB"),
    "too large once encoded": ("牛" * (SIZE_LIMIT // 2), "the limit is 2 MiB"),
    "deep lists": ("[" * 1_000_000, "nested too deeply"),
    "deep objects": ('{"a":' * 400_000, "nested too deeply"),
    "a million digits": ('{"format": ' + "9" * 1_000_000 + "}", "more than 18 digits"),
    "a huge exponent": ('{"format": 1e999999999}', "must be an integer"),
    "nan": ('{"format": 1, "note": NaN}', "NaN is no JSON number"),
    "a field twice": ('{"format": 1, "rules": {"deals": 1, "deals": 2}}', '"deals" is given more than once'),
    "a newer format first": ('{"a": NaN, "a": 1, "format": 2}', "in format 2"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_to_save_the_text_gives_the_same_match(form):
    assert parse_record(FORMS[form]) == parse_record(TEXT)


@pytest.mark.parametrize("fault", BROKEN)
def test_broken_text_gets_a_short_reason(fault):
    text, reason = BROKEN[fault]
    with pytest.raises(RecordError) as caught:
        parse_record(text)
    assert reason in str(caught.value)
    assert len(str(caught.value)) < 150
    assert str(caught.value).isprintable()
