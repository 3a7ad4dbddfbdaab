"""Many matches, each moved on by one choice of every asked seat."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from take6.rules import Rules, traits_of
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import CHOICES, DRAFT, HAND_LIMIT, OVER, Deal, Deals, Floats, Ints
from take6.sim.dealing import begin_deal
from take6.sim.turns import begin_turn, choose, is_asked, list_options

MatchState: TypeAlias = Any
"""A record of the type `MATCH_STATE`."""
MatchStates: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[np.bool_]

EVERY_SEAT = ALL_LEGAL = -1

# What a match knows beyond its deal in play.
MATCH_STATE = np.dtype(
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


def new_match_states(rules: Rules, players: int, count: int = 1) -> MatchStates:
    matches = np.zeros(count, np.dtype((np.record, MATCH_STATE)))
    matches["deal_limit"], matches["target"] = rules.deal_limit(players) or 0, rules.target or 0
    matches["tournament"] = traits_of(rules).passes_hands
    return matches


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
    deals: Deals, matches: MatchStates, openings: Deals, choices: Ints, only: int, rewards: Floats, done: Bools
) -> None:
    """Makes the choice of each asked seat, or of `only` that seat. A deal that ends is left as it ended."""
    for game in range(len(deals)):
        deal, match = deals[game], matches[game]
        note_opening(deal, match, openings, game)
        # Who acts is fixed first, since one seat's choice can put a new question to a later seat.
        acting = 0
        for seat in range(deal.players):
            acting |= int(_acts(deal, seat, only)) << seat
            rewards[game, seat] = deal.score[seat]
        for seat in range(deal.players):
            if acting >> seat & 1:
                choose(deal, seat, choices[game, seat])
        for seat in range(deal.players):
            rewards[game, seat] -= deal.score[seat]
        done[game] = deal.asks == OVER and is_last(deal, match)


@compiled
def begin_next_deals(deals: Deals, matches: MatchStates, openings: Deals, blank: Deals, anew: Bools) -> None:
    """Begins a new match where `anew` says so, and elsewhere follows a deal that is over with the next."""
    for game in range(len(deals)):
        deal, match = deals[game], matches[game]
        if not anew[game] and deal.asks != OVER:
            continue
        match.deal = 0 if anew[game] else match.deal + 1
        match.drafted = match.drafted and not anew[game]
        for seat in range(deal.players):
            match.earlier[seat] = 0 if anew[game] else match.earlier[seat] + deal.score[seat]
        rng_state = deal.rng
        deals[game] = openings[game] if match.drafted else blank[0]
        deal.rng, deal.first_seat = rng_state, match.deal % deal.players
        if match.drafted:
            _pass_hands(deal, openings[game], match.deal)
        else:
            begin_deal(deal)


@kernel
def _acts(deal: Deal, seat: int, only: int) -> bool:
    return (only == EVERY_SEAT) | (only == seat) and is_asked(deal, seat)


@kernel
def note_opening(deal: Deal, match: MatchState, openings: Deals, game: int) -> None:
    """Before a choice. A tournament's later deals begin as its first did after the draft."""
    if match.tournament and not match.drafted and deal.asks != DRAFT:
        openings[game], match.drafted = deal, True


@kernel
def is_last(deal: Deal, match: MatchState) -> bool:
    highest = 0
    for seat in range(deal.players):
        highest = max(highest, match.earlier[seat] + deal.score[seat])
    return bool(match.deal + 1 == match.deal_limit or 0 < match.target <= highest)


@kernel
def _pass_hands(deal: Deal, opening: Deal, passes: int) -> None:
    for drafter in range(deal.players):
        for place in range(HAND_LIMIT):
            deal.hands[(drafter + passes) % deal.players, place] = opening.hands[drafter, place]
    deal.turn, deal.stage = -1, deal.stage - 1
    begin_turn(deal)
