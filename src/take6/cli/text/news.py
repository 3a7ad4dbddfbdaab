"""What has just happened at the table, from public events alone."""

from collections.abc import Iterator, Sequence

from take6.cli.text.moves import padded, width, wrapped
from take6.cli.text.style import alarm, cards, counted, heading, series
from take6.rules import Drafted, Kept, Match, Passed, Placed, Played, Revealed, Scored, Took, bullheads
from take6.rules.traps import trap_behind


def news(match: Match, count: int, names: Sequence[str]) -> Iterator[str]:
    """The latest `count` events, in the past tense, which suits "You" as well as a name."""
    events = match.view().history[-1]
    for place in range(len(events) - count, len(events)):
        match event := events[place]:
            case Drafted():
                yield f"  {names[event.seat]} drafted {cards(event.card)}"
            case Revealed():
                shown = (f"{name}: {cards(*chosen)}" for chosen, name in sorted(zip(event.cards, names, strict=True)))
                yield ""
                yield from wrapped(["Revealed", *shown], "", gap="   ")
            case Played() if "open" in match.rules.variants:
                yield f"  {names[event.seat]} played {cards(event.card)} face up"
            case Passed():
                yield f"  {names[event.seat]} played no second card"
            case Took():
                why = "was the sixth card" if event.sixth else "fitted no row"
                taken = f"{cards(*event.cards)} ({alarm(counted(bullheads(*event.cards), 'bullhead'))})"
                yield f"  {cards(event.card)} {why}: {names[event.seat]} {alarm('took')} row {event.row + 1}, {taken}"
                if bait := trap_behind(event, events[:place]):
                    yield f"    A trap! {names[bait.seat]} had just filled that row with {cards(bait.card)}"
            # A card that is alone in its row took that row, which has been told.
            case Placed() if len(event.rows[event.row]) > 1:
                yield f"  {names[event.seat]} put {cards(event.card)} in row {event.row + 1}"
            case Kept():
                yield f"    {names[event.seat]} kept {cards(*event.cards) or 'nothing'}"
            case Scored():
                yield from _scores(match, event.scores, names)


def _scores(match: Match, scores: Sequence[int], names: Sequence[str]) -> Iterator[str]:
    totals, columns = match.totals, max(map(width, names))
    doubled = ", with the bullheads left in hand doubled" if "hand" in match.rules.variants else ""
    yield ""
    yield heading(f"End of deal {match.view().deal + 1}{doubled}")
    yield f"  {'':{columns}}  deal  total"
    for seat in sorted(range(len(names)), key=totals.__getitem__):
        yield f"  {padded(names[seat], columns)}  {scores[seat]:4}  {totals[seat]:5}"
    if winners := [names[seat] for seat in match.winners]:
        verb = "won" if len(winners) == 1 else "shared the win"
        yield ""
        yield f"{series(winners)} {verb} with {counted(min(totals), 'bullhead')}."
