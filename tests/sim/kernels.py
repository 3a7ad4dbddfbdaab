"""Compiled ways in to single kernels, so that tests run the machine code and not the Python."""

import numpy as np

from take6.sim.compiling import compiled
from take6.sim.deal import CHOICES
from take6.sim.turns import choose, is_asked, list_options


@compiled
def make_choice(deals, seat, choice):
    choose(deals[0], seat, choice)


@compiled
def _list_options(deals, seat, options):
    return list_options(deals[0], seat, options)


def options_of(deals, seat):
    options = np.zeros(CHOICES, np.int16)
    return options[: _list_options(deals, seat, options)].tolist()


@compiled
def _list_asked(deals, seats):
    count = 0
    for seat in range(deals[0].players):
        seats[count] = seat
        count += is_asked(deals[0], seat)
    return count


def asked_seats(deals):
    seats = np.zeros(CHOICES, np.int16)
    return tuple(seats[: _list_asked(deals, seats)].tolist())
