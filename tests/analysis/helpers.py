from take6.analysis import assess, occasions, review
from tests.rules.helpers import play

EFFORT = 0.02


def values(match, seat, field="bullheads", effort=EFFORT):
    """By what each option picks."""
    return {option.move.picks: getattr(option, field) for option in assess(match.view(seat), effort=effort)}


def reviews(match, effort=0, seed=0, **chosen):
    return [review(occasion, seed=seed, effort=effort) for occasion in occasions(match, **chosen)]


def judged(match, move, effort=EFFORT, seed=0):
    *_, last = occasions(play(match, move))
    assert last.move == move
    return review(last, seed=seed, effort=effort)
