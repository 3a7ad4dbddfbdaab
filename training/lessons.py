"""What self-play teaches.

A simulated seat can be shown what each of its options would have led to against the very cards that its rivals chose.
That says far more than the score at the end of a deal does, and the luck that all options share cancels out.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from take6.sim.compiling import compiled, kernel
from take6.sim.deal import DRAFT, HAND, Deal, Deals, Floats, Ints
from take6.sim.dealing import deal_at_random
from take6.sim.luck import below, chance
from take6.sim.mind.desk import MOST_OPTIONS, OPTION_FEATURES, TABLE_FEATURES, Desk, Desks
from take6.sim.mind.network import DRAFT_FORESIGHT, FORESIGHT
from take6.sim.mind.policy import (
    decide,
    describe_hand,
    draw_option,
    expected_scores,
    play_on,
    scores_so_far,
    spite,
    weigh_options,
)
from take6.sim.turns import all_choose, choose, is_asked, lay_face_down

NEW_DEAL = -1
_OPTIONS_TRIED = 6
_TRYING_SHARPNESS = 0.8
_DRAFTS_PLAYED = 0.35
"""The other deals with public hands are dealt at random, since a draft takes as long as the play after it."""
_DRAFT_PICKS_STUDIED = 0.3


class Lessons(NamedTuple):
    """Positions, each with its options or hand cards one after another in `features`."""

    network: Ints
    table: Floats
    count: Ints
    to_come: Floats
    """For a foreseeing network: the seat's bullheads and its rivals' mean."""
    features: Floats
    gains: Floats
    """For a judging network, by option, but for a constant."""
    importance: Floats
    """By option; 0 for one that wasn't tried."""
    filled: Ints
    """The number of positions, and of options."""

    @classmethod
    def with_room_for(cls, positions: int) -> "Lessons":
        options = positions * MOST_OPTIONS
        return cls(
            np.zeros(positions, np.int64),
            np.zeros((positions, TABLE_FEATURES), np.float32),
            np.zeros(positions, np.int64),
            np.zeros((positions, 2), np.float32),
            np.zeros((options, OPTION_FEATURES), np.float32),
            np.zeros(options, np.float32),
            np.zeros(options, np.float32),
            np.zeros(2, np.int64),
        )


@compiled
def study(
    deals: Deals, stages: Ints, desks: Desks, networks: Floats, spare: Deals, lessons: Lessons, choices: Ints
) -> None:
    """Makes each asked seat's choice, and adds the lessons. `stages` has each deal's stage when last studied."""
    desk, tried = desks[0], np.empty((2, MOST_OPTIONS), np.int64)
    for game in range(len(deals)):
        deal = deals[game]
        if stages[game] == NEW_DEAL:
            _seat_players(deal)
        worthwhile = deal.asks != DRAFT or chance(deal) < _DRAFT_PICKS_STUDIED
        if worthwhile and stages[game] != deal.stage:
            _study_future(desk, networks, deal, spare, lessons)
        stages[game] = deal.stage
        for seat in range(deal.players):
            if is_asked(deal, seat):
                choices[game, seat] = decide(desk, networks, deal, seat)
        if worthwhile:
            _study_choices(desk, networks, deal, choices[game], spare, tried, lessons)


@kernel
def _seat_players(deal: Deal) -> None:
    """Most tables are all careful. At the others, seats play the same networks with more or less noise."""
    kind = chance(deal)
    usual = 0.0 if kind < 0.55 else 0.5 * chance(deal) if kind < 0.85 else 0.3 + chance(deal)
    for seat in range(deal.players):
        deal.carelessness[seat] = min(usual * (0.6 + 0.8 * chance(deal)), 1.0) * (chance(deal) < 0.85)
    deal.carelessness[below(deal, deal.players)] = 0
    if deal.asks == DRAFT and chance(deal) > _DRAFTS_PLAYED:
        deal_at_random(deal)


@kernel
def _study_future(desk: Desk, networks: Floats, deal: Deal, spare: Deals, lessons: Lessons) -> None:
    """What is to come is what the next round of play brings, and what is foreseen after it."""
    spare[0] = deal
    later = spare[0]
    play_on(desk, networks, later, deal.stage + (deal.players if deal.asks == DRAFT or deal.turns == HAND else 1))
    for seat in range(deal.players):
        if deal.carelessness[seat] == 0:
            own, theirs = expected_scores(desk, networks, later, seat)
            own_now, theirs_now = scores_so_far(deal, seat)
            lessons.to_come[lessons.filled[0], 0] = own - own_now
            lessons.to_come[lessons.filled[0], 1] = theirs - theirs_now
            network = DRAFT_FORESIGHT if deal.asks == DRAFT else FORESIGHT
            _copy_desk(desk, network, describe_hand(desk, deal, seat), lessons)


@kernel
def _study_choices(
    desk: Desk, networks: Floats, deal: Deal, choices: Ints, spare: Deals, tried: Ints, lessons: Lessons
) -> None:
    spare[0] = deal
    world = spare[0]
    for seat in range(deal.players * all_choose(deal)):
        lay_face_down(world, seat, choices[seat])
        if is_asked(world, seat):
            lay_face_down(world, seat, decide(desk, networks, world, seat))
    for seat in range(deal.players):
        if not is_asked(deal, seat) or deal.carelessness[seat] > 0:
            continue
        count = weigh_options(desk, networks, deal, seat)
        if count == 1:
            continue
        start = _copy_desk(desk, deal.asks, count, lessons)
        for trial in range(_pick_trials(desk, deal, count, tried, lessons.importance[start:])):
            spare[1] = world
            after = spare[1]
            after.face_down[seat, 0], after.face_down[seat, 1], after.seat = deal.face_down[seat, 0], 0, seat
            choose(after, seat, tried[1, trial])
            play_on(desk, networks, after, deal.stage + 1)
            own, theirs = expected_scores(desk, networks, after, seat)
            lessons.gains[start + tried[0, trial]] = spite(deal, seat) * theirs - own


@kernel
def _pick_trials(desk: Desk, deal: Deal, count: int, tried: Ints, importance: Floats) -> int:
    """Notes the places and the choices of the options to try: mostly good ones, which are the ones to tell apart."""
    best = desk.gains[0]
    for option in range(count):
        best = max(best, desk.gains[option])
    for trial in range(min(count, _OPTIONS_TRIED)):
        option = draw_option(desk, deal, count, _TRYING_SHARPNESS)
        tried[0, trial], tried[1, trial] = option, desk.options[option]
        importance[option] = 0.15 + exp(_TRYING_SHARPNESS * (desk.gains[option] - best))
        desk.gains[option] = -np.inf
    return min(count, _OPTIONS_TRIED)


@kernel
def _copy_desk(desk: Desk, network: int, count: int, lessons: Lessons) -> int:
    """Gives the place of the lesson's first option."""
    position, start = lessons.filled[0], lessons.filled[1]
    lessons.network[position], lessons.count[position] = network, count
    for place in range(TABLE_FEATURES):
        lessons.table[position, place] = desk.table[0, place]
    for option in range(count):
        lessons.gains[start + option] = lessons.importance[start + option] = 0
        for place in range(OPTION_FEATURES):
            lessons.features[start + option, place] = desk.features[option, place]
    lessons.filled[0], lessons.filled[1] = position + 1, start + count
    return int(start)
