"""A whole match as `take6 replay` prints it: its rules, each deal, and how it stands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import add

from take6.cli.text.narrator import REPLAY, bullheads_in, narrate
from take6.cli.text.style import cards, counted, heading, multiplied, rows, seat_names, series
from take6.rules import (
    Cards,
    DealHistory,
    Drafted,
    Kept,
    Laid,
    Match,
    Placed,
    Prompt,
    Rows,
    Scored,
    Took,
    TurnBegan,
    bullheads,
    traits_of,
)


def describe_match(match: Match) -> Iterator[str]:
    """The lines, coloured. Deals, turns and rows count from 1."""
    names = seat_names(match.players)
    yield f"Players: {', '.join(names)}"
    yield f"Rules: {' + '.join(match.rules.variants) or 'base game'}, {match_length(match)}"
    totals = [0] * len(names)
    for index, deal in enumerate(match.deals):
        yield ""
        yield heading(f"Deal {index + 1}")
        yield from _deal(deal, names, _opening_hands(match, deal, index), traits_of(match.rules).hand_penalty)
        if deal.scores:
            totals = list(map(add, totals, deal.scores))
            if index:
                yield "  Totals: " + ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True))
    yield from _score_sheets(match, names)
    yield from _standings(match, names)
    yield from _result(match, names) if match.finished else _unfinished(match, names)


def _deal(deal: DealHistory, names: Sequence[str], hands: Sequence[Cards], hand_penalty: int) -> Iterator[str]:
    piles = deal.position.piles if deal.position else ((),) * len(names)
    piled = [bullheads(*pile) for pile in piles]
    rows_now: Rows = ()
    yield from _draft(deal, names)
    for index, event in enumerate(deal.events):
        yield from narrate(deal.events, index, names, REPLAY)
        match event:
            case Laid():
                rows_now = event.rows
                yield from map(_opening, names, hands, piles)
            case TurnBegan():
                yield f"  {heading(f'Turn {event.turn + 1}')}  rows {rows(rows_now)}"
            case Placed():
                rows_now = event.rows
            case Took():
                piled[event.seat] += bullheads(*event.cards)
            case Kept():
                piled[event.seat] -= bullheads(*event.cards)
            case Scored():
                yield f"  {heading('End')}  rows {rows(rows_now)}"
                yield "  Scores: " + ", ".join(map(_score, names, event.scores, piled, repeat(hand_penalty)))
    if deal.scores is None and rows_now:
        yield f"  Rows now: {rows(rows_now)}"
    if made := Counter(move.seat for move in deal.moves if move.auto):
        counts = (f"{counted(made[seat], 'move')} for {names[seat]}" for seat in sorted(made))
        yield f"  A stand-in or a timer made {', '.join(counts)}"


def _draft(deal: DealHistory, names: Sequence[str]) -> Iterator[str]:
    picks = [f"{names[event.seat]} {cards(event.card)}" for event in deal.events if isinstance(event, Drafted)]
    if picks:
        yield f"  {heading('Draft')}"
    for start in range(0, len(picks), len(names)):
        yield "    " + ", ".join(picks[start : start + len(names)])


def _opening(name: str, hand: Cards, pile: Cards) -> str:
    piled = f", and has taken {cards(*pile)} ({bullheads_in(pile)})" if pile else ""
    return f"  {name} holds {cards(*hand)}{piled}"


def _score(name: str, score: int, piled: int, hand_penalty: int) -> str:
    parts = f" (pile {piled}, hand {multiplied(hand_penalty)} {score - piled})"
    return f"{name} {score}" if score == piled else f"{name} {score}{parts}"


def match_length(match: Match) -> str:
    limit, target = match.rules.deal_limit(len(match.players)), match.rules.target
    ends = [counted(limit, "deal")] if limit else []
    if target:
        ends.append(f"until a total reaches {target}")
    return " or ".join(ends)


def _opening_hands(match: Match, deal: DealHistory, index: int) -> Sequence[Cards]:
    if deal.position:
        return deal.position.hands
    if sheets := match.sheets:
        return [sheet.cards for sheet in sorted(sheets, key=lambda sheet: sheet.seats[index])]
    drafted = [event for event in deal.events if isinstance(event, Drafted)]
    return [tuple(sorted(pick.card for pick in drafted if pick.seat == seat)) for seat in range(len(match.players))]


def _score_sheets(match: Match, names: Sequence[str]) -> Iterator[str]:
    if match.sheets:
        yield ""
        yield heading("Score sheets")
    for sheet in match.sheets:
        scores = [*map(str, sheet.scores), *["-"] * (len(sheet.seats) - len(sheet.scores))]
        yield f"  The hand of {names[sheet.seats[0]]}: {cards(*sheet.cards)}"
        yield "    " + ", ".join(f"{names[seat]} {score}" for seat, score in zip(sheet.seats, scores, strict=True))


def _standings(match: Match, names: Sequence[str]) -> Iterator[str]:
    totals = match.totals
    yield ""
    yield heading("Bullheads" if match.finished else "Bullheads so far")
    for seat in sorted(range(len(names)), key=totals.__getitem__):
        yield f"  {totals[seat]:>{len(str(max(totals)))}}  {names[seat]}"
    yield ""


def _result(match: Match, names: Sequence[str]) -> Iterator[str]:
    winners = [names[seat] for seat in match.winners]
    verb = "wins" if len(winners) == 1 else "share the win"
    yield f"{series(winners)} {verb} with {counted(min(match.totals), 'bullhead')}."


def _unfinished(match: Match, names: Sequence[str]) -> Iterator[str]:
    if match.needs_deal:
        yield f"The match is unfinished: it waits for deal {len(match.deals) + 1}."
        return
    prompts = match.prompts
    # Seats that are asked at the same time are asked the same.
    task = _task(next(iter(prompts.values())))
    yield f"The match is unfinished: it waits for {series(names[seat] for seat in prompts)} to {task}."
    for seat, name in enumerate(names):
        view = match.view(seat)
        places = ((view.face_down, "face down"), (view.face_up[seat], "still to place"))
        played = "".join(f", with {cards(*held)} {place}" for held, place in places if held)
        yield f"  {name} holds {cards(*view.hand) or 'no cards'}{played}"


def _task(prompt: Prompt) -> str:
    match prompt.kind:
        case "draft":
            return f"draft one of {cards(*prompt.choices)}"
        case "play" if prompt.most == 2:
            return "play two cards"
        case "play":
            return "play a card" if prompt.least else "play a second card or pass"
        case "row":
            assert prompt.card is not None
            return f"choose row {series((str(row + 1) for row in prompt.choices), 'or')} for {cards(prompt.card)}"
        case "first":
            return f"place {series(map(cards, prompt.choices), 'or')} first"
        case "keep":
            return f"say which of {cards(*prompt.choices)} to keep"
