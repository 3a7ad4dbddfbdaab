"""Guessing hands and levels of play that fit a reading, each guess a few Metropolis steps on from the last."""

import numpy as np

from take6.sim.cards import add_to_hand
from take6.sim.compiling import kernel
from take6.sim.deal import Deal
from take6.sim.dealing import draw_card, drop_hidden
from take6.sim.luck import below, chance
from take6.sim.mind.reading import CARELESSNESS, LEVELS, Reading, likelihood

_USUAL_LEVELS = np.array([0.35, 0.2, 0.2, 0.1, 0.15])
_KINSHIP = 1.0
"""How much one rival's level counts for the same in another, beside the usual ones: a table tends to be of a kind."""
_SETTLING = 24
GUESS_WORK = 3
"""What a guess costs for each seat, in options judged."""


@kernel
def settle_guess(reading: Reading, deal: Deal, seat: int) -> None:
    """Makes the first guess, and gives the deal's seats the carelessness that they show on average."""
    for left in range(reading.unseen_size, 0, -1):
        draw_card(deal, reading.unseen, left)
    for _ in range(_SETTLING // 3):
        _step(reading, deal, seat)
    for _ in range(_SETTLING):
        _step(reading, deal, seat)
        for rival in range(deal.players):
            deal.carelessness[rival] += CARELESSNESS[reading.level[rival]] / _SETTLING


@kernel
def guess(reading: Reading, deal: Deal, seat: int) -> None:
    """Changes the deal's hidden cards and its seats' carelessness to the next guess."""
    _step(reading, deal, seat)
    for rival in range(deal.players):
        deal.carelessness[rival] = CARELESSNESS[reading.level[rival]]
        if reading.hand_start[rival + 1] > reading.hand_start[rival]:
            drop_hidden(deal, rival)
            for place in range(reading.hand_start[rival], reading.hand_start[rival + 1]):
                add_to_hand(deal, rival, reading.unseen[place])


@kernel
def _step(reading: Reading, deal: Deal, seat: int) -> None:
    for rival in range(deal.players):
        if rival != seat:
            _guess_level(reading, deal, seat, rival, _guess_hand(reading, deal, rival))


@kernel
def _guess_hand(reading: Reading, deal: Deal, rival: int) -> float:
    """Offers each of the rival's hidden cards for another unseen one. Gives the likelihood of the hand."""
    unseen, fit = reading.unseen, likelihood(reading, rival, reading.level[rival])
    for place in range(reading.hand_start[rival], reading.hand_start[rival + 1]):
        other, holder = below(deal, reading.unseen_size), 0
        while holder < deal.players and reading.hand_start[holder + 1] <= other:
            holder += 1
        if holder == rival:
            continue
        dealt = holder < deal.players
        their_fit = likelihood(reading, holder, reading.level[holder]) if dealt else 1.0
        unseen[place], unseen[other] = unseen[other], unseen[place]
        new_fit = likelihood(reading, rival, reading.level[rival])
        their_new_fit = likelihood(reading, holder, reading.level[holder]) if dealt else 1.0
        if chance(deal) * fit * their_fit < new_fit * their_new_fit:
            fit = new_fit
        else:
            unseen[place], unseen[other] = unseen[other], unseen[place]
    return fit


@kernel
def _guess_level(reading: Reading, deal: Deal, seat: int, rival: int, fit: float) -> None:
    for _ in range(2):
        level, offered = reading.level[rival], below(deal, LEVELS)
        new_fit = likelihood(reading, rival, offered)
        odds = new_fit / fit * np.exp(reading.record[rival, offered] - reading.record[rival, level])
        odds *= _expected(reading, deal, seat, rival, offered) / _expected(reading, deal, seat, rival, level)
        if chance(deal) < odds:
            reading.level[rival], fit = offered, new_fit


@kernel
def _expected(reading: Reading, deal: Deal, seat: int, rival: int, level: int) -> float:
    weight = _USUAL_LEVELS[level]
    for other in range(deal.players):
        distance = abs(reading.level[other] - level)
        kin = 0.7 if distance == 0 else 0.15 if distance == 1 else 0.0
        weight += _KINSHIP * kin * (other != seat and other != rival)
    return float(weight)
