from random import Random

import numpy as np
import pytest

from take6.ai.candidates import CANDIDATES, list_candidates
from take6.ai.network import blank_networks
from take6.ai.weights import SHIPPED, load_networks, save_networks, shipped_networks, weight_set_for
from take6.ai.workspace import new_workspace
from take6.rules import Rules
from take6.sim.views import deal_of
from tests.ai.helpers import searched
from tests.rules.helpers import playthrough, rules_name, some, whole_hands


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_the_networks_judge_alike_in_python_and_in_machine_code(rules):
    players = Random(rules_name(rules)).choice(rules.player_counts)
    for match in some(playthrough(rules, players, most_states=250), 1):
        view, candidates = match.view(match.waiting[0]), np.zeros((2, CANDIDATES))
        networks = shipped_networks(weight_set_for(rules))
        count = list_candidates(new_workspace()[0], networks, deal_of(view)[0], view.seat, candidates)
        assert dict(candidates[:, :count].T.tolist()) == pytest.approx(searched(view, work=0).advantages, abs=1e-3)


@pytest.mark.parametrize("variants", [[], ["tactical", "expert"], ["open"], ["speed"], ["hand"]], ids=str)
def test_the_networks_never_look_at_a_hidden_card(variants):
    for match in some(playthrough(Rules(variants=variants), 4), 10):
        view = match.view(match.waiting[0])
        assert searched(view, work=0, hands=whole_hands(match)).advantages == searched(view, work=0).advantages


def test_every_rule_set_has_trained_networks_for_all_that_it_asks():
    for rules in Rules.every():
        drafts = bool({"logic", "tournament"} & set(rules.variants))
        needed = [True, True, "speed" in rules.variants, "hand" in rules.variants, drafts, True, drafts]
        trained = shipped_networks(weight_set_for(rules)).any(axis=(1, 2, 3))
        assert trained[needed].all(), rules


def test_the_weights_are_under_two_megabytes():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.iterdir()) < 2_000_000


def test_saved_networks_load_as_they_were(tmp_path):
    networks = blank_networks()
    networks[1] = shipped_networks("classic")[0]
    save_networks(networks, tmp_path / "some.npz")
    assert np.array_equal(load_networks(tmp_path / "some.npz"), networks)
    assert [path.name for path in tmp_path.iterdir()] == ["some.npz"]
