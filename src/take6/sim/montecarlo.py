"""The `montecarlo` bot's playouts: what each option costs when everyone then plays at random."""

import numpy as np

from take6.rules import Move, View
from take6.sim.compiling import compiled
from take6.sim.deal import CHOICES, Deals, Ints
from take6.sim.dealing import redeal_unseen
from take6.sim.random_play import play_out_at_random
from take6.sim.simd.totals import add_costs_simd, supports_simd
from take6.sim.turns import choose
from take6.sim.views import NO_CHOICE, choice_table, deal_of


def cheapest_option(view: View, *, playouts: int, seed: int) -> Move:
    """The first of the options whose playouts give the seat the fewest bullheads."""
    prompt, option = view.prompt, int(option_costs(view, playouts=playouts, seed=seed).argmin())
    assert prompt is not None
    return prompt.move(prompt.choices[option]) if prompt.least == prompt.most == 1 else prompt.options[option]


def option_costs(view: View, *, playouts: int, seed: int) -> Ints:
    """By option, the seat's scores added up over playouts that each deal the unseen cards afresh."""
    prompt, deals = view.prompt, deal_of(view)
    assert prompt is not None
    deals["rng"] = seed
    if supports_simd(view.rules, drafting=prompt.kind == "draft"):
        costs = np.zeros(len(prompt.choices), np.int64)
        add_costs_simd(deals, prompt.seat, playouts, costs)
        return costs
    choices = choice_table(prompt.options)
    costs = np.zeros(len(choices), np.int64)
    _add_costs(deals, prompt.seat, choices, playouts, costs, deals.copy(), np.empty(CHOICES, np.int16))
    return costs


@compiled
def _add_costs(deals: Deals, seat: int, choices: Ints, playouts: int, costs: Ints, spare: Deals, buffer: Ints) -> None:
    for option in range(len(costs)):
        for _ in range(playouts):
            spare[0] = deals[0]
            deal = spare[0]
            redeal_unseen(deal, seat, buffer)
            for choice in choices[option]:
                if choice != NO_CHOICE:
                    choose(deal, seat, choice)
            play_out_at_random(deal, buffer)
            costs[option] += deal.score[seat]
            deals[0].rng = deal.rng
