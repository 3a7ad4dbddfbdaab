"""Card counting: how many cards the rivals may hold, and are likely to play, in any range of numbers."""

import numpy as np

from take6.ai.workspace import Workspace
from take6.rules.cards import FULL_ROW
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, CARDS, COST, LENGTH, PLAY, SPEED, Deal, Floats, Ints

ABOVE_ALL = CARDS + 1
"""Above every card."""


@kernel
def count_cards(workspace: Workspace, deal: Deal, seat: int) -> None:
    """Fills the workspace's prefix sums, from which `between` counts any range of cards."""
    for card in range(ABOVE_ALL + 1):
        workspace.expected_plays[card] = 0
    for card in range(ABOVE_ALL + 1):
        workspace.own_cards[card] = 0
    for card in range(ABOVE_ALL):
        workspace.rival_cards[card] = (deal.seen[card] == 0) & (deal.lowest <= card) & (card <= deal.highest)
    for place in range(deal.hand_size[seat]):
        workspace.rival_cards[deal.hands[seat, place]], workspace.own_cards[deal.hands[seat, place]] = 0, 1
    unseen = 0
    for card in range(ABOVE_ALL):
        unseen += workspace.rival_cards[card]
    hidden_chance = np.float32(_expect_known_cards(workspace, deal, seat) / max(unseen, 1))
    live, bullheads, own, threat = 0, 0, 0, np.float32(0)
    for card in range(ABOVE_ALL):
        known, hidden, held = workspace.expected_plays[card], workspace.rival_cards[card], workspace.own_cards[card]
        (
            workspace.rival_cards[card],
            workspace.expected_plays[card],
            workspace.rival_bullheads[card],
            workspace.own_cards[card],
        ) = live, threat, bullheads, own
        possible = hidden | (known > 0)
        live, bullheads, own = live + possible, bullheads + possible * BULLHEADS[card], own + held
        threat += known + np.float32(hidden) * hidden_chance
    (
        workspace.rival_cards[ABOVE_ALL],
        workspace.expected_plays[ABOVE_ALL],
        workspace.rival_bullheads[ABOVE_ALL],
        workspace.own_cards[ABOVE_ALL],
    ) = (
        live,
        threat,
        bullheads,
        own,
    )


@kernel
def _expect_known_cards(workspace: Workspace, deal: Deal, seat: int) -> float:
    """Notes each known card's chance of being played, and gives the number of hidden ones to expect."""
    hidden, workspace.plays_to_come = 0.0, 0
    for rival in range(deal.players):
        size = deal.hand_size[rival]
        if rival != seat and size:
            cards = 0 if deal.asks == PLAY and deal.face_up[rival, 0] else 1 + int(deal.turn_rule == SPEED)
            workspace.plays_to_come += cards
            # Never quite nothing, so that the card still counts as one that a rival holds.
            each = (cards + 1e-6) / size
            for place in range(size):
                card = deal.hands[rival, place]
                workspace.expected_plays[card] = each * deal.seen[card]
                hidden += each * (1 - deal.seen[card])
    return hidden


@kernel
def between(sums: Floats | Ints, low: int, high: int) -> float:
    return max(0.0, 1.0 * sums[high] - sums[low + 1])


@kernel
def chances_between(workspace: Workspace, low: int, card: int, free_places: int) -> tuple[float, float, float]:
    """The chances that no rival's card comes between the two, that exactly `free_places` do, and that more do."""
    tries = min(int(between(workspace.rival_cards, low, card)), workspace.plays_to_come)
    hit = min(between(workspace.expected_plays, low, card) / max(tries, 1), 0.98)
    none = 1.0
    for _ in range(tries):
        none *= 1 - hit
    exactly = at_most = none
    for count in range(free_places):
        exactly *= max(tries - count, 0) * hit / ((count + 1) * (1 - hit))
        at_most += exactly
    return none, exactly, 1 - at_most


@kernel
def cost_when_full(workspace: Workspace, rows: Ints, row: int, low: int, card: int) -> float:
    typical = between(workspace.rival_bullheads, low, card) / max(between(workspace.rival_cards, low, card), 1.0)
    return float(rows[row, COST] + (FULL_ROW - rows[row, LENGTH]) * typical)


@kernel
def position(deal: Deal, card: int) -> float:
    """From -1 to 1 over the deck."""
    return float(2.0 * (card - deal.lowest) / (deal.highest - deal.lowest) - 1.0)
