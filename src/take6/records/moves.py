"""A move as JSON, and back."""

from take6.records.errors import RecordError
from take6.records.values import an_integer, an_object, cards, required, wrong
from take6.rules import Draft, First, Keep, Move, Pass, Play, Row
from take6.rules.cards import listed

_ONE_NUMBER: dict[str, type[Draft | Row | First]] = {"draft": Draft, "row": Row, "first": First}
_SOME_CARDS: dict[str, type[Play | Keep]] = {"play": Play, "keep": Keep}
_ACTIONS = ("draft", "play", "row", "first", "keep", "pass")


def move_to_json(move: Move) -> dict[str, object]:
    fields: dict[str, object] = {"seat": move.seat}
    if isinstance(move, Pass):
        fields["pass"] = True
    else:
        fields[move.kind] = list(move.picks) if move.kind in _SOME_CARDS else move.picks[0]
    if move.auto:
        fields["auto"] = True
    return fields


def move_from_json(value: object) -> Move:
    """Raises `RecordError` for a wrong shape. Whether the move is legal is for the match to say."""
    fields = an_object(value, "A move")
    seat = an_integer(required(fields, "seat"), "'seat'")
    action = _only_action(fields)
    auto = fields.get("auto")
    if not isinstance(auto, bool | None):
        raise wrong("'auto'", "true or false", auto)
    if action in _SOME_CARDS:
        return _SOME_CARDS[action](seat, cards(fields[action], f"'{action}'"), auto=bool(auto))
    if action in _ONE_NUMBER:
        return _ONE_NUMBER[action](seat, an_integer(fields[action], f"'{action}'"), auto=bool(auto))
    if fields[action] is not True:
        raise wrong("'pass'", "true", fields[action])
    return Pass(seat, auto=bool(auto))


def _only_action(fields: dict[str, object]) -> str:
    actions = [action for action in _ACTIONS if action in fields]
    if len(actions) != 1:
        found = " and ".join(actions) or "none"
        message = f"A move has exactly one action ({listed(_ACTIONS)}), and this has {found}"
        raise RecordError("one_action", message, actions=actions)
    return actions[0]
