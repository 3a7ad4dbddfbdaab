"""Playing by the networks alone."""

from math import exp

from take6.rules.cards import ROW_COUNT
from take6.sim.compiling import kernel
from take6.sim.deal import DRAFT, FIRST, FIRST_ROW, HAND, OVER, ROW, Deal, Floats
from take6.sim.luck import below, chance
from take6.sim.mind.card_features import describe_card
from take6.sim.mind.desk import Desk
from take6.sim.mind.draft_features import describe_draft, describe_pick
from take6.sim.mind.network import DRAFT_FORESIGHT, FORESIGHT, foresee, judge
from take6.sim.mind.outlook import survey
from take6.sim.mind.row_features import describe_placing, turn_cost
from take6.sim.mind.table_features import describe_table, rivals_carelessness
from take6.sim.placing import cheapest
from take6.sim.turns import all_choose, choose, is_asked, lay_face_down, list_options

CAREFUL_SLACK = 0.15
"""A careful player picks an option that is this many bullheads worse than another e times less often."""
_CARELESS_SLACK = 1.5


@kernel
def sharpness(carelessness: float) -> float:
    """How strongly a player prefers the better option, per bullhead."""
    return (1 - carelessness) / (CAREFUL_SLACK * (1 - carelessness) + _CARELESS_SLACK * carelessness)


@kernel
def spite(deal: Deal, seat: int) -> float:
    """What a bullhead for each rival is worth against one of the seat's own. Careless rivals lose unaided."""
    return 1 - 0.75 * rivals_carelessness(deal, seat)


@kernel
def describe(desk: Desk, deal: Deal, seat: int, count: int) -> None:
    """Puts the features of the table, and of the options on the desk, on the desk."""
    if deal.asks == DRAFT:
        describe_draft(desk, deal, seat)
        for option in range(count):
            describe_pick(desk, deal, seat, desk.options[option], desk.features[option])
        return
    survey(desk, deal, seat)
    describe_table(desk, deal, seat)
    for option in range(count):
        if (deal.asks == ROW) | (deal.asks == FIRST):
            describe_placing(desk, deal, seat, desk.options[option], desk.features[option])
        else:
            describe_card(desk, deal, seat, desk.options[option], desk.features[option])


@kernel
def weigh_options(desk: Desk, networks: Floats, deal: Deal, seat: int) -> int:
    """Puts an asked seat's options and their gains on the desk, and gives their number."""
    count = list_options(deal, seat, desk.options)
    desk.gains[0] = 0
    if count > 1:
        describe(desk, deal, seat, count)
        if deal.hand_size[seat] == 0 and (deal.asks == ROW) | (deal.asks == FIRST) and deal.turns != HAND:
            _count_last_turn(desk, deal, seat, count)
        else:
            judge(desk, networks[deal.asks], count, count)
    return count


@kernel
def _count_last_turn(desk: Desk, deal: Deal, seat: int, count: int) -> None:
    """With every card on the table there is nothing to guess, so the gains are stretched to leave no doubt."""
    for option in range(count):
        own, theirs = turn_cost(desk.features[option])
        desk.gains[option] = 10 * (0.9 * spite(deal, seat) * theirs - own)


@kernel
def draw_option(desk: Desk, deal: Deal, count: int, sharp: float) -> int:
    """One of the options on the desk, the likelier the more it gains."""
    best, total = desk.gains[0], 0.0
    for option in range(count):
        best = max(best, desk.gains[option])
    for option in range(count):
        total += exp(sharp * (desk.gains[option] - best))
        desk.odds[option] = total
    drawn, option = chance(deal) * total, 0
    while option < count - 1 and desk.odds[option] <= drawn:
        option += 1
    return option


@kernel
def decide(desk: Desk, networks: Floats, deal: Deal, seat: int) -> int:
    """An asked seat's choice, made as carelessly as the deal says that it plays."""
    carelessness = float(deal.carelessness[seat])
    count = list_options(deal, seat, desk.options)
    if deal.asks == ROW and count == ROW_COUNT and chance(deal) < 2 * carelessness:
        return FIRST_ROW + cheapest(deal.rows)
    if carelessness >= 1:
        desk.work += 1
        return int(desk.options[below(deal, count)])
    weigh_options(desk, networks, deal, seat)
    return int(desk.options[draw_option(desk, deal, count, sharpness(carelessness))])


@kernel
def let_rivals_lay(desk: Desk, networks: Floats, deal: Deal, seat: int) -> None:
    """Where all choose at once, everyone but the seat lays their cards face down."""
    for rival in range(deal.players):
        while rival != seat and all_choose(deal) and is_asked(deal, rival):
            lay_face_down(deal, rival, decide(desk, networks, deal, rival))
            deal.seat = seat


@kernel
def play_on(desk: Desk, networks: Floats, deal: Deal, stage: int) -> None:
    """Until that stage begins, or the deal is over."""
    while deal.stage < stage and deal.asks != OVER:
        choose(deal, deal.seat, decide(desk, networks, deal, deal.seat))


@kernel
def describe_hand(desk: Desk, deal: Deal, seat: int) -> int:
    """Puts on the desk what a network needs to foresee a deal from the start of a stage. Gives the hand's size."""
    count: int = deal.hand_size[seat] + 0
    for place in range(count):
        desk.options[place] = deal.hands[seat, place]
    describe(desk, deal, seat, count)
    return int(count)


@kernel
def expected_scores(desk: Desk, networks: Floats, deal: Deal, seat: int) -> tuple[float, float]:
    """The deal's scores, the seat's own and its rivals' mean, as foreseen at the start of a stage."""
    own, theirs = scores_so_far(deal, seat)
    if deal.asks == OVER:
        return own, theirs
    network = networks[DRAFT_FORESIGHT if deal.asks == DRAFT else FORESIGHT]
    own_to_come, theirs_to_come = foresee(desk, network, describe_hand(desk, deal, seat))
    return own + own_to_come, theirs + theirs_to_come


@kernel
def scores_so_far(deal: Deal, seat: int) -> tuple[float, float]:
    theirs = 0.0
    for rival in range(deal.players):
        theirs += deal.score[rival] * (rival != seat)
    return 1.0 * deal.score[seat], theirs / (deal.players - 1)
