"""Playing by the policy networks, without search, and scoring a position by the value networks."""

from math import exp

from take6.ai.features.card import describe_card
from take6.ai.features.counting import count_cards
from take6.ai.features.draft import describe_draft, describe_pick
from take6.ai.features.pairs import describe_pairs
from take6.ai.features.placement import describe_placing, turn_cost
from take6.ai.features.table import describe_table, rivals_noise
from take6.ai.network import DRAFT_VALUE, VALUE, run_policy_network, run_value_network
from take6.ai.styles import CLOSEST, EXTREME_CHANCE, NETWORK, preference
from take6.ai.workspace import Workspace
from take6.rules.cards import ROW_COUNT
from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, FIRST, FIRST_ROW, HAND, OVER, PLAY, ROW, SPEED, Deal, Floats
from take6.sim.placing import cheapest
from take6.sim.rng import random_below, random_float
from take6.sim.turns import all_choose, choose, is_asked, lay_face_down, list_options

BASE_TEMPERATURE = 0.15
"""The softmax temperature of a player without noise, in bullheads."""
_NOISE_TEMPERATURE = 1.5


@kernel
def inverse_temperature(noise: float) -> float:
    """Per bullhead. It falls to 0, which is uniformly random play, as the noise rises to 1."""
    return (1 - noise) / (BASE_TEMPERATURE * (1 - noise) + _NOISE_TEMPERATURE * noise)


@kernel
def rivals_weight(deal: Deal, seat: int) -> float:
    """The weight of the rivals' mean bullheads against the seat's own. It is lower if they are noisy, since they take
    bullheads anyway.
    """
    return 1 - 0.75 * rivals_noise(deal, seat)


@kernel
def compute_features(workspace: Workspace, deal: Deal, seat: int, count: int) -> None:
    """Computes a policy network's features, of the table and of the workspace's first `count` options."""
    _describe(workspace, deal, seat, count)
    if deal.turn_rule == SPEED and deal.asks == PLAY:
        describe_pairs(workspace, deal, seat, count)


@kernel
def _describe(workspace: Workspace, deal: Deal, seat: int, count: int) -> None:
    """The features that the value networks see too."""
    if deal.asks == DRAFT:
        describe_draft(workspace, deal, seat)
        for option in range(count):
            describe_pick(workspace, deal, seat, workspace.options[option], workspace.features[option])
        return
    count_cards(workspace, deal, seat)
    describe_table(workspace, deal, seat)
    for option in range(count):
        if (deal.asks == ROW) | (deal.asks == FIRST):
            describe_placing(workspace, deal, seat, workspace.options[option], workspace.features[option])
        else:
            describe_card(workspace, deal, seat, workspace.options[option], workspace.features[option])


@kernel
def compute_advantages(workspace: Workspace, networks: Floats, deal: Deal, seat: int) -> int:
    """Writes an asked seat's options and their advantages to the workspace, and gives their number."""
    count = list_options(deal, seat, workspace.options)
    workspace.advantages[0] = 0
    if count > 1:
        compute_features(workspace, deal, seat, count)
        if deal.hand_size[seat] == 0 and (deal.asks == ROW) | (deal.asks == FIRST) and deal.turn_rule != HAND:
            _count_last_turn(workspace, deal, seat, count)
        else:
            run_policy_network(workspace, networks[deal.asks], count, count)
    return count


@kernel
def _count_last_turn(workspace: Workspace, deal: Deal, seat: int, count: int) -> None:
    """In the last turn each option's result is known, so it is scaled up until the softmax always picks the best."""
    for option in range(count):
        own, theirs = turn_cost(workspace.features[option])
        workspace.advantages[option] = 10 * (0.9 * rivals_weight(deal, seat) * theirs - own)


@kernel
def sample_option(workspace: Workspace, deal: Deal, count: int, beta: float) -> int:
    """Samples an option's index from the softmax of the advantages, at the inverse temperature `beta`."""
    best, total = workspace.advantages[0], 0.0
    for option in range(count):
        best = max(best, workspace.advantages[option])
    for option in range(count):
        total += exp(beta * (workspace.advantages[option] - best))
        workspace.cumulative[option] = total
    drawn, option = random_float(deal) * total, 0
    while option < count - 1 and workspace.cumulative[option] <= drawn:
        option += 1
    return option


@kernel
def decide(workspace: Workspace, networks: Floats, deal: Deal, seat: int) -> int:
    """An asked seat's choice, made with the noise and the style that the deal gives that seat."""
    noise = float(deal.noise[seat])
    count = list_options(deal, seat, workspace.options)
    if deal.asks == ROW and count == ROW_COUNT and random_float(deal) < 2 * noise:
        return FIRST_ROW + cheapest(deal.rows)
    if deal.asks == PLAY and deal.style[seat] != NETWORK:
        return _by_rule_of_thumb(workspace, deal, seat, count)
    if noise >= 1:
        workspace.work += 1
        return int(workspace.options[random_below(deal, count)])
    compute_advantages(workspace, networks, deal, seat)
    return int(workspace.options[sample_option(workspace, deal, count, inverse_temperature(noise))])


@kernel
def _by_rule_of_thumb(workspace: Workspace, deal: Deal, seat: int, count: int) -> int:
    workspace.work += 2
    if deal.style[seat] == CLOSEST and random_float(deal) < EXTREME_CHANCE:
        return int(workspace.options[(count - 1) * random_below(deal, 2)])
    count_cards(workspace, deal, seat)
    for option in range(count):
        workspace.advantages[option] = preference(workspace, deal, deal.style[seat] + 0, workspace.options[option])
    return int(workspace.options[sample_option(workspace, deal, count, inverse_temperature(0.0))])


@kernel
def choose_for_rivals(workspace: Workspace, networks: Floats, deal: Deal, seat: int) -> None:
    """Where all choose at once, everyone but the seat lays their cards face down."""
    for rival in range(deal.players):
        while rival != seat and all_choose(deal) and is_asked(deal, rival):
            lay_face_down(deal, rival, decide(workspace, networks, deal, rival))
            deal.seat = seat


@kernel
def play_until(workspace: Workspace, networks: Floats, deal: Deal, stage: int) -> None:
    """Plays every seat by the policy until that stage begins, or the deal is over."""
    while deal.stage < stage and deal.asks != OVER:
        choose(deal, deal.seat, decide(workspace, networks, deal, deal.seat))


@kernel
def compute_hand_features(workspace: Workspace, deal: Deal, seat: int) -> int:
    """Computes the value network's features at the start of a stage, and gives the hand's size."""
    count: int = deal.hand_size[seat] + 0
    for place in range(count):
        workspace.options[place] = deal.hands[seat, place]
    _describe(workspace, deal, seat, count)
    return int(count)


@kernel
def expected_scores(workspace: Workspace, networks: Floats, deal: Deal, seat: int) -> tuple[float, float]:
    """The deal's final scores, the seat's own and its rivals' mean, as the value network predicts them."""
    own, theirs = scores_so_far(deal, seat)
    if deal.asks == OVER:
        return own, theirs
    network = networks[DRAFT_VALUE if deal.asks == DRAFT else VALUE]
    own_to_come, theirs_to_come = run_value_network(workspace, network, compute_hand_features(workspace, deal, seat))
    return own + own_to_come, theirs + theirs_to_come


@kernel
def scores_so_far(deal: Deal, seat: int) -> tuple[float, float]:
    theirs = 0.0
    for rival in range(deal.players):
        theirs += deal.score[rival] * (rival != seat)
    return 1.0 * deal.score[seat], theirs / (deal.players - 1)
