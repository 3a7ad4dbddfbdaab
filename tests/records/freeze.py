"""Adds a match to frozen.jsonl for each rule set that has none: `python -m tests.records.freeze`.

The file stands for the matches that people have stored. If one of them stops replaying, mend the code, not the file.
"""

import json
from pathlib import Path

from take6 import Rules, format_record
from tests.records.samples import random_match

FROZEN = Path(__file__).with_name("frozen.jsonl")


def frozen_line(seed, variants):
    length = {} if "tournament" in variants else [{}, {"deals": 2}, {"target": 40}][seed % 3]
    players = 2 + seed % (2 if "tournament" in variants else 5)
    match = random_match(Rules(variants=variants, **length), players, seed)
    expected = {"totals": match.totals, "winners": match.winners, "rows": match.rows}
    return json.dumps({"expected": expected, **json.loads(format_record(match))}, separators=(",", ":")) + "\n"


if __name__ == "__main__":
    frozen = [tuple(json.loads(line)["rules"]["variants"]) for line in FROZEN.read_text("utf-8").splitlines()]
    with FROZEN.open("a", encoding="utf-8") as file:
        for seed, rules in enumerate(Rules.every()):
            if rules.variants not in frozen:
                file.write(frozen_line(seed, rules.variants))
