"""What a policy network sees of the pairs that a card could be played in, in speed.

The rivals' pairs change the rows too much for a formula to follow, so a few turns are sampled in which they play at
random. Only the rivals with a lower card go before a pair, so one sampled turn serves every pair.
"""

from take6.ai.features.buffer import write
from take6.ai.features.card import PAIR_FEATURES, copy_rows, place_likely
from take6.ai.features.counting import ABOVE_ALL
from take6.ai.workspace import Workspace
from take6.rules.cards import FULL_ROW
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, COST, END, LENGTH, NO_ROW, Deal, Floats, Ints
from take6.sim.placing import cheapest, nearest

_TURNS = 24
_WORK_AN_OPTION = 3
_NO_PARTNER = 15.0
"""The risk, in bullheads, that stands for a partner which the hand doesn't have."""
_ROW, _ALONE, _TOGETHER = range(3)
"""A card's row, what it takes there, and what it and a higher card on the same row take in their better order."""


@kernel
def describe_pairs(workspace: Workspace, deal: Deal, seat: int, count: int) -> None:
    """For the workspace's first `count` options. `count_cards` must have run."""
    laid, partners, size = deal.face_down[seat, 0] + 0, workspace.partners, 0
    for place in range(deal.hand_size[seat]):
        partners[size] = deal.hands[seat, place]
        size += int(laid == 0 or partners[size] == laid)
    sample_pair_risks(workspace, deal, count, size)
    for option in range(count):
        card = workspace.options[option]
        lead = min(card, laid) if laid else card
        share_below = workspace.expected_plays[lead] / max(workspace.expected_plays[ABOVE_ALL], 0.01)
        start = _describe_partners(card, partners, workspace.pair_risks[option], size, workspace.features[option])
        write(workspace.features[option], start, (workspace.pair_risks[option, size] / 5, 2.0 * share_below - 1.0))
    workspace.work += _WORK_AN_OPTION * count


@kernel
def _describe_partners(card: int, partners: Ints, risks: Floats, size: int, features: Floats) -> int:
    lower = higher = least = second = _NO_PARTNER
    total = 0.0
    for place in range(size):
        if partners[place] != card:
            risk = 1.0 * risks[place]
            lower, higher = (min(lower, risk), higher) if partners[place] < card else (lower, min(higher, risk))
            least, second, total = min(least, risk), min(second, max(least, risk)), total + risk
    if size == 1:
        lower = higher = second = least
    mean = total / max(size - 1, 1)
    return write(features, PAIR_FEATURES, (least / 3, second / 5, mean / 5, lower / 5, higher / 5, 1 / (1 + least)))


@kernel
def sample_pair_risks(workspace: Workspace, deal: Deal, count: int, size: int) -> None:
    """Fills `pair_risks`, by option and by each of the first `size` partners, with the bullheads to expect in this
    turn. After the partners comes the option's risk alone.
    """
    risks, landings, ahead = workspace.pair_risks, workspace.landings, workspace.pairs_ahead
    for option in range(count):
        for place in range(size + 1):
            risks[option, place] = 0
    held = 0
    for card in range(ABOVE_ALL):
        workspace.drawn[held] = card
        held += int(workspace.rival_cards[card + 1] > workspace.rival_cards[card])
    rivals, state = min(deal.players - 1, held // 2), 1
    for _ in range(_TURNS):
        state = _draw_pairs(workspace.drawn, held, rivals, state)
        _place_pairs(workspace, deal, rivals, count, size)
        for option in range(count):
            card = workspace.options[option]
            risks[option, size] += landings[ahead[card], card, _ALONE] / _TURNS
            for place in range(size):
                low, high = min(card, workspace.partners[place]), max(card, workspace.partners[place])
                risks[option, place] += _pair_cost(landings[ahead[low]], low, high) / _TURNS


@kernel
def _draw_pairs(cards: Ints, held: int, rivals: int, state: int) -> int:
    """Moves the rivals' pairs to the front, in the order in which they are placed, and gives the generator's state.

    The generator is a Lehmer one of its own, so that a position always has the same features.
    """
    for place in range(2 * rivals):
        state = state * 48271 % 2147483647
        other = place + (state * (held - place) >> 31)
        cards[place], cards[other] = cards[other], cards[place]
    for first in range(0, 2 * rivals, 2):
        low, high, place = min(cards[first], cards[first + 1]), max(cards[first], cards[first + 1]), first + 0
        while place and cards[place - 2] > low:
            cards[place], cards[place + 1] = cards[place - 2], cards[place - 1]
            place -= 2
        cards[place], cards[place + 1] = low, high
    return state


@kernel
def _place_pairs(workspace: Workspace, deal: Deal, rivals: int, count: int, size: int) -> None:
    """Notes where the seat's cards land after each number of rivals' pairs, and how many pairs are below each card."""
    rows, pairs = workspace.rows, workspace.drawn
    copy_rows(deal.rows, rows)
    for placed in range(rivals + 1):
        if placed:
            place_likely(deal, rows, pairs[2 * placed - 2])
            place_likely(deal, rows, pairs[2 * placed - 1])
        # Unless a card is laid, the partners are the first of the options.
        for place in range(count + (size == 1)):
            card = workspace.options[place] if place < count else workspace.partners[0]
            if placed == 0 or card > pairs[2 * placed - 2]:
                workspace.pairs_ahead[card] = placed
                _note_landing(rows, card, deal.expert, workspace.landings[placed, card])


@kernel
def _note_landing(rows: Ints, card: int, expert: bool, landing: Ints) -> None:
    row = landing[_ROW] = nearest(rows, card, expert)[0]
    if row == NO_ROW:
        landing[_ALONE] = landing[_TOGETHER] = rows[cheapest(rows), COST]
        return
    landing[_ALONE] = landing[_TOGETHER] = rows[row, COST] * (rows[row, LENGTH] == FULL_ROW)
    if rows[row, LENGTH] == FULL_ROW - 1:
        # Either the higher card is the sixth, or it goes first and sends this one to the row below.
        below = nearest(rows, rows[row, END] + 0, False)[0]
        sent = rows[cheapest(rows), COST] if below == NO_ROW else rows[below, COST] * (rows[below, LENGTH] == FULL_ROW)
        landing[_TOGETHER] = min(rows[row, COST] + BULLHEADS[card], sent)


@kernel
def _pair_cost(landings: Ints, low: int, high: int) -> int:
    if landings[low, _ROW] == landings[high, _ROW]:
        return int(landings[low, _TOGETHER])
    if landings[low, _ROW] == NO_ROW:
        # It can take the full row that its partner is bound for.
        return int(max(landings[low, _ALONE], landings[high, _ALONE]))
    return int(landings[low, _ALONE] + landings[high, _ALONE])
