"""Compiled ways in to single kernels, so that tests run the machine code and not the Python."""

import numpy as np

from take6.sim.compiling import compiled
from take6.sim.deal import CHOICES
from take6.sim.turns import choose, list_options


@compiled
def make_choice(deals, seat, choice):
    choose(deals[0], seat, choice)


@compiled
def _list_options(deals, seat, options):
    return list_options(deals[0], seat, options)


def options_of(deals, seat):
    options = np.zeros(CHOICES, np.int16)
    return options[: _list_options(deals, seat, options)].tolist()
