from random import Random

import pytest

from take6.analysis import Accuracy, Decision, OptionValue, Review
from take6.analysis.options import Solved
from take6.analysis.performance import performance_of
from take6.analysis.stored import dump_decisions, load_decisions
from take6.bots import built_in
from take6.rules import Match, Play, Rules
from take6.server.study.puzzles import _solves


def option(card, own, rivals=5.0, **more):
    figures = {"later": own, "this_turn": 0, "sixth": 0, "sixth_row": None, "too_low": 0, "risk": 0, "sure_cost": None}
    return OptionValue(Play(0, [card]), own, rivals, **(figures | more))


def value(options, card):
    return Accuracy.of_choice(options, Play(0, [card])).value


def played(levels, rng, *variants, deals=1):
    match = Match.start(Rules(variants=variants, deals=deals), levels)
    while not match.finished:
        if match.needs_deal:
            match, _ = match.deal(match.shuffle(rng))
        seat = match.waiting[0]
        match, _ = match.play(built_in(levels[seat], effort=0).choose(match.view(seat), rng))
    return match


def decisions_of(match, seat, effort=0.05):
    review = Review(match, seat=seat, effort=effort)
    return [review.decision(number) for number in range(len(review.points))]


def test_the_best_move_scores_100_and_all_moves_together_0():
    options = [option(1, 4), option(2, 5.5), option(3, 6), option(4, 15)]
    assert value(options, 1) == 100 > value(options, 2) > value(options, 3) > value(options, 4)
    assert Accuracy.total(Accuracy.of_choice(options, each.move) for each in options).value == pytest.approx(0)


@pytest.mark.parametrize(
    "forgiven",
    [
        option(2, 4.1),
        option(2, 6, rivals=7.5),
        option(2, 6, later=3.5, this_turn=0.1),
        option(2, 9, wins=True),
    ],
    ids=["sampling noise", "hurts the rivals more", "safe against these rivals", "wins the match"],
)
def test_a_good_move_loses_nothing_though_another_has_fewer_bullheads(forgiven):
    assert value([option(1, 4), forgiven, option(3, 12)], 2) == 100


def test_an_exact_loss_counts_however_small_unless_the_move_is_best_for_the_match():
    options = [
        option(1, 4, solved=Solved(0, ())),
        option(2, 4.2, solved=Solved(-0.2, ())),
        option(3, 9, solved=Solved(500, ())),
    ]
    assert [value(options, card) == 100 for card in (1, 2, 3)] == [False, False, True]


def test_no_choice_has_no_accuracy_and_more_choices_narrow_its_interval():
    assert Accuracy.of([]).value is None
    choices = [Accuracy.of_choice([option(1, 4), option(2, 6)], Play(0, [card])) for card in (1, 1, 1, 2)]
    assert Accuracy.total(choices * 100).margin < Accuracy.total(choices).margin / 5
    assert Accuracy.total(choices[:3]).margin > 20


def test_it_orders_the_levels():
    levels, rng = ["easy", "medium", "master"], Random(3)
    match = played([*levels, "hard"], rng, "tactical", deals=12)
    easy, medium, master = (Accuracy.of(decisions_of(match, seat)).value for seat in range(3))
    assert easy < medium < master


def test_only_the_counted_moves_make_a_performance_and_its_mistakes():
    match = played(["random"] * 4, Random(1), deals=2)
    decisions = decisions_of(match, 0)
    sound = [each for each in decisions if not each.mistake]
    whole, partial = (
        performance_of(match, decisions, {(each.deal, each.index) for each in own}) for own in (decisions, sound)
    )
    assert len(whole.mistakes) == len(decisions) - len(sound) == len(whole.grades.replace("0", "")) > 0
    assert (partial.mistakes, partial.accuracy, partial.luck) == ([], Accuracy.of(sound), whole.luck)
    par = sum(next(each for each in decisions if each.deal == deal).best.rivals for deal in (0, 1))
    assert match.totals[0] == pytest.approx(par + sum(each.loss for each in decisions) - whole.luck)


@pytest.mark.parametrize("variants", [("tactical",), ("logic", "expert", "speed"), ("hand",)])
def test_stored_decisions_give_the_same_verdicts_and_accuracy(variants):
    decisions = decisions_of(played(["random", "medium"], Random(2), *variants), 0, effort=0.01)
    loaded = load_decisions(dump_decisions(decisions))

    def verdicts(all_):
        return [
            (each.index, each.move, each.best.move, each.mistake, each.exact, each.lesson and each.lesson.code)
            for each in all_
        ]

    assert verdicts(loaded) == verdicts(decisions)
    assert Accuracy.of(loaded).value == pytest.approx(Accuracy.of(decisions).value, abs=0.1)


def test_a_cheaper_move_that_throws_the_match_away_is_no_good_move_and_solves_no_puzzle():
    options = [
        option(card, own, solved=Solved(payoff, ()), wins=payoff > 9000)
        for card, own, payoff in ((1, 1, 0.0), (2, 2, 10_000.0), (3, 5, 9_997.0), (4, 9, -8.0))
    ]
    assert value(options, 1) < 0 < value(options, 2) == value(options, 3) == 100
    mistake = Decision(0, 0, 9, 0, tuple(options), options[3], options[0], mistake=True, reason="dearer")
    assert [_solves(each, mistake) for each in options] == [False, True, True, False]
