import numpy as np
import pytest
import torch

from take6.ai.network import VALUE, run_policy_network, run_value_network
from take6.ai.weights import shipped_networks, weight_set_for
from take6.ai.workspace import new_workspace
from take6.rules import Rules
from take6.sim.deal import PLAY
from training.learner import Learner
from training.self_play import SelfPlay, tables_of


@pytest.fixture(scope="module")
def batches():
    self_play, networks = SelfPlay("classic", seed=0), shipped_networks("classic")
    for _ in range(7):
        self_play.step(networks)
    return dict(self_play.step(networks))


def predicted(network, batch):
    """What the shipped network makes of each position."""
    workspace, weights = new_workspace()[0], shipped_networks("classic")[network]
    for table, features in zip(batch.table, np.split(batch.features, batch.count.cumsum()[:-1]), strict=True):
        count = len(features)
        workspace.table[0], workspace.features[:count] = table, features
        if network == VALUE:
            yield run_value_network(workspace, weights, count)
        else:
            run_policy_network(workspace, weights, count, count)
            yield workspace.advantages[:count].copy()


def test_every_table_is_practised_by_the_weight_set_that_plays_it():
    for rules in Rules.every():
        practised = Rules(variants=[name.replace("tournament", "logic") for name in rules.variants])
        assert all(tables_of(weight_set_for(rules))[practised, players] > 0 for players in rules.player_counts)


def test_the_samples_bear_out_what_the_trained_networks_say(batches):
    future, play = batches[VALUE], batches[PLAY]
    assert np.corrcoef(np.array(list(predicted(VALUE, future)))[:, 0], future.to_come[:, 0])[0, 1] > 0.7
    splits = play.count.cumsum()[:-1]
    samples = zip(
        predicted(PLAY, play), np.split(play.advantages, splits), np.split(play.importance > 0, splits), strict=True
    )
    assert (
        np.mean(
            [advantages[tried][own[tried].argmax()] - advantages[tried].mean() for own, advantages, tried in samples]
        )
        > 0.4
    )


@pytest.mark.parametrize("network", [PLAY, VALUE])
def test_pytorch_and_the_kernels_run_the_same_network(batches, network):
    batch, learner = (
        batches[network],
        Learner(shipped_networks("classic")[network].copy(), predicts_value=network == VALUE),
    )
    table, features, count = map(torch.from_numpy, (batch.table, batch.features, batch.count))
    outputs = learner.forward(table, features, torch.repeat_interleave(count)).detach().numpy()
    assert outputs.ravel() == pytest.approx(np.concatenate(list(predicted(network, batch))), abs=1e-3)
