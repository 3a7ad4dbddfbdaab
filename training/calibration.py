"""Fits the figures of `take6.analysis.calibration` to bots' games: `python -m training.calibration`."""

from collections.abc import Iterator
from random import Random
from typing import Annotated

import numpy as np
import typer

from benchmarks.review import played, takings
from take6.ai.rollout_fields import SIXTH_ROW, TOO_LOW_ROW
from take6.ai.rollouts import roll_out_moves
from take6.analysis import decision_points
from take6.analysis.calibration import Scaling
from take6.sim.deal import Floats

_ROLLOUTS = range(200, 200)
_RIDGE = 8.0
"""The penalty that keeps a rare level's intercept near 0."""


def observations(level: str, deals: int) -> Iterator[list[float]]:
    """For each card that four such bots play: its two sampled chances, their outcomes, and the rivals' levels."""
    rng = Random(f"fit{level}")
    for number in range(deals):
        match = played(("base", "tactical")[number % 2], [level] * 4, rng, 0.01)
        taken = takings(match)
        for point in decision_points(match):
            if point.move.kind == "play":
                seed = rng.getrandbits(60)
                results, shares = roll_out_moves(point.view, [point.move], rollouts=_ROLLOUTS, work=0, seed=seed)
                outcomes = [(point.view.turn, point.move.seat, sixth) in taken for sixth in (True, False)]
                yield [*(results[:, 0, [SIXTH_ROW, TOO_LOW_ROW]] > 0).mean(axis=0), *outcomes, *shares]


def fitted(chances: Floats, outcomes: Floats, shares: Floats) -> Scaling:
    """Logistic regression by Newton's method. The weights are the departures from no correction."""
    unsure = (chances > 0) & (chances < 1)
    log_odds = np.log(chances[unsure] / (1 - chances[unsure]))
    features, weights = np.column_stack([log_odds, shares[unsure]]), np.zeros(1 + shares.shape[1])
    for _ in range(20):
        predicted = 1 / (1 + np.exp(-log_odds - features @ weights))
        curvature = (features.T * predicted * (1 - predicted)) @ features + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (outcomes[unsure] - predicted) - _RIDGE * weights)
    return Scaling(round(1 + float(weights[0]), 2), tuple(weights[1:].round(2).tolist()))


def main(deals: Annotated[int, typer.Option(min=1, max=100_000, help="Among each level of bot.")] = 400) -> None:
    table = np.array([each for level in ("easy", "medium", "hard", "master") for each in observations(level, deals)])
    for column, name in enumerate(("SIXTH", "TOO_LOW")):
        print(f"{name} = {fitted(table[:, column], table[:, 2 + column], table[:, 4:])}")


if __name__ == "__main__":
    typer.run(main)
