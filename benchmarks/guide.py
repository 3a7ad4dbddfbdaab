"""Measures the guide's advice, and writes its figures into the page: `python -m benchmarks.guide`.

Each piece of advice is a rule that names a worse and a better move in some positions. The positions come from games
among `master`s without search, one from each deal, and the simulator plays both moves out to the end of the deal.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from math import inf, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import TypeAlias

from take6.ai import precompile
from take6.analysis.certainty import sure_cost
from take6.analysis.options import compare_moves
from take6.bots import built_in
from take6.bots.bot import prompt_of
from take6.rules import Card, Match, Move, Rules, Took, View, bullheads
from take6.rules.cards import FULL_ROW
from training.playouts import playout_costs

FIGURES = Path(__file__).parents[1] / "web/src/practice/figures.json"
PLAYERS = 4
PLAYOUTS = 48
MORE_POSITIONS = {"play_now": 3, "traps": 2}
"""A factor for the advice that is worth least."""
GAPS = ((0, 0), (1, 2), (3, 5), (6, 10), (11, 20))
"""Ranges of the number of unseen cards between a row's end and a card."""
Rule: TypeAlias = Callable[[View], list[tuple[Move, Move]]]
"""Gives each pair of a worse and a better move that it sees."""


def _length(view: View, card: Card) -> int:
    """Of the card's row, or 0 if it fits none."""
    below = [row for row in view.rows if row[-1] < card]
    return len(max(below, key=lambda row: row[-1])) if below else 0


def _gap(view: View, card: Card) -> int:
    end = max((row[-1] for row in view.rows if row[-1] < card), default=0)
    return sum(end < other < card for other in view.unseen)


def _cheapest(view: View) -> int:
    return min(bullheads(*row) for row in view.rows)


def _against_safe_cards(view: View, picked: Callable[[Card], bool]) -> list[tuple[Move, Move]]:
    """Each picked card, with each other card that is certain to take no row."""
    plays = prompt_of(view).options
    safe = [move for move in plays if sure_cost(view, move) == 0 and not picked(move.picks[0])]
    return [(move, other) for move in plays if picked(move.picks[0]) for other in safe]


def _reversed(pairs: list[tuple[Move, Move]]) -> list[tuple[Move, Move]]:
    return [(second, first) for first, second in pairs]


def sixth_card(view: View) -> list[tuple[Move, Move]]:
    return _against_safe_cards(view, lambda card: _length(view, card) == FULL_ROW - 1 and 3 <= _gap(view, card) <= 5)


def wait(view: View) -> list[tuple[Move, Move]]:
    return _against_safe_cards(view, lambda card: _length(view, card) == FULL_ROW and _gap(view, card) <= 2)


def too_low(view: View) -> list[tuple[Move, Move]]:
    return _against_safe_cards(view, lambda card: not _length(view, card) and _cheapest(view) >= 3)


def take_now(view: View) -> list[tuple[Move, Move]]:
    is_cheap = _cheapest(view) == 1 and len(view.hand) <= 5
    return _reversed(_against_safe_cards(view, lambda card: is_cheap and card <= 5 and not _length(view, card)))


def play_now(view: View) -> list[tuple[Move, Move]]:
    pairs = _against_safe_cards(view, lambda card: _length(view, card) in (3, 4))
    return [(other, move) for move, other in pairs if sure_cost(view, move) == 0 and _length(view, other.picks[0]) == 1]


def other_card(view: View) -> list[tuple[Move, Move]]:
    """Of two cards for one row, the higher shuts the lower out. That matters if no lower row is left for it."""
    prompt, lowest_end = prompt_of(view), min(row[-1] for row in view.rows)
    for_lowest_row = [
        card for card in view.hand if card > lowest_end and not any(lowest_end < row[-1] < card for row in view.rows)
    ]
    safe = [prompt.move(card) for card in for_lowest_row if sure_cost(view, prompt.move(card)) == 0]
    return [(safe[-1], safe[0])] if len(safe) > 1 and _gap(view, safe[0].picks[0]) == 0 else []


def traps(view: View) -> list[tuple[Move, Move]]:
    def is_bait(card: Card) -> bool:
        next_end = min((row[-1] for row in view.rows if row[-1] > card), default=inf)
        victims = sum(card < other < next_end for other in view.unseen)
        return _length(view, card) == FULL_ROW - 1 and not _gap(view, card) and victims >= 3

    return _reversed(_against_safe_cards(view, is_bait))


def dear_row(view: View) -> list[tuple[Move, Move]]:
    rows, prompt = view.rows, prompt_of(view)
    shortest = min(prompt.choices, key=lambda row: len(rows[row]))
    cheapest = min(prompt.choices, key=lambda row: bullheads(*rows[row]))
    return [(prompt.move(shortest), prompt.move(cheapest))] * (bullheads(*rows[shortest]) > _cheapest(view))


def dear_order(view: View) -> list[tuple[Move, Move]]:
    lower, higher = sorted(prompt_of(view).options, key=lambda move: move.picks)
    return [(lower, higher)] * ((sure_cost(view, lower) or 0) > (sure_cost(view, higher) or 0))


def cards_left(view: View) -> list[tuple[Move, Move]]:
    prompt = prompt_of(view)
    safe = [move for move in prompt.options if move.picks and sure_cost(view, move) == 0 and not prompt.least]
    return [(prompt.move(), move) for move in safe if _fewest_cards(view) <= 4]


