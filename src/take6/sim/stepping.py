"""Many matches, each moved on by one choice of every asked seat."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from take6.rules import Rules
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import CHOICES, DRAFT, HAND_LIMIT, OVER, Deal, Deals, Floats, Ints
from take6.sim.dealing import begin_deal
from take6.sim.turns import begin_turn, choose, is_asked, list_options

Tally: TypeAlias = Any
"""A record of the type `TALLY`."""
Tallies: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[np.bool_]

EVERY_SEAT = ALL_LEGAL = -1

# What a match knows beyond its deal in play.
TALLY = np.dtype(
    [
        ("deal_limit", np.int32),  # 0 where there is none, like `target`.
        ("target", np.int32),
        ("deal", np.int32),
        ("earlier", np.int32, MOST_PLAYERS),  # The totals of the deals before.
        ("tournament", np.bool_),
        ("drafted", np.bool_),  # Whether a tournament's opening has been noted.
    ],
    align=True,
)


def blank_tallies(rules: Rules, players: int, count: int = 1) -> Tallies:
    tallies = np.zeros(count, np.dtype((np.record, TALLY)))
    tallies["deal_limit"], tallies["target"] = rules.deal_limit(players) or 0, rules.target or 0
    tallies["tournament"] = "tournament" in rules.variants
    return tallies


@compiled
def first_illegal(deals: Deals, choices: Ints, only: int) -> int:
    """Where the first illegal choice of an asked seat is in the flattened `choices`, or `ALL_LEGAL`."""
    options = np.empty(CHOICES, np.int16)
    games, players = choices.shape
    for game in range(games):
        for seat in range(players):
            if _acts(deals[game], seat, only):
                legal = False
                for place in range(list_options(deals[game], seat, options)):
                    legal |= options[place] == choices[game, seat]
                if not legal:
                    return int(game * players + seat)
    return ALL_LEGAL


@compiled
def make_choices(
    deals: Deals, tallies: Tallies, openings: Deals, choices: Ints, only: int, rewards: Floats, done: Bools
) -> None:
    """Makes the choice of each asked seat, or of `only` that seat. A deal that ends is left as it ended."""
    for game in range(len(deals)):
        deal, tally = deals[game], tallies[game]
        if tally.tournament and not tally.drafted and deal.asks != DRAFT:
            openings[game], tally.drafted = deal, True
        # Settled beforehand, since one seat's choice can put a new question to a later seat.
        acting = 0
        for seat in range(deal.players):
            acting |= int(_acts(deal, seat, only)) << seat
            rewards[game, seat] = deal.score[seat]
        for seat in range(deal.players):
            if acting >> seat & 1:
                choose(deal, seat, choices[game, seat])
        for seat in range(deal.players):
            rewards[game, seat] -= deal.score[seat]
        done[game] = deal.asks == OVER and _is_last(deal, tally)


@compiled
def deal_on(deals: Deals, tallies: Tallies, openings: Deals, blank: Deals, anew: Bools) -> None:
    """Begins a new match where `anew` says so, and elsewhere follows a deal that is over with the next."""
    for game in range(len(deals)):
        deal, tally = deals[game], tallies[game]
        if not anew[game] and deal.asks != OVER:
            continue
        tally.deal = 0 if anew[game] else tally.deal + 1
        tally.drafted = tally.drafted and not anew[game]
        for seat in range(deal.players):
            tally.earlier[seat] = 0 if anew[game] else tally.earlier[seat] + deal.score[seat]
        luck = deal.luck
        deals[game] = openings[game] if tally.drafted else blank[0]
        deal.luck, deal.first_seat = luck, tally.deal % deal.players
        if tally.drafted:
            _pass_hands(deal, openings[game], tally.deal)
        else:
            begin_deal(deal)


@kernel
def _acts(deal: Deal, seat: int, only: int) -> bool:
    return (only == EVERY_SEAT) | (only == seat) and is_asked(deal, seat)


@kernel
def _is_last(deal: Deal, tally: Tally) -> bool:
    highest = 0
    for seat in range(deal.players):
        highest = max(highest, tally.earlier[seat] + deal.score[seat])
    return bool(tally.deal + 1 == tally.deal_limit or 0 < tally.target <= highest)


@kernel
def _pass_hands(deal: Deal, opening: Deal, passes: int) -> None:
    for drafter in range(deal.players):
        for place in range(HAND_LIMIT):
            deal.hands[(drafter + passes) % deal.players, place] = opening.hands[drafter, place]
    deal.turn, deal.stage = -1, deal.stage - 1
    begin_turn(deal)
