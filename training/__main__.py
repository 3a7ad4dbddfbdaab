"""Trains the networks by self-play."""

from pathlib import Path
from typing import Annotated

import typer

from take6.ai.weights import SHIPPED

MINUTES = {"classic": 30.0, "thinking": 30.0, "expert": 90.0, "open": 16.0, "speed": 170.0, "hand": 55.0}
"""The processor time that the shipped weights have had."""


def main(
    weight_sets: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(MINUTES)}; all if none.")] = None,
    minutes: Annotated[float | None, typer.Option(min=0.01, help="Processor time for each, in all.")] = None,
    folder: Annotated[Path, typer.Option(file_okay=False, help="Where the weights are kept.")] = SHIPPED,
    rate: Annotated[float, typer.Option(min=0, max=1, help="The learning rate at the start.")] = 0.01,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 1,
) -> None:
    """Trains each weight set on one core, going on from the weights in the folder if there are any."""
    for weight_set in weight_sets or ():
        if weight_set not in MINUTES:
            raise typer.BadParameter(f"there is no weight set {weight_set!r}: they are {', '.join(MINUTES)}")
    try:
        from training.train import train
    except ModuleNotFoundError as missing:
        raise SystemExit(f"Training needs {missing.name}: pip install {missing.name}") from None
    folder.mkdir(parents=True, exist_ok=True)
    for weight_set in weight_sets or MINUTES:
        total = minutes or MINUTES[weight_set]
        for progress, errors in train(weight_set, folder, minutes=total, rate=rate, seed=seed):
            done = f"{progress.seconds / 60:.1f} of {total:g} minutes, {progress.deals:,} deals"
            print(f"{weight_set}: {done}; errors in bullheads: {errors}", flush=True)
        print(f"{weight_set}: has had its {total:g} minutes")


if __name__ == "__main__":
    typer.run(main)
