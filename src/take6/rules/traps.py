"""Who set up whom."""

from collections.abc import Sequence

from take6.rules.events import Event, Placed, Took, TurnBegan


def trap_behind(took: Took, before: Sequence[Event]) -> Placed | None:
    """The other player's card that, in this same turn, filled the row on which `took` was the sixth card.

    `before` holds the deal's events up to `took`.
    """
    if not took.sixth:
        return None
    for event in reversed(before):
        if isinstance(event, TurnBegan):
            break
        if isinstance(event, Placed) and event.row == took.row:
            return event if event.seat != took.seat else None
    return None
