"""From a seat's view to the learned player's move."""

from math import exp
from random import Random

import numpy as np

from take6.rules import Move, View
from take6.sim.deal import Floats
from take6.sim.mind.desk import new_desk
from take6.sim.mind.past import present_and_past
from take6.sim.mind.policy import CAREFUL_SLACK
from take6.sim.mind.reading import new_reading
from take6.sim.mind.search import search
from take6.sim.mind.shortlist import CANDIDATES, shortlist
from take6.sim.mind.standings import standings_of
from take6.sim.turns import all_choose, choose
from take6.sim.views import completes_move, move_of


def is_compiled() -> bool:
    return bool(getattr(search, "signatures", True))


def learned_move(view: View, rng: Random, networks: Floats, *, work: int, slack: float, compiled: bool) -> Move:
    """`slack` is how many bullheads worse an option is that is chosen e times less often. Search needs `compiled`."""
    prompt, (deals, past) = view.prompt, present_and_past(view, rng)
    assert prompt is not None
    deal, standings = deals[0], standings_of(view)
    # Where the others see the hand and choose at the same time, always playing the best card would give it away.
    slack = max(slack, CAREFUL_SLACK * (deal.public and all_choose(deal)))
    made: list[int] = []
    while not completes_move(prompt, made):
        if made:
            choose(deal, prompt.seat, made[-1])
        deal.luck, choices = rng.getrandbits(63), np.zeros((2, CANDIDATES))
        if compiled:
            fresh_past = past._replace(openings=past.openings.copy())
            share = work // (prompt.most + (prompt.kind == "keep"))
            arguments = networks, deals.repeat(3), prompt.seat, fresh_past, standings, share, choices
            count = search(new_desk(), new_reading(), *arguments)
        else:
            count = shortlist(new_desk()[0], networks, deal, prompt.seat, choices)
        options, gains = choices[:, :count].tolist()
        odds = [exp((gain - max(gains)) / max(slack, 1e-6)) for gain in gains]
        made.append(int(rng.choices(options, odds)[0]))
    return move_of(prompt, made)
