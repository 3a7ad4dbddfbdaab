"""A match as the text of a record."""

import json
from collections.abc import Iterable, Sequence

from take6.records.document import FORMAT
from take6.records.errors import RecordError
from take6.records.moves import move_to_json
from take6.records.values import names
from take6.rules import DealHistory, Match, Rules

_json = json.JSONEncoder(ensure_ascii=False).encode


def format_record(match: Match) -> str:
    """The record of the match so far, hidden cards included, with one move a line. Raises `RecordError`."""
    return format_deals(match.rules, match.players, match.deals)


def format_deals(rules: Rules, players: Sequence[str], deals: Sequence[DealHistory]) -> str:
    """`format_record`, from the parts of a match."""
    if not deals:
        raise RecordError("no_deals", "A record needs at least one deal, and this match has not begun")
    fields = (
        f'"format": {FORMAT}',
        f'"rules": {_json(_rules(rules))}',
        '"players": ' + _json(names(list(players), "'players'")),
        '"deals": ' + _block("[", map(_deal, deals), "]", depth=1),
    )
    return _block("{", fields, "}", depth=0) + "\n"


def _rules(rules: Rules) -> dict[str, object]:
    fields = {"variants": rules.variants, "deals": rules.deals, "target": rules.target}
    return {name: value for name, value in fields.items() if value is not None}


def _deal(deal: DealHistory) -> str:
    fields = []
    if position := deal.position:
        fields += [f'"rows": {_json(position.rows)}', f'"hands": {_json(position.hands)}']
        if any(position.piles):
            fields.append(f'"piles": {_json(position.piles)}')
    moves = (_json(move_to_json(move)) for move in deal.moves)
    fields.append('"moves": ' + _block("[", moves, "]", depth=3))
    return _block("{", fields, "}", depth=2)


def _block(opening: str, items: Iterable[str], closing: str, *, depth: int) -> str:
    indent = " " * depth
    lines = ",".join(f"\n{indent} {item}" for item in items)
    return f"{opening}{lines}\n{indent}{closing}" if lines else opening + closing
