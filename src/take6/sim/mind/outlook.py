"""What a seat can tell of the cards that its rivals may play. Like all features, it reads no hidden card."""

import numpy as np

from take6.rules.cards import FULL_ROW
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, CARDS, COST, LENGTH, PLAY, SPEED, Deal, Floats, Ints
from take6.sim.mind.desk import Desk

BEYOND = CARDS + 1
"""Above every card."""


@kernel
def survey(desk: Desk, deal: Deal, seat: int) -> None:
    """Fills the desk's sums over the cards below each card."""
    for card in range(BEYOND + 1):
        desk.threat[card] = 0
    for card in range(BEYOND + 1):
        desk.own[card] = 0
    for card in range(BEYOND):
        desk.live[card] = (deal.seen[card] == 0) & (deal.lowest <= card) & (card <= deal.highest)
    for place in range(deal.hand_size[seat]):
        desk.live[deal.hands[seat, place]], desk.own[deal.hands[seat, place]] = 0, 1
    unseen = 0
    for card in range(BEYOND):
        unseen += desk.live[card]
    hidden_chance = np.float32(_expect_known_cards(desk, deal, seat) / max(unseen, 1))
    live, bullheads, own, threat = 0, 0, 0, np.float32(0)
    for card in range(BEYOND):
        known, hidden, held = desk.threat[card], desk.live[card], desk.own[card]
        desk.live[card], desk.threat[card], desk.bullheads[card], desk.own[card] = live, threat, bullheads, own
        possible = hidden | (known > 0)
        live, bullheads, own = live + possible, bullheads + possible * BULLHEADS[card], own + held
        threat += known + np.float32(hidden) * hidden_chance
    desk.live[BEYOND], desk.threat[BEYOND], desk.bullheads[BEYOND], desk.own[BEYOND] = live, threat, bullheads, own


@kernel
def _expect_known_cards(desk: Desk, deal: Deal, seat: int) -> float:
    """Notes each known card's chance of being played, and gives the number of hidden ones to expect."""
    hidden, desk.coming = 0.0, 0
    for rival in range(deal.players):
        size = deal.hand_size[rival]
        if rival != seat and size:
            cards = 0 if deal.asks == PLAY and deal.face_up[rival, 0] else 1 + int(deal.turns == SPEED)
            desk.coming += cards
            # Never quite nothing, so that the card still counts as one that a rival holds.
            each = (cards + 1e-6) / size
            for place in range(size):
                card = deal.hands[rival, place]
                desk.threat[card] = each * deal.seen[card]
                hidden += each * (1 - deal.seen[card])
    return hidden


@kernel
def between(sums: Floats | Ints, low: int, high: int) -> float:
    return max(0.0, 1.0 * sums[high] - sums[low + 1])


@kernel
def crowding(desk: Desk, low: int, card: int, room: int) -> tuple[float, float, float]:
    """The chances that no rival's card comes between the two, that exactly `room` do, and that more do."""
    tries = min(int(between(desk.live, low, card)), desk.coming)
    hit = min(between(desk.threat, low, card) / max(tries, 1), 0.98)
    none = 1.0
    for _ in range(tries):
        none *= 1 - hit
    exactly = at_most = none
    for count in range(room):
        exactly *= max(tries - count, 0) * hit / ((count + 1) * (1 - hit))
        at_most += exactly
    return none, exactly, 1 - at_most


@kernel
def cost_when_full(desk: Desk, rows: Ints, row: int, low: int, card: int) -> float:
    typical = between(desk.bullheads, low, card) / max(between(desk.live, low, card), 1.0)
    return float(rows[row, COST] + (FULL_ROW - rows[row, LENGTH]) * typical)


@kernel
def position(deal: Deal, card: int) -> float:
    """From -1 to 1 over the deck."""
    return float(2.0 * (card - deal.lowest) / (deal.highest - deal.lowest) - 1.0)
