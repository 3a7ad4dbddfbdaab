"""One deal in words, event by event."""

from collections import Counter
from collections.abc import Iterator, Sequence

from take6.cli.text.style import alarm, cards, counted, heading, rows
from take6.rules import (
    Cards,
    DealHistory,
    Drafted,
    Event,
    Kept,
    Laid,
    Passed,
    Placed,
    Played,
    Revealed,
    Rows,
    Scored,
    Took,
    TurnBegan,
    bullheads,
)
from take6.rules.traps import trap_behind


class Narrator:
    def __init__(self, deal: DealHistory, names: Sequence[str], hands: Sequence[Cards]) -> None:
        self._deal = deal
        self._names = names
        self._hands = hands
        self._piles = deal.position.piles if deal.position else ((),) * len(names)
        self._piled = [bullheads(*pile) for pile in self._piles]
        self._rows: Rows = ()

    def lines(self) -> Iterator[str]:
        yield from self._draft()
        for index, event in enumerate(self._deal.events):
            yield from self._tell(event, index)
        if self._deal.scores is None and self._rows:
            yield f"  Rows now: {rows(self._rows)}"
        if made := Counter(move.seat for move in self._deal.moves if move.auto):
            counts = (f"{counted(made[seat], 'move')} for {self._names[seat]}" for seat in sorted(made))
            yield f"  A stand-in or a timer made {', '.join(counts)}"

    def _draft(self) -> Iterator[str]:
        drafted = (event for event in self._deal.events if isinstance(event, Drafted))
        picks = [f"{self._names[pick.seat]} {cards(pick.card)}" for pick in drafted]
        if picks:
            yield f"  {heading('Draft')}"
        for start in range(0, len(picks), len(self._names)):
            yield "    " + ", ".join(picks[start : start + len(self._names)])

    def _tell(self, event: Event, index: int) -> Iterator[str]:
        names = self._names
        match event:
            case Laid():
                self._rows = event.rows
                yield from self._opening()
            case TurnBegan():
                yield f"  {heading(f'Turn {event.turn + 1}')}  rows {rows(self._rows)}"
            case Revealed():
                shown = sorted(zip(event.cards, names, strict=True))
                yield "    Revealed: " + ", ".join(f"{name} {cards(*chosen)}" for chosen, name in shown)
            case Played():
                yield f"    {names[event.seat]} plays {cards(event.card)} face up"
            case Passed():
                yield f"    {names[event.seat]} plays no second card"
            case Took():
                self._piled[event.seat] += bullheads(*event.cards)
                yield from self._taking(event, index)
            case Placed():
                self._rows = event.rows
                # A card that is alone in its row took that row, which has been told.
                if len(row := event.rows[event.row]) > 1:
                    yield f"    {names[event.seat]} puts {cards(event.card)} in row {event.row + 1}: {cards(*row)}"
            case Kept():
                self._piled[event.seat] -= bullheads(*event.cards)
                yield f"      {names[event.seat]} keeps {_keeping(event)}"
            case Scored():
                yield f"  {heading('End')}  rows {rows(self._rows)}"
                yield "  Scores: " + ", ".join(map(_score, names, event.scores, self._piled))

    def _opening(self) -> Iterator[str]:
        for name, hand, pile in zip(self._names, self._hands, self._piles, strict=True):
            piled = f", and has taken {cards(*pile)} ({_worth(pile)})" if pile else ""
            yield f"  {name} holds {cards(*hand)}{piled}"

    def _taking(self, took: Took, index: int) -> Iterator[str]:
        why = "the sixth card" if took.sixth else "which fits nowhere"
        taker, taken = self._names[took.seat], f"{cards(*took.cards)} ({alarm(_worth(took.cards))})"
        yield f"    {taker} {alarm('takes')} row {took.row + 1} with {cards(took.card)}, {why}: {taken}"
        if trap := trap_behind(took, self._deal.events[:index]):
            yield f"      A trap: {self._names[trap.seat]} had just filled that row with {cards(trap.card)}"


def _keeping(kept: Kept) -> str:
    piled = f"{cards(*kept.piled)} ({_worth(kept.piled)})" if kept.piled else "nothing"
    return f"{cards(*kept.cards) or 'nothing'}, and puts {piled} on the pile"


def _score(name: str, score: int, piled: int) -> str:
    return f"{name} {score}" if score == piled else f"{name} {score} (pile {piled}, hand doubled {score - piled})"


def _worth(taken: Cards) -> str:
    return counted(bullheads(*taken), "bullhead")
