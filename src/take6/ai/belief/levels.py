"""The levels of play that a rival may have."""

import numpy as np

from take6.ai.styles import CLOSEST, NETWORK, SAFEST

LEVEL = np.dtype(
    [
        ("style", np.int64),
        ("noise", np.float64),  # With which it plays: 0 is the policy network's play, and 1 random play.
        ("prior", np.float64),
        # For the likelihood of its plays. The inverse temperature is lower than it plays with, since the odds are
        # computed beside a hand that is only a sample.
        ("beta", np.float64),
        ("lapse", np.float64),  # The chance of a uniformly random play.
    ],
    align=True,
)
LEVELS = np.array(
    [
        (NETWORK, 0.0, 0.35, 4.67, 0.04),
        (NETWORK, 0.12, 0.2, 1.97, 0.04),
        (NETWORK, 0.3, 0.2, 0.88, 0.04),
        (NETWORK, 0.6, 0.1, 0.29, 0.04),
        (NETWORK, 1.0, 0.15, 0.0, 0.04),
        (SAFEST, 0.5, 0.15, 4.0, 0.05),
        (CLOSEST, 0.6, 0.15, 4.0, 0.25),
    ],
    LEVEL,
)
