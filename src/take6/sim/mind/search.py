"""Trying the likeliest options in many guessed deals, each option in the same ones and with the same luck."""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from take6.sim.compiling import compiled, kernel
from take6.sim.deal import DRAFT, Deals, Floats
from take6.sim.luck import draw
from take6.sim.mind.desk import Desks
from take6.sim.mind.guessing import GUESS_WORK, guess, settle_guess
from take6.sim.mind.mixing import PLAN, find_mix
from take6.sim.mind.past import Past
from take6.sim.mind.policy import let_rivals_lay, play_on, spite
from take6.sim.mind.reading import Readings, read_rivals
from take6.sim.mind.shortlist import CANDIDATES, draft_work, horizon_for, shortlist
from take6.sim.mind.standings import Standings, worth
from take6.sim.turns import all_choose, choose

_HUNCH = 40
"""The number of trials that the network's own judgement counts for."""
_MOST_TRUST = 0.8
"""Trials end in a network's foresight, which errs too, so they never outweigh the hunch wholly."""
_ROUND = 16
_CLEAR = 3.0
"""In standard errors: a candidate that is this far behind is dropped."""


@compiled
def search(
    desks: Desks,
    readings: Readings,
    networks: Floats,
    deals: Deals,
    seat: int,
    past: Past,
    standings: Standings,
    work: int,
    choices: Floats,
) -> int:
    """Fills the first row of `choices` with the options worth a thought, and the second with their gains.

    Gives their number. `deals` is the deal and two spare ones.
    """
    desk, reading, deal = desks[0], readings[0], deals[0]
    # A draft hides nothing, and its rivals are taken to be careful: a card that is left in hope is gone for good.
    guesses = deal.asks != DRAFT
    if work and guesses:
        read_rivals(reading, desk, networks, deal, seat, past)
        settle_guess(reading, deal, seat)
        if deal.public and all_choose(deal) and not deal.face_down[seat, 0]:
            plans = np.zeros((deal.players, PLAN, CANDIDATES))
            return find_mix(desk, reading, networks, deals, seat, standings, work, plans, choices)
    count = shortlist(desk, networks, deal, seat, choices)
    hunches, results, sums = choices[1].copy(), np.zeros(count), np.zeros((count + 1, count))
    horizon, ill_will = horizon_for(deal, seat, count, work), spite(deal, seat)
    running, trials, desk.work = np.ones(count, np.bool_), 0, 0
    # One round of a long draft can be all the work there is, so none is begun that can't be afforded.
    while desk.work + _ROUND * running.sum() * draft_work(deal) < work and running.sum() > 1:
        for _ in range(_ROUND):
            if guesses:
                guess(reading, deal, seat)
            desk.work += GUESS_WORK * deal.players
            deals[1] = deal
            deals[1].luck = draw(deal)
            let_rivals_lay(desk, networks, deals[1], seat)
            for option in range(count):
                if running[option]:
                    deals[2] = deals[1]
                    choose(deals[2], seat, int(choices[0, option]))
                    play_on(desk, networks, deals[2], horizon)
                    results[option] = worth(desk, networks, deals[2], seat, standings, ill_will)
            _add_trial(results, sums)
        trials += _ROUND
        _narrow(choices[1], hunches, sums, trials, running)
    return count


@kernel
def _add_trial(results: Floats, sums: Floats) -> None:
    """`sums` has the squared differences of each pair of options, and in its last row the results."""
    for option in range(len(results)):
        sums[-1, option] += results[option]
        for other in range(len(results)):
            sums[option, other] += (results[option] - results[other]) ** 2


@kernel
def _narrow(gains: Floats, hunches: Floats, sums: Floats, trials: int, running: NDArray[np.bool_]) -> None:
    """Judges the running options anew, and drops those that are clearly behind."""
    trust, best, top = trials / (trials / _MOST_TRUST + _HUNCH), 0, -np.inf
    for option in range(len(running)):
        if running[option]:
            gains[option] = trust * sums[-1, option] / trials + (1 - trust) * hunches[option]
            if gains[option] > top:
                best, top = option, gains[option]
    for option in range(len(running)):
        if running[option]:
            gains[option] -= top
            lead = (sums[-1, best] - sums[-1, option]) / trials
            # A few trials can all miss a rare disaster, so the spread starts out as a usual one.
            spread = (sums[best, option] - trials * lead**2 + _ROUND * 4.0) / (trials + _ROUND)
            running[option] = -gains[option] < _CLEAR * sqrt(spread / (trials + _HUNCH)) or option == best
