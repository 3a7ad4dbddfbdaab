from random import Random
from statistics import fmean

import numpy as np
import pytest

from take6 import load_bot
from take6.ai.rollout_fields import LEFT_IN_HAND, SIXTH_NOW, WAYS
from take6.analysis import Lesson, OptionValue, advise, decision_points, estimate_options, evaluate_options, judge
from take6.analysis.card_costs import CardCosts, card_costs
from take6.analysis.examples import typical_example
from take6.analysis.lessons import lesson_of
from take6.rules import Keep, Play, Row, Rules
from tests.analysis.helpers import judged
from tests.rules.helpers import dealt, finish_deal, play, playthrough, rules_name, shuffled, some, start, turn

ROWS = [[10], [20, 21, 22, 23, 24], [55], [61]]
PUBLIC_ROWS = [[2], [8, 9, 10, 11], [16], [18]]


def told(decision):
    return decision.lesson.code, decision.lesson.card


def test_a_card_that_is_safe_now_and_dear_later():
    match = play(dealt("logic", "open", rows=PUBLIC_ROWS, hands=[[12, 20], [13, 19]]), Play(0, [20]))
    decision = judged(match, Play(1, [19]))
    assert told(decision) == ("play_now", 13)
    assert (decision.lesson.cost, decision.lesson.instead, decision.lesson.way) == (11, 0, "sixth")


def test_a_full_row_that_someone_else_may_take():
    rows, hands = [[1], [2], [3], [55, 66, 77, 88, 96]], [[4, 5, 6, 99], [7, 8, 9, 10], [11, 12, 13, 14]]
    decision = judged(dealt(rows=rows, hands=hands), Play(0, [99]), effort=0.1)
    assert (*told(decision), decision.lesson.row) == ("wait", 99, 3)
    assert decision.lesson.cost > decision.lesson.instead


def test_a_dearer_row_has_both_prices():
    lesson = judged(turn(dealt(rows=ROWS, hands=[[2], [70]]), 2, 70), Row(0, 2)).lesson
    assert (lesson.code, lesson.cost, lesson.instead) == ("dear_row", 7, 1)


def test_a_card_that_should_have_been_kept_and_one_that_should_not():
    """The deal ends with this turn, in which one more card can be played."""
    match = play(dealt("hand", rows=ROWS, hands=[[25], [70]], piles=[range(80, 101), []]), Play(0, [25]))
    assert told(judged(match, Keep(0, []))) == ("keep_it", 22)
    assert told(judged(match, Keep(0, [20, 22]))) == ("pile_it", 20)


def test_in_hand_a_loss_that_is_spread_over_the_cards_left_is_said_to_be():
    match = dealt("hand", rows=ROWS, hands=[[12, 13, 14], [70]])
    worse, better = (
        OptionValue(Play(0, [card]), value, 0, 0, 0, 0, None, 0, 0, 0) for card, value in ((12, 6), (13, 0))
    )
    charges = np.zeros((2, 2, 3, WAYS))
    charges[:, 0, :, LEFT_IN_HAND] = 2
    costs = CardCosts((12, 13, 14), charges, np.zeros((2, 2, 3)))
    assert lesson_of(match.view(0), worse, better, costs) == Lesson("cards_left", None, 6, 0)


def test_most_mistakes_in_playing_name_a_card_that_other_playouts_blame_too():
    shares = []
    for seed in range(12):
        match = finish_deal(shuffled(start("tactical", players=4), seed), seed)
        for point in decision_points(match, seat=0):
            decision = judge(point, effort=0.3)
            if decision.mistake and point.move.kind == "play":
                costs = card_costs(point.view, (decision.made, decision.best), seed=1, effort=0.3)
                worse, better = costs.charges.sum(axis=3).mean(axis=0)
                extra = dict(zip(costs.cards, worse - better, strict=True))
                shares.append(extra.get(decision.lesson.card, 0) / decision.loss)
    assert len(shares) >= 30
    assert fmean(share >= 0.5 for share in shares) >= 0.8


@pytest.mark.parametrize("rules", Rules.every(), ids=rules_name)
def test_in_every_rule_set_a_lesson_is_about_the_seats_own_card(rules):
    for match in some(playthrough(rules, 3, most_states=120), 1):
        view = match.view(match.waiting[0])
        options = evaluate_options(view, effort=0)
        worst = max(options, key=lambda option: option.bullheads)
        if len(options) > 1 and (decision := judged(match, worst.move, effort=0)).mistake:
            own = {None, *view.hand, *view.face_up[view.seat], *view.taken, *view.pool}
            assert decision.lesson.card in own
            assert decision.lesson.code == "unclear" or decision.lesson.cost > decision.lesson.instead


