"""Reading a record is replaying it: the engine judges every deal and every move."""

from take6.records.document import read_document
from take6.records.errors import RecordError, located
from take6.records.moves import move_from_json
from take6.records.values import a_list, an_integer, an_object, cards, names, required
from take6.rules import Match, Position, Rules, Take6Error


def parse_record(text: str | bytes) -> Match:
    """The match after the record's last move. Raises `RecordError`."""
    document = read_document(text)
    try:
        match = Match.start(_rules(document.get("rules")), names(required(document, "players"), "'players'"))
    except Take6Error as error:
        raise located(error) from None
    deals = a_list(required(document, "deals"), "'deals'", "deals")
    if not deals:
        raise RecordError("no_deals", "A record needs at least one deal, and 'deals' is empty")
    for number, deal in enumerate(deals, 1):
        match = _replay(match, deal, number)
    return match


def _rules(value: object) -> Rules:
    fields = {} if value is None else _given(value, "'rules'")
    deals, target = (
        an_integer(fields[name], f"'{name}' in 'rules'") if name in fields else None for name in ("deals", "target")
    )
    return Rules(variants=names(fields.get("variants", []), "'variants'"), deals=deals, target=target)


def _replay(match: Match, deal: object, number: int) -> Match:
    try:
        fields = _given(deal, "A deal")
        match, _ = match.deal(_position(fields))
        moves = a_list(fields.get("moves", []), "'moves'", "moves")
    except Take6Error as error:
        raise located(error, deal=number) from None
    for count, move in enumerate(moves, 1):
        try:
            match, _ = match.play(move_from_json(move))
        except Take6Error as error:
            raise located(error, deal=number, move=count) from None
    return match


def _position(fields: dict[str, object]) -> Position | None:
    parts = {
        part: [cards(item, f"Each entry of '{part}'") for item in a_list(fields[part], f"'{part}'", "lists of cards")]
        for part in ("rows", "hands", "piles")
        if part in fields
    }
    if not parts:
        return None
    if missing := [part for part in ("rows", "hands") if part not in parts]:
        message = f"A deal that gives {' and '.join(map(repr, parts))} must give {' and '.join(map(repr, missing))} too"
        raise RecordError("field_missing", message, field=missing[0])
    return Position(parts["rows"], parts["hands"], piles=parts.get("piles"))


def _given(value: object, what: str) -> dict[str, object]:
    """The object's fields without the null ones, which count as left out."""
    return {name: field for name, field in an_object(value, what).items() if field is not None}
