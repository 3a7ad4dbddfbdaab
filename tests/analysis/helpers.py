from take6.analysis import decision_points, evaluate_options, judge
from tests.rules.helpers import play

EFFORT = 0.02


def values(match, seat, field="bullheads", effort=EFFORT):
    """By what each option picks."""
    return {option.move.picks: getattr(option, field) for option in evaluate_options(match.view(seat), effort=effort)}


def reviews(match, effort=0, seed=0, **chosen):
    return [judge(point, seed=seed, effort=effort) for point in decision_points(match, **chosen)]


def judged(match, move, effort=EFFORT, seed=0):
    *_, last = decision_points(play(match, move))
    assert last.move == move
    return judge(last, seed=seed, effort=effort)
