import json
from random import Random

from take6.ai.weights import SHIPPED
from tests.rules.helpers import play, shuffled, start
from training.__main__ import MINUTES
from training.rival.bot import Rival
from training.train import train


def test_the_command_trains_for_as_long_as_the_shipped_weights_were():
    shipped = {path.stem: json.loads(path.read_text())["seconds"] // 60 for path in SHIPPED.glob("*.json")}
    assert shipped == MINUTES


def test_an_interrupted_run_goes_on_from_its_checkpoint(tmp_path):
    def run_training():
        return train("classic", tmp_path, minutes=0.15, rate=0.01, seed=0)

    first, _ = next(run_training())
    later = [(progress.seconds, progress.deals) for progress, _ in run_training()]
    assert later[0] > (round(first.seconds, 1), first.deals)
    assert later[-1][0] >= 9
    assert sorted(path.name for path in tmp_path.iterdir()) == ["classic.json", "classic.npz"]


def test_the_frozen_rival_still_plays_as_it_did():
    """It shares the features with `master`, so changing them would change the yardstick."""
    match, rng = shuffled(start(players=4), 3), Random(0)
    while match.waiting:
        match = play(match, Rival().choose(match.view(match.waiting[0]), rng))
    assert [move.picks[0] for move in match.deals[0].moves if move.seat == 0] == [
        78,
        81,
        9,
        17,
        31,
        76,
        3,
        75,
        70,
        61,
        48,
    ]