def _fewest_cards(view: View) -> int:
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


def keep_it(view: View) -> list[tuple[Move, Move]]:
    prompt = prompt_of(view)
    dear = [card for card in prompt.choices if bullheads(card) >= 3 and not view.landings(card)[0].takes]
    return [(prompt.move(), prompt.move(card)) for card in dear if prompt.most]


def pile_it(view: View) -> list[tuple[Move, Move]]:
    prompt = prompt_of(view)
    return (
        [(prompt.move(*prompt.choices), prompt.move())]
        if _fewest_cards(view) <= 2 and len(prompt.choices) <= prompt.most
        else []
    )


def costly_pick(view: View) -> list[tuple[Move, Move]]:
    prompt = prompt_of(view)
    low, high = ([card for card in prompt.choices if least <= card <= most] for least, most in ((1, 2), (17, 28)))
    return [(prompt.move(one), prompt.move(other)) for one in low for other in high]


RULES: dict[str, tuple[Rule, str, str]] = {
    **{
        rule.__name__: (rule, "tactical", "play")
        for rule in (sixth_card, wait, too_low, take_now, play_now, other_card)
    },
    "traps": (traps, "tactical", "play"),
    "dear_row": (dear_row, "tactical", "row"),
    "dear_order": (dear_order, "speed", "first"),
    "cards_left": (cards_left, "hand", "play"),
    "keep_it": (keep_it, "hand", "keep"),
    "pile_it": (pile_it, "hand", "keep"),
    "costly_pick": (costly_pick, "logic", "draft"),
}
"""By page of the guide, with the variant and the kind of question that each is about."""


def _positions(rules: Rules, players: int, rng: Random) -> Iterator[Match]:
    match, bot = Match.start(rules, [""] * players), built_in("master", effort=0)
    match, _ = match.deal(match.shuffle(rng))
    while match.waiting:
        yield match
        match, _ = match.play(bot.choose(match.view(match.waiting[0]), rng))


def saving(page: str, positions: int) -> dict[str, float]:
    """The bullheads that the better move saves, with a 95% interval. For traps, the lead over the rivals."""
    (rule, variant, kind), rng, savings = RULES[page], Random(page), list[float]()
    positions *= MORE_POSITIONS.get(page, 1)
    while len(savings) < positions:
        views = (match.view(match.waiting[0]) for match in _positions(Rules(variants=[variant]), PLAYERS, rng))
        cases = [
            (view, pairs)
            for view in views
            if prompt_of(view).kind == kind and not prompt_of(view).forced and (pairs := rule(view))
        ]
        if not cases:
            continue
        (view, pairs), seed = rng.choice(cases), rng.getrandbits(32)
        moves = rng.choice(pairs)
        if page == "traps":
            own, rivals = compare_moves(view, *moves, seed=seed, effort=0.05)
            savings.append(float((own - rivals).mean()))
        else:
            worse, better = playout_costs(view, moves, playouts=PLAYOUTS, seed=seed).mean(axis=0).tolist()
            savings.append(worse - better)
    return {"bullheads": round(fmean(savings), 2), "margin": round(1.96 * stdev(savings) / sqrt(positions), 2)}


def gap_risks(players: int, deals: int) -> list[int]:
    """By gap, the percentage of cards for a row of three that take a row, against the cards that the rivals chose."""
    rng, bot, outcomes = Random(players), built_in("master", effort=0), defaultdict[tuple[int, int], list[bool]](list)
    for _ in range(deals):
        for match in _positions(Rules(), players, rng):
            if match.waiting != (players - 1,) or match.prompts[players - 1].kind != "play":
                continue
            view = match.view(players - 1)
            for card in view.hand:
                gaps = next((gaps for gaps in GAPS if gaps[0] <= _gap(view, card) <= gaps[1]), None)
                if gaps and _length(view, card) == 3:
                    after, events = match.play(prompt_of(view).move(card))
                    while after.waiting and after.view().turn == view.turn:
                        after, more = after.play(bot.choose(after.view(after.waiting[0]), rng))
                        events += more
                    outcomes[gaps].append(any(isinstance(event, Took) and event.card == card for event in events))
    return [round(100 * fmean(outcomes[gaps])) for gaps in GAPS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300, help="for each piece of advice")
    parser.add_argument("--deals", type=int, default=500, help="for the gaps, at each size of table")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--output", type=Path, default=FIGURES)
    arguments = parser.parse_args()
    precompile.load_all()
    with ProcessPoolExecutor(arguments.workers) as pool:
        gaps = {players: pool.submit(gap_risks, players, arguments.deals) for players in (10, 4)}
        savings = dict(zip(RULES, pool.map(saving, RULES, [arguments.positions] * len(RULES)), strict=True))
    figures = {"savings": savings, "gaps": GAPS, "risks": {players: gaps[players].result() for players in sorted(gaps)}}
    arguments.output.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(figures))
    if unsupported := [page for page, figure in savings.items() if figure["bullheads"] <= figure["margin"]]:
        raise SystemExit(
            f"The figures don't support the advice of: {', '.join(unsupported)}. Rewrite it, or take it out."
        )


if __name__ == "__main__":
    main()
