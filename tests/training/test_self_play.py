import numpy as np
import pytest

from take6.rules import Rules
from take6.sim.deal import PLAY
from take6.sim.mind.desk import new_desk
from take6.sim.mind.network import FORESIGHT, foresee, judge
from take6.sim.mind.specialties import shipped_networks, specialty_for
from training.self_play import SelfPlay, tables_of


@pytest.fixture(scope="module")
def batches():
    self_play, networks = SelfPlay("classic", seed=0), shipped_networks("classic")
    for _ in range(7):
        self_play.step(networks)
    return dict(self_play.step(networks))


def said(network, batch):
    """What the shipped network makes of each position."""
    desk, weights = new_desk()[0], shipped_networks("classic")[network]
    for table, features in zip(batch.table, np.split(batch.features, batch.count.cumsum()[:-1]), strict=True):
        count = len(features)
        desk.table[0], desk.features[:count] = table, features
        if network == FORESIGHT:
            yield foresee(desk, weights, count)
        else:
            judge(desk, weights, count, count)
            yield desk.gains[:count].copy()


def test_every_table_is_practised_by_the_specialty_that_plays_it():
    for rules in Rules.every():
        practised = Rules(variants=[name.replace("tournament", "logic") for name in rules.variants])
        assert all(tables_of(specialty_for(rules))[practised, players] > 0 for players in rules.player_counts)


def test_the_lessons_bear_out_what_the_trained_networks_say(batches):
    future, play = batches[FORESIGHT], batches[PLAY]
    assert np.corrcoef(np.array(list(said(FORESIGHT, future)))[:, 0], future.to_come[:, 0])[0, 1] > 0.7
    splits = play.count.cumsum()[:-1]
    lessons = zip(said(PLAY, play), np.split(play.gains, splits), np.split(play.importance > 0, splits), strict=True)
    assert np.mean([gains[tried][own[tried].argmax()] - gains[tried].mean() for own, gains, tried in lessons]) > 0.4


@pytest.mark.parametrize("network", [PLAY, FORESIGHT])
def test_pytorch_and_the_kernels_run_the_same_network(batches, network):
    torch = pytest.importorskip("torch", reason="only training needs PyTorch")
    from training.pupil import Pupil

    batch, pupil = batches[network], Pupil(shipped_networks("classic")[network].copy(), foresees=network == FORESIGHT)
    table, features, count = map(torch.from_numpy, (batch.table, batch.features, batch.count))
    outputs = pupil.forward(table, features, torch.repeat_interleave(count)).detach().numpy()
    assert outputs.ravel() == pytest.approx(np.concatenate(list(said(network, batch))), abs=1e-3)
