"""Reading the rivals: what their plays say about their hands, and about how well they play.

Each play is a clue. The networks say how much any other card would have appealed to its player in that position, so
a hand is unlikely if it holds a card that would have been the better one to play, unless the player is careless.
"""

from math import exp, log
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.compiling import kernel
from take6.sim.deal import CARDS, FIRST, PLAY, ROW, Deal, Floats, Ints
from take6.sim.dealing import list_unseen
from take6.sim.mind.desk import Desk
from take6.sim.mind.network import judge
from take6.sim.mind.past import Past
from take6.sim.mind.policy import describe, sharpness, weigh_options
from take6.sim.turns import begin_turn, choose, list_options

Reading: TypeAlias = Any
"""A record of the type `READING`."""
Readings: TypeAlias = NDArray[Any]

CARELESSNESS = np.array([0.0, 0.12, 0.3, 0.6, 1.0])
"""The levels of play that a rival may have."""
LEVELS = len(CARELESSNESS)
CLUES_A_SEAT = 16
"""The latest plays of a deal that are read."""
_SLIP = 0.04
"""The chance of a play that makes no sense, at any level."""
_DOUBT = 0.7
"""Softens what is expected of a player, since appeal is judged beside a hand that is only a guess."""

READING = np.dtype(
    [
        ("record", np.float64, (MOST_PLAYERS, LEVELS)),  # The log-likelihood of the plays in earlier deals.
        # By seat and clue. A card's appeal is its odds against the card that was played.
        ("appeal", np.float32, (MOST_PLAYERS, CLUES_A_SEAT, CARDS + 1, LEVELS)),
        ("known_appeal", np.float32, (MOST_PLAYERS, CLUES_A_SEAT, LEVELS)),  # Summed over the cards that aren't hidden.
        ("options", np.int64, (MOST_PLAYERS, CLUES_A_SEAT)),
        ("clues", np.int64, MOST_PLAYERS),
        ("level", np.int64, MOST_PLAYERS),
        ("hand_start", np.int64, MOST_PLAYERS + 1),  # Where each seat's hidden cards lie in `unseen`.
        ("unseen_size", np.int64),
        ("unseen", np.int64, CARDS),
        ("hidden", np.uint8, CARDS + 1),
    ],
    align=True,
)


def new_reading() -> Readings:
    return np.zeros(1, np.dtype((np.record, READING)))


@kernel
def read_rivals(reading: Reading, desk: Desk, networks: Floats, deal: Deal, seat: int, past: Past) -> None:
    """Plays the past again, which uses up its openings, and notes the clues."""
    for place in range(len(past.openings)):
        for rival in range(deal.players):
            for level in range(LEVELS):
                reading.record[rival, level] += log(likelihood(reading, rival, level))
            reading.clues[rival] = 0
        if place == len(past.openings) - 1:
            _note_hidden(reading, deal, seat)
        begin_turn(past.openings[place])
        for step in range(len(past.steps)):
            if past.steps[step, 0] == place:
                _watch(reading, desk, networks, past.openings[place], seat, past.steps[step])


@kernel
def likelihood(reading: Reading, rival: int, level: int) -> float:
    """Of the rival's plays, at this level and with the hidden cards that the reading now gives it."""
    product = 1.0
    for clue in range(min(reading.clues[rival], CLUES_A_SEAT)):
        appeal = reading.known_appeal[rival, clue, level]
        for place in range(reading.hand_start[rival], reading.hand_start[rival + 1]):
            appeal += reading.appeal[rival, clue, reading.unseen[place], level]
        product *= (1 - _SLIP) / appeal + _SLIP / reading.options[rival, clue]
    return product


@kernel
def _note_hidden(reading: Reading, deal: Deal, seat: int) -> None:
    reading.unseen_size = list_unseen(deal, seat, reading.unseen)
    for place in range(reading.unseen_size):
        reading.hidden[reading.unseen[place]] = True
    for holder in range(deal.players):
        reading.hand_start[holder + 1] = reading.hand_start[holder]
        for place in range(deal.hand_size[holder]):
            reading.hand_start[holder + 1] += reading.hidden[deal.hands[holder, place]]


@kernel
def _watch(reading: Reading, desk: Desk, networks: Floats, deal: Deal, seat: int, step: Ints) -> None:
    asks, player, choice, partner = step[1], step[2], step[3], step[4]
    if asks != deal.asks or (asks == ROW and partner != deal.face_up[deal.seat, 0]):
        return
    if asks == FIRST and partner != deal.face_up[deal.seat, 0] and partner != deal.face_up[deal.seat, 1]:
        return
    pair = asks == PLAY and partner != choice
    if pair:
        # Nobody sees which of two cards was thought of first: take it to be the more appealing.
        count = weigh_options(desk, networks, deal, player)
        if _gain_of(desk, count, partner) > _gain_of(desk, count, choice):
            choice, partner = partner, choice
    for _ in range(1 + pair):
        if asks == PLAY and player != seat:
            _note_clue(reading, desk, networks, deal, player, choice)
        choose(deal, player, choice)
        choice = partner


@kernel
def _note_clue(reading: Reading, desk: Desk, networks: Floats, deal: Deal, rival: int, played: int) -> None:
    held = count = list_options(deal, rival, desk.options)
    if held == 1:
        return
    for place in range(reading.unseen_size * (reading.hand_start[rival + 1] > reading.hand_start[rival])):
        desk.options[count] = reading.unseen[place]
        count += _gain_place(desk, held, reading.unseen[place]) == held
    describe(desk, deal, rival, count)
    judge(desk, networks[PLAY], count, held)
    clue, gain = reading.clues[rival] % CLUES_A_SEAT, _gain_of(desk, held, played)
    reading.clues[rival] += 1
    reading.options[rival, clue] = held
    for level in range(LEVELS):
        sharp = _DOUBT * sharpness(CARELESSNESS[level])
        reading.known_appeal[rival, clue, level] = 0
        for option in range(count):
            card, appeal = desk.options[option], exp(min(sharp * (desk.gains[option] - gain), 20.0))
            reading.appeal[rival, clue, card, level] = appeal
            reading.known_appeal[rival, clue, level] += appeal * (1 - reading.hidden[card])


@kernel
def _gain_place(desk: Desk, count: int, choice: int) -> int:
    """`count` if the choice is not among that many options."""
    place = 0
    while place < count and desk.options[place] != choice:
        place += 1
    return place


@kernel
def _gain_of(desk: Desk, count: int, choice: int) -> float:
    return float(desk.gains[_gain_place(desk, count, choice)])
