"""What a learning agent sees. A change to it needs a new version of the environments."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from take6.rules.cards import FULL_ROW, ROW_COUNT
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.compiling import compiled, kernel
from take6.sim.deal import (
    CARDS,
    CHOICES,
    COST,
    END,
    HAND,
    HAND_LIMIT,
    LENGTH,
    OPEN,
    OVER,
    PASS,
    START,
    Deal,
    Deals,
    Ints,
)
from take6.sim.stepping import Bools, MatchState, MatchStates
from take6.sim.turns import all_choose, is_asked, leader, list_options

LARGEST = int(np.iinfo(np.int16).max)

# Fields by seat start with the observer's own and go clockwise.
OBSERVATION = np.dtype(
    [
        ("hand", np.int16, CARDS + 1),
        ("unseen", np.int16, CARDS + 1),
        ("offered", np.int16, CARDS + 1),
        ("face_down", np.int16, 2),
        ("rows", np.int16, (ROW_COUNT, FULL_ROW)),
        ("row_ends", np.int16, (ROW_COUNT, 2)),
        ("row_lengths", np.int16, ROW_COUNT),
        ("row_bullheads", np.int16, ROW_COUNT),
        ("known_hands", np.int16, (MOST_PLAYERS, HAND_LIMIT)),
        ("face_up", np.int16, (MOST_PLAYERS, 2)),
        ("hand_sizes", np.int16, MOST_PLAYERS),
        ("pile_sizes", np.int16, MOST_PLAYERS),
        ("scores", np.int16, MOST_PLAYERS),
        ("totals", np.int16, MOST_PLAYERS),
        ("to_move", np.int16, MOST_PLAYERS),
        ("leader", np.int16, MOST_PLAYERS),
        ("question", np.int16, OVER),
        ("turn", np.int16),
        ("played", np.int16),
        ("deal", np.int16),
        ("deal_limit", np.int16),
        ("target", np.int16),
        ("players", np.int16),
        ("deck", np.int16, 2),
        ("turn_rule", np.int16, HAND + 1),
        ("expert", np.int16),
        ("draft", np.int16),
        ("tournament", np.int16),
    ]
)


@compiled
def observe_all(deals: Deals, matches: MatchStates, observations: NDArray[Any], masks: Ints, asked: Bools) -> None:
    """Fills zeroed arrays, each by game and seat. A seat that is not asked may only pass."""
    options = np.empty(CHOICES, np.int16)
    for game in range(len(deals)):
        deal = deals[game]
        for seat in range(deal.players):
            observe_seat(deal, matches[game], seat, observations[game, seat])
            asked[game, seat] = is_asked(deal, seat)
            if asked[game, seat]:
                for place in range(list_options(deal, seat, options)):
                    masks[game, seat, options[place]] = 1
            else:
                masks[game, seat, PASS] = 1


@kernel
def observe_seat(deal: Deal, match: MatchState, seat: int, observation: Any) -> None:
    _observe_cards(deal, seat, observation)
    _observe_seats(deal, match, seat, observation)
    _observe_rules(deal, match, observation)


@kernel
def _observe_cards(deal: Deal, seat: int, observation: Any) -> None:
    for card in range(CARDS + 1):
        observation.unseen[card] = (deal.lowest <= card) & (card <= deal.highest) & (deal.seen[card] == 0)
    for place in range(deal.hand_size[seat]):
        observation.hand[deal.hands[seat, place]], observation.unseen[deal.hands[seat, place]] = 1, 0
    for place in range(2):
        observation.face_down[place] = deal.face_down[seat, place]
        observation.hand[deal.face_down[seat, place]] = 0
    for place in range(deal.offered_size):
        observation.offered[deal.offered[place]] = 1
    for row in range(ROW_COUNT):
        for place in range(deal.rows[row, LENGTH]):
            observation.rows[row, place] = deal.row_cards[row, place]
        observation.row_ends[row, 0], observation.row_ends[row, 1] = deal.rows[row, START], deal.rows[row, END]
        observation.row_lengths[row], observation.row_bullheads[row] = deal.rows[row, LENGTH], deal.rows[row, COST]


@kernel
def _observe_seats(deal: Deal, match: MatchState, observer: int, observation: Any) -> None:
    # Who has chosen already is left out: it tells nothing, and would depend on the order of asking.
    together = all_choose(deal)
    led = deal.turn >= 0 and (deal.turn_rule == OPEN) | (deal.turn_rule == HAND)
    leading = leader(deal) if led else -1
    for place in range(deal.players):
        seat = observer + place - deal.players * (observer + place >= deal.players)
        known = 0
        for held in range(deal.hand_size[seat]):
            if deal.seen[deal.hands[seat, held]]:
                observation.known_hands[place, known] = deal.hands[seat, held]
                known += 1
        observation.face_up[place, 0], observation.face_up[place, 1] = deal.face_up[seat, 0], deal.face_up[seat, 1]
        observation.hand_sizes[place], observation.pile_sizes[place] = deal.hand_size[seat], deal.pile_size[seat]
        observation.scores[place] = deal.score[seat]
        observation.totals[place] = min(match.earlier[seat] + deal.score[seat], LARGEST)
        observation.to_move[place] = together | ((deal.asks != OVER) & (seat == deal.seat))
        observation.leader[place] = seat == leading


@kernel
def _observe_rules(deal: Deal, match: MatchState, observation: Any) -> None:
    for question in range(OVER):
        observation.question[question] = deal.asks == question
    observation.turn, observation.played = max(deal.turn, 0), deal.played
    observation.deal, observation.deal_limit, observation.target = (
        min(match.deal, LARGEST),
        match.deal_limit,
        min(match.target, LARGEST),
    )
    observation.players, observation.deck[0], observation.deck[1] = deal.players, deal.lowest, deal.highest
    observation.turn_rule[deal.turn_rule] = 1
    observation.expert, observation.draft, observation.tournament = deal.expert, deal.hands_public, match.tournament
