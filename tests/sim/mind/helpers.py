"""The search, with its insides left open to look at."""

from random import Random
from typing import NamedTuple

import numpy as np

from take6.bots import built_in
from take6.sim.mind.desk import new_desk
from take6.sim.mind.past import present_and_past
from take6.sim.mind.reading import new_reading
from take6.sim.mind.search import search
from take6.sim.mind.shortlist import CANDIDATES
from take6.sim.mind.specialties import shipped_networks, specialty_for
from take6.sim.mind.standings import standings_of
from take6.sim.views import deal_of
from tests.rules.helpers import deal, play


class Searched(NamedTuple):
    gains: dict
    guess: object
    replayed: object
    last_trial: object
    work: int


def searched(view, *, work, luck=0, hands=None):
    deals, past = present_and_past(view, Random(luck))
    deals = (deal_of(view, hands=hands) if hands else deals).repeat(3)
    desks, choices = new_desk(), np.zeros((2, CANDIDATES))
    deals["luck"] = luck
    networks = shipped_networks(specialty_for(view.rules))
    count = search(desks, new_reading(), networks, deals, view.seat, past, standings_of(view), work, choices)
    return Searched(dict(choices[:, :count].T.tolist()), deals[0], past.openings[-1], deals[2], desks[0].work)


def played_until(match, names, *, turn, deal_number=0, seed=0):
    """The match when that turn begins, with the named bots playing without search."""
    rng = Random(seed)
    while match.needs_deal or (len(match.deals) - 1, match.view().turn) < (deal_number, turn):
        if match.needs_deal:
            match = deal(match, match.shuffle(rng))
        else:
            seat = match.waiting[0]
            match = play(match, built_in(names[seat], effort=0).choose(match.view(seat), rng))
    return match
