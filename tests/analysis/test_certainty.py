"""Whatever a review states as certain must hold in the engine, whatever the rivals hold and do."""

from collections import Counter
from random import Random

import pytest

from take6.analysis import estimate_options, evaluate_options
from take6.analysis.certainty import sure_cost
from take6.rules import Keep, Play, Rules, Took, bullheads
from take6.rules.sampling import sample_match
from tests.analysis.helpers import values
from tests.rules.helpers import dealt, play, playthrough, rules_name, some

ROWS = [[10], [20, 21, 22, 23, 24], [55], [61]]


def price(match, move, rng):
    """What the move's own cards take when the rivals play at random and the seat places them as cheaply as it can."""
    seat, told = move.seat, len(match.deals[-1].events)
    if move.kind == "keep":
        return bullheads(*play(match, move).view().piles[seat]) - bullheads(*match.view().piles[seat])
    if move.kind == "row":
        takes = [event for event in match.play(move)[1] if isinstance(event, Took)]
        return sum(bullheads(*took.cards) for took in takes if took.card == match.prompts[seat].card)

    def cheapest(match):
        while match.waiting and (match.view(seat).face_up[seat] or seat in match.view().chosen):
            prompt = match.prompts[match.waiting[0]]
            if prompt.seat == seat and prompt.kind == "keep":
                break
            if prompt.seat == seat:
                return min(cheapest(play(match, option)) for option in prompt.options)
            match = play(match, rng.choice(prompt.options))
        takes = [event for event in match.deals[-1].events[told:] if isinstance(event, Took)]
        return sum(bullheads(*took.cards) for took in takes if took.seat == seat)

    return cheapest(play(match, move))


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_a_stated_price_is_what_the_engine_charges(rules):
    rng, stated = Random(0), Counter()
    for players in (2, 3, 4):
        matches = [match for match in playthrough(rules, players) if match.waiting]
        for match in rng.sample(matches, min(len(matches), 50)):
            view = match.view(match.waiting[0])
            for move in rng.sample(view.prompt.options, min(len(view.prompt.options), 8)):
                if (cost := sure_cost(view, move)) is not None:
                    stated[cost > 0] += 1
                    assert {price(sample_match(view, rng), move, rng) for _ in range(4)} == {cost}, (view, move)
    assert set(stated) == {False, True}


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_no_chance_or_estimate_contradicts_a_certainty(rules):
    for match in some(playthrough(rules, 3, most_states=120), 1):
        view = match.view(match.waiting[0])
        for option, estimate in zip(evaluate_options(view, effort=0), estimate_options(view), strict=True):
            assert max(option.sixth, option.too_low) <= option.risk <= min(option.sixth + option.too_low + 1e-9, 1)
            assert (estimate.move, estimate.sure_cost) == (option.move, option.sure_cost)
            if option.sure_cost is not None and option.move.kind != "keep":
                assert option.risk == (option.sure_cost > 0)
            if "hand" not in rules.variants:
                assert min(option.bullheads, estimate.bullheads) >= (option.sure_cost or 0) - 1e-6


def test_in_hand_a_card_is_not_blamed_for_the_second_one():
    """Ann will follow the 44 with a card that fits no row, to be rid of it."""
    match = dealt(
        "hand", rows=[[47, 48, 49], [16], [20, 28, 33, 43], [9, 12]], hands=[[2, 44], [1, 4, 60], [6, 13, 70]]
    )
    assert values(match, 0, "risk") == values(match, 0, "too_low") == {(2,): 1, (44,): 0}


def test_in_hand_a_row_has_its_whole_price_though_its_cards_can_be_kept():
    match = dealt("hand", rows=ROWS, hands=[[25, 90], [70]])
    assert sure_cost(match.view(0), Play(0, [25])) == 11
    assert sure_cost(play(match, Play(0, [25])).view(0), Keep(0, [20, 22])) == 3


def test_a_card_is_safe_only_if_no_hidden_card_could_make_it_take_a_row():
    hands = [[3, 57], [70, 71], [80, 81]]
    assert sure_cost(dealt(rows=[[1], [30], [56], [61]], hands=hands).view(0), Play(0, [57])) == 0
    assert sure_cost(dealt(rows=[[9], [40, 41], [56], [61]], hands=hands).view(0), Play(0, [57])) == 0
    # A card that fits no row may take the 56, and the 57 then follows the 44.
    assert sure_cost(dealt(rows=[[9], [40, 41, 42, 43, 44], [56], [61]], hands=hands).view(0), Play(0, [57])) is None
