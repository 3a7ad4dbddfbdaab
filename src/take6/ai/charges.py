"""Charging the bullheads that a seat takes to the card that took them."""

from take6.ai.rollout_fields import LEFT_IN_HAND, SIXTH_LATER, SIXTH_NOW, TOO_LOW_LATER, TOO_LOW_NOW, WAYS
from take6.sim.compiling import inlined, kernel
from take6.sim.deal import (
    BULLHEADS,
    COST,
    FIRST,
    FIRST_ROW,
    HAND,
    HAND_PENALTY,
    KEEP,
    NO_ROW,
    OVER,
    PLAY,
    ROW,
    SIXTH,
    START,
    TOO_LOW,
    Deal,
    Floats,
    Ints,
)
from take6.sim.placing import fits, nearest, takes
from take6.sim.turns import choose


@kernel
def choose_and_charge(deal: Deal, player: int, choice: int, seat: int, now: bool, cards: Ints, charges: Floats) -> None:
    """As `choose`. What `seat` takes meanwhile is added to `charges`, which has `WAYS` places for each of `cards`.

    One choice can place both of a seat's cards. The first lands on the rows as they stand, so its cost is known
    beforehand, and whatever else the seat takes, it takes with a sixth card.
    """
    sixth, too_low = (SIXTH_NOW, TOO_LOW_NOW) if now else (SIXTH_LATER, TOO_LOW_LATER)
    charged, way = deal.score[seat] + 0, sixth
    card = max(deal.face_up[seat, 0], deal.face_down[seat, 0], choice * (player == seat and deal.asks == PLAY))
    if deal.turn_rule == HAND and deal.asks == KEEP:
        row = max(deal.takes[seat, SIXTH], deal.takes[seat, TOO_LOW]) - 1
        card, way = deal.rows[row, START] * (row != NO_ROW), sixth if deal.takes[seat, SIXTH] else too_low
    elif deal.turn_rule == HAND:
        deal.takes[seat, SIXTH] = deal.takes[seat, TOO_LOW] = 0
    elif player == seat and (deal.asks == ROW) | (deal.asks == FIRST):
        first = choice if deal.asks == FIRST else card
        row, tied = nearest(deal.rows, first, deal.expert) if deal.asks == FIRST else (choice - FIRST_ROW, NO_ROW)
        if row != NO_ROW and tied == NO_ROW and takes(deal.rows, row, first, deal.expert):
            charged += deal.rows[row, COST]
            _charge(
                cards,
                charges,
                first,
                sixth if fits(deal.rows, row, first, deal.expert) else too_low,
                deal.rows[row, COST],
            )
        card += deal.face_up[seat, 1] - first
    choose(deal, player, choice)
    for place in range(deal.hand_size[seat] * (deal.asks == OVER)):
        penalty = HAND_PENALTY * BULLHEADS[deal.hands[seat, place]]
        charged += penalty
        _charge(cards, charges, deal.hands[seat, place], LEFT_IN_HAND, penalty)
    _charge(cards, charges, card, way, deal.score[seat] - charged)


@inlined
def _charge(cards: Ints, charges: Floats, card: int, way: int, bullheads: int) -> None:
    for place in range(len(cards) * (bullheads != 0)):
        charges[WAYS * place + way] += bullheads * (cards[place] == card)
