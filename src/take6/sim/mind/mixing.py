"""A turn in which all choose at once and every hand is public.

The best answer to a fixed idea of the rivals can be worked out by them too. So every careful seat learns here from
the others' mixes, round after round, and the seat plays the average of its own: smooth fictitious play.
"""

from math import exp, log

from take6.sim.compiling import kernel
from take6.sim.deal import Deal, Deals, Floats
from take6.sim.luck import chance, draw
from take6.sim.mind.desk import Desk
from take6.sim.mind.guessing import GUESS_WORK, guess
from take6.sim.mind.policy import CAREFUL_SLACK, decide, play_on, spite
from take6.sim.mind.reading import Reading
from take6.sim.mind.shortlist import CANDIDATES, horizon_for, shortlist
from take6.sim.mind.standings import Standings, worth
from take6.sim.turns import choose, is_asked, lay_face_down

# A seat's plan has, for each of its candidates: the card, the network's hunch, the trials' results and their number,
# its share of the mix now, and the sum of its shares so far.
_CARD, _HUNCH, _RESULTS, _TRIALS, _SHARE, _SHARES = range(6)
PLAN = _SHARES + 1
_HUNCH_TRIALS = 8
"""The number of trials that the network's own judgement counts for."""
_MOST_TRUST = 0.9
_LEARNS_BELOW = 0.2
"""A rival who is more careless than this is taken to play by habit, and to learn nothing."""


@kernel
def find_mix(
    desk: Desk,
    reading: Reading,
    networks: Floats,
    deals: Deals,
    seat: int,
    standings: Standings,
    work: int,
    plans: Floats,
    choices: Floats,
) -> int:
    """Fills `choices` as `search` does, with the gains from which a careful player would draw that mix."""
    deal, world = deals[0], deals[1]
    for player in range(deal.players):
        _remix(plans[player], shortlist(desk, networks, deal, player, plans[player]), 0)
    count, rounds, desk.work = _candidates(plans[seat]), 0, 0
    horizon = horizon_for(deal, seat, count * deal.players, work)
    while count > 1 and desk.work < work:
        rounds += 1
        guess(reading, deal, seat)
        desk.work += GUESS_WORK * deal.players
        deals[1] = deal
        world.luck = draw(deal)
        for player in range(deal.players):
            if world.carelessness[player] < _LEARNS_BELOW:
                lay_face_down(world, player, _draw_card(plans[player], world))
            while is_asked(world, player):
                lay_face_down(world, player, decide(desk, networks, world, player))
        for player in range(deal.players):
            if world.carelessness[player] < _LEARNS_BELOW:
                _try_plan(desk, networks, deals, player, standings, horizon, plans[player])
                _remix(plans[player], _candidates(plans[player]), rounds)
    for option in range(count):
        choices[0, option] = plans[seat, _CARD, option]
        choices[1, option] = CAREFUL_SLACK * log(plans[seat, _SHARES, option] + 1e-9)
    return count


@kernel
def _try_plan(
    desk: Desk, networks: Floats, deals: Deals, seat: int, standings: Standings, horizon: int, plan: Floats
) -> None:
    """Each of the seat's candidates against the cards that the others have laid in the second deal."""
    for option in range(_candidates(plan)):
        deals[2] = deals[1]
        after = deals[2]
        after.face_down[seat, 0], after.face_down[seat, 1], after.seat = 0, 0, seat
        choose(after, seat, int(plan[_CARD, option]))
        play_on(desk, networks, after, horizon)
        plan[_RESULTS, option] += worth(desk, networks, after, seat, standings, spite(after, seat))
        plan[_TRIALS, option] += 1


@kernel
def _remix(plan: Floats, count: int, weight: int) -> None:
    """Later rounds weigh more in the average, since the first know least."""
    trials, best, total = plan[_TRIALS, 0], -1e9, 0.0
    trust = trials / (trials / _MOST_TRUST + _HUNCH_TRIALS)
    for option in range(count):
        plan[_SHARE, option] = trust * plan[_RESULTS, option] / max(trials, 1) + (1 - trust) * plan[_HUNCH, option]
        best = max(best, plan[_SHARE, option])
    for option in range(count):
        plan[_SHARE, option] = exp((plan[_SHARE, option] - best) / CAREFUL_SLACK)
        total += plan[_SHARE, option]
    for option in range(count):
        plan[_SHARE, option] /= total
        plan[_SHARES, option] += weight * plan[_SHARE, option]


@kernel
def _candidates(plan: Floats) -> int:
    count = 0
    while count < CANDIDATES and plan[_CARD, count]:
        count += 1
    return count


@kernel
def _draw_card(plan: Floats, deal: Deal) -> int:
    left, option = chance(deal) - plan[_SHARE, 0], 0
    while left > 0 and option < _candidates(plan) - 1:
        option += 1
        left -= plan[_SHARE, option]
    return int(plan[_CARD, option])