def test_an_example_begins_with_each_move_and_shows_what_the_lesson_says():
    rows, hands = [[1], [2], [3], [55, 66, 77, 88, 96]], [[4, 5, 6, 99], [7, 8, 9, 10], [11, 12, 13, 14]]
    match = dealt(rows=rows, hands=hands)
    decision = judged(match, Play(0, [99]), effort=0.1)
    begun, lines = typical_example(match.view(0), (decision.made, decision.best), decision.lesson)
    assert (begun.hands[0], begun.view().rows) == (match.hands[0], match.view().rows)
    assert [line[0] for line in lines] == [decision.move, decision.best.move]
    worse, better = (play(begun, *line) for line in lines)
    assert worse.finished
    assert worse.totals[0] > better.totals[0]


def test_an_example_tells_nothing_of_the_real_hands():
    def example(*others):
        view = dealt(rows=ROWS, hands=[[11, 25, 62], *others]).view(0)
        begun, lines = typical_example(view, evaluate_options(view, effort=0)[:2], None)
        return begun.hands, lines

    assert example([1, 2, 3]) == example([70, 80, 90])


def test_the_coach_says_why_the_card_that_looks_safe_is_not_the_best():
    match = play(dealt("logic", "open", rows=PUBLIC_ROWS, hands=[[12, 20], [13, 19]]), Play(0, [20]))
    advice = advise(match.view(1))
    assert (advice.best.move, advice.tempting.move) == (Play(1, [13]), Play(1, [19]))
    assert (advice.lesson.code, advice.lesson.card) == ("play_now", 13)


def test_a_move_that_wins_the_match_is_no_mistake_however_many_bullheads_it_costs():
    """After the 55 is gone, Bo's 56 is the sixth card of a cheaper row, and that decides the match."""
    rows, piles = [[90], [46, 47, 48, 49, 51], [55], [91]], [[], [1, 3, 4], [88, 77]]
    match = turn(dealt(rows=rows, hands=[[2], [56], [92]], piles=piles), 2, 56, 92)
    cheap, dear = judged(match, Row(0, 3)), judged(match, Row(0, 2))
    assert (dear.exact, dear.loss, dear.made.wins, dear.mistake) == (True, 6, True, False)
    assert cheap.loss == 0


def test_in_hand_a_move_that_ends_the_match_with_a_win_is_found_and_is_no_mistake():
    """Ann's hand is empty, and Bo's pile is so large that she wins however much she piles."""
    match = play(dealt("hand", rows=ROWS, hands=[[25], [70, 71]], piles=[[], [11, 33, 44]]), Play(0, [25]))
    decision = judged(match, Keep(0, []))
    assert (decision.made.wins, decision.mistake) == (True, False)
    assert all(option.wins == (len(option.move.picks) <= 1) for option in decision.options)
    assert load_bot("master@0.01").choose(match.view(0), Random(0)).picks in ((), (20,), (21,), (22,), (23,), (24,))


def test_waiting_is_not_advised_in_favour_of_a_card_that_takes_the_same_row():
    view = dealt("hand", rows=ROWS, hands=[[25, 26, 90], [70]]).view(0)
    worse, better = (OptionValue(Play(0, [card]), cost, 0, 0, 0, 1, 1, 0, 1, 11) for card, cost in ((26, 6), (25, 0)))
    charges = np.zeros((2, 2, 3, WAYS))
    charges[:, 0, 1, SIXTH_NOW] = 6
    assert lesson_of(view, worse, better, CardCosts(view.hand, charges, np.zeros((2, 2, 3)))).code == "sixth_card"


def test_a_first_estimate_mostly_agrees_with_the_rollouts():
    rng, regrets, at_random = Random(0), [], []
    for match in playthrough(Rules(), 4):
        if match.waiting and len((view := match.view(match.waiting[0])).prompt.options) > 2:
            values = [option.bullheads for option in evaluate_options(view, effort=0.05)]
            estimates = [option.bullheads for option in estimate_options(view)]
            regrets.append(values[estimates.index(min(estimates))] - min(values))
            at_random.append(rng.choice(values) - min(values))
    assert fmean(regrets) < fmean(at_random) / 3
