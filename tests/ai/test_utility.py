import numpy as np

from take6.ai.utility import MatchProgress, progress_of, utility
from take6.sim.deal import OVER
from take6.sim.views import deal_of
from tests.rules.helpers import finish_deal, shuffled, start


def utility_of(scores, *, earlier, later_cards=0.0):
    ended = deal_of(shuffled(start(players=3)).view(0))[0]
    ended.asks, ended.score[:3] = OVER, scores
    return utility(None, None, ended, 0, MatchProgress(np.array(earlier, float), later_cards), 1.0)


def test_bullheads_are_worth_more_on_the_rival_who_stands_in_the_way():
    assert utility_of([0, 8, 0], earlier=[30, 26, 60]) > utility_of([0, 0, 8], earlier=[30, 26, 60]) + 9


def test_the_standings_matter_less_with_many_deals_to_come():
    early = {"earlier": [30, 26, 60], "later_cards": 100.0}
    assert 0 < utility_of([0, 8, 0], **early) - utility_of([0, 0, 8], **early) < 2


def test_a_seat_that_cannot_win_still_avoids_bullheads():
    assert utility_of([3, 0, 0], earlier=[90, 0, 0]) > utility_of([4, 0, 0], earlier=[90, 0, 0]) + 0.9


def test_the_standings_are_the_earlier_totals_and_the_cards_to_come():
    first = finish_deal(shuffled(start(players=3, deals=4)))
    progress = progress_of(shuffled(first, 1).view(0))
    assert tuple(progress.earlier) == first.totals
    assert progress.later_cards == 20
    assert progress_of(shuffled(start()).view(0)).later_cards == 0
    assert 20 < progress_of(shuffled(start(target=66)).view(0)).later_cards < 50
