"""Observations as flat arrays, and by field."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from take6.sim.deal import CHOICES, Deals
from take6.sim.observations import OBSERVATION, observe_all
from take6.sim.stepping import Bools, MatchStates

OBSERVATION_SIZE = OBSERVATION.itemsize // np.dtype(np.int16).itemsize


def fields(observations: ArrayLike) -> NDArray[Any]:
    """One observation or many as a structured array, so that `fields(observations)["hand"]` gives the hands."""
    flat = np.ascontiguousarray(observations, np.int16)
    if flat.shape[-1] != OBSERVATION_SIZE:
        raise ValueError(f"An observation has {OBSERVATION_SIZE} numbers, not {flat.shape[-1]}")
    return flat.view(OBSERVATION)[..., 0]


def observe_deals(deals: Deals, matches: MatchStates) -> tuple[NDArray[np.int16], NDArray[np.int8], Bools]:
    """The observations, the action masks and who is asked, each by game and seat."""
    seats = len(deals), int(deals["players"][0])
    observations = np.zeros((*seats, OBSERVATION_SIZE), np.int16)
    masks, asked = np.zeros((*seats, CHOICES), np.int8), np.zeros(seats, np.bool_)
    observe_all(deals, matches, fields(observations), masks, asked)
    return observations, masks, asked
