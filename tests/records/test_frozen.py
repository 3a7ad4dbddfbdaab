import json

import pytest

from take6 import Rules, format_record, parse_record
from tests.records.freeze import FROZEN

LINES = FROZEN.read_text(encoding="utf-8").splitlines()


def variants(line):
    return tuple(json.loads(line)["rules"]["variants"])


def test_every_rule_set_has_a_frozen_record():
    assert set(map(variants, LINES)) == {rules.variants for rules in Rules.every()}


@pytest.mark.parametrize("line", LINES, ids=lambda line: "+".join(variants(line)) or "base")
def test_a_frozen_record_ends_as_it_did_and_is_written_as_it_was(line):
    document = json.loads(line)
    expected = document.pop("expected")
    match = parse_record(line)
    assert match.finished
    assert list(match.totals) == expected["totals"]
    assert list(match.winners) == expected["winners"]
    assert list(map(list, match.rows)) == expected["rows"]
    assert json.loads(format_record(match)) == document
