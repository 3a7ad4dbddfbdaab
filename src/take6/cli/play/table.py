"""The table as one seat sees it."""

from collections.abc import Iterator, Sequence

from typer import style

from take6.cli.text.style import WIDTH, alarm, cards, counted, heading, multiplied, padded, series, width, wrapped
from take6.rules import Card, Cards, Match, View, bullheads, traits_of
from take6.rules.cards import FULL_ROW

_FACES = {1: "bright_white", 2: "bright_cyan", 3: "bright_yellow", 5: "bright_red", 7: "bright_magenta"}
_CARDS_A_LINE = 12
_INDENT = " " * 7


def table(view: View, names: Sequence[str]) -> Iterator[str]:
    stage = "draft" if view.turn < 0 else f"turn {view.turn + 1}"
    yield ""
    yield heading(f"== Deal {view.deal + 1}, {stage} ".ljust(WIDTH - 2, "="))
    totals = (f"{name}: {total}" for name, total in zip(names, view.totals, strict=True))
    yield from wrapped(["Bullheads", *totals], "", gap="   ")
    yield ""
    for number, row in enumerate(view.rows, 1):
        free = [style("  .  ", dim=True)] * (FULL_ROW - len(row))
        full = f"  {alarm('full')}" if len(row) == FULL_ROW else ""
        yield f"Row {number}  {' '.join([*map(_tile, row), *free])}  | {counted(bullheads(*row), 'bullhead')}{full}"
    yield from _tiles("Deck", view.pool, marks=False)
    yield ""
    yield from _others(view, names)
    yield from _tiles("Hand", view.hand, marks=True)


def _others(view: View, names: Sequence[str]) -> Iterator[str]:
    lines, traits = [], traits_of(view.rules)
    for seat, (name, known, size) in enumerate(zip(names, view.known_hands, view.hand_sizes, strict=True)):
        if seat != view.seat and (known or traits.keeps_cards) and size:
            hidden = f"{size - len(known)} unseen" if size > len(known) else ""
            lines.append(f"{name} holds {' and '.join(filter(None, [cards(*known), hidden]))}")
    if traits.pile_limit and view.turn >= 0:
        piles = (f"{name}: {len(pile)}" for name, pile in zip(names, view.piles, strict=True))
        lines += wrapped(["Cards piled", *piles], "", gap="   ")
    waiting = sorted((up, name) for up, name in zip(view.face_up, names, strict=True) if up)
    if waiting:
        lines += wrapped(["To be placed", *(f"{name}: {cards(*up)}" for up, name in waiting)], "", gap="   ")
    if lines:
        yield from [*lines, ""]


def _tiles(title: str, shown: Cards, *, marks: bool) -> Iterator[str]:
    for start in range(0, len(shown), _CARDS_A_LINE):
        line = shown[start : start + _CARDS_A_LINE]
        yield (_INDENT if start else title.ljust(len(_INDENT))) + " ".join(map(_tile, line))
        if marks:
            yield (_INDENT + " ".join(map(_marks, line))).rstrip()


def _tile(card: Card) -> str:
    return style(f"[{card:>3}]", fg="black", bg=_FACES[bullheads(card)])


def _marks(card: Card) -> str:
    count = bullheads(card)
    return ("*" * count if count <= 5 else f"{count} x *").center(5)


def deal_scores(match: Match, scores: Sequence[int], names: Sequence[str]) -> Iterator[str]:
    totals, columns = match.totals, max(map(width, names))
    penalty = traits_of(match.rules).hand_penalty
    hands = f", with the bullheads left in hand {multiplied(penalty)}" if penalty else ""
    yield ""
    yield heading(f"End of deal {match.view().deal + 1}{hands}")
    yield f"  {'':{columns}}  deal  total"
    for seat in sorted(range(len(names)), key=totals.__getitem__):
        yield f"  {padded(names[seat], columns)}  {scores[seat]:4}  {totals[seat]:5}"
    if winners := [names[seat] for seat in match.winners]:
        verb = "won" if len(winners) == 1 else "shared the win"
        yield ""
        yield f"{series(winners)} {verb} with {counted(min(totals), 'bullhead')}."
