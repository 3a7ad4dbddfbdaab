"""A deal's events as lines of text, for `take6 replay` and `take6 play` alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from take6.cli.text.style import alarm, cards, counted, wrapped
from take6.rules import Cards, Drafted, Events, Kept, Passed, Placed, Played, Revealed, Took, bullheads
from take6.rules.traps import trap_behind


class Wording(NamedTuple):
    """A format string for each thing that can happen. An empty one leaves that thing untold."""

    drafted: str
    played: str
    passed: str
    placed: str
    took_as_sixth: str
    took_without_fit: str
    trap: str
    kept: str
    revealed: str
    """One player's part of the line that lists the revealed cards."""
    wraps: bool = False
    """Whether that list is a paragraph of its own, wrapped to the terminal."""


REPLAY = Wording(
    drafted="",  # A replay lists a whole round of the draft on one line.
    played="    {name} plays {card} face up",
    passed="    {name} plays no second card",
    placed="    {name} puts {card} in row {row}: {cards}",
    took_as_sixth=f"    {{name}} {alarm('takes')} row {{row}} with {{card}}, the sixth card: {{cards}}",
    took_without_fit=f"    {{name}} {alarm('takes')} row {{row}} with {{card}}, which fits nowhere: {{cards}}",
    trap="      A trap: {name} had just filled that row with {card}",
    kept="      {name} keeps {cards}, and puts {piled} on the pile",
    revealed="{name} {cards}",
)
# In the past tense, which suits "You" as well as a name.
LIVE = Wording(
    drafted="  {name} drafted {card}",
    played="  {name} played {card} face up",
    passed="  {name} played no second card",
    placed="  {name} put {card} in row {row}",
    took_as_sixth=f"  {{card}} was the sixth card: {{name}} {alarm('took')} row {{row}}, {{cards}}",
    took_without_fit=f"  {{card}} fitted no row: {{name}} {alarm('took')} row {{row}}, {{cards}}",
    trap="    A trap! {name} had just filled that row with {card}",
    kept="    {name} kept {cards}",
    revealed="{name}: {cards}",
    wraps=True,
)


def narrate(events: Events, index: int, names: Sequence[str], wording: Wording) -> Iterator[str]:
    """The lines for one of a deal's events. Headings and scores are the caller's to add."""
    return filter(None, _lines(events, index, names, wording))


def _lines(events: Events, index: int, names: Sequence[str], wording: Wording) -> Iterator[str]:
    match event := events[index]:
        case Drafted():
            yield wording.drafted.format(name=names[event.seat], card=cards(event.card))
        case Played():
            yield wording.played.format(name=names[event.seat], card=cards(event.card))
        case Passed():
            yield wording.passed.format(name=names[event.seat])
        case Revealed():
            lowest_first = sorted(zip(event.cards, names, strict=True))
            parts = [wording.revealed.format(name=name, cards=cards(*chosen)) for chosen, name in lowest_first]
            if wording.wraps:
                yield "\n" + "\n".join(wrapped(["Revealed", *parts], "", gap="   "))
            else:
                yield "    Revealed: " + ", ".join(parts)
        case Took():
            took = wording.took_as_sixth if event.sixth else wording.took_without_fit
            taken = f"{cards(*event.cards)} ({alarm(bullheads_in(event.cards))})"
            yield took.format(name=names[event.seat], card=cards(event.card), row=event.row + 1, cards=taken)
            if bait := trap_behind(event, events[:index]):
                yield wording.trap.format(name=names[bait.seat], card=cards(bait.card))
        # A card that is alone in its row took that row, which has been told.
        case Placed() if len(event.rows[event.row]) > 1:
            row = cards(*event.rows[event.row])
            yield wording.placed.format(name=names[event.seat], card=cards(event.card), row=event.row + 1, cards=row)
        case Kept():
            piled = f"{cards(*event.piled)} ({bullheads_in(event.piled)})" if event.piled else "nothing"
            yield wording.kept.format(name=names[event.seat], cards=cards(*event.cards) or "nothing", piled=piled)


def bullheads_in(taken: Cards) -> str:
    return counted(bullheads(*taken), "bullhead")
