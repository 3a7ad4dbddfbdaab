"""What a network sees during a draft."""

from take6.ai.features.buffer import clear, write
from take6.ai.features.counting import position
from take6.ai.features.table import rivals_noise
from take6.ai.workspace import DRAFT_REACH, TABLE_FEATURES, Workspace
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, Deal, Floats

_OWN, _OFFERED, _RIVAL = 1, 2, 3
_BANDS = 12


@kernel
def describe_draft(workspace: Workspace, deal: Deal, seat: int) -> None:
    """Notes who holds each card, and shows how the seat's and the offered ones spread over the deck."""
    table = workspace.table[0]
    for place in range(TABLE_FEATURES):
        table[place] = 0
    for place in range(len(workspace.holder)):
        workspace.holder[place] = _RIVAL * (deal.lowest <= place - DRAFT_REACH <= deal.highest)
    deck = deal.highest - deal.lowest + 1
    for place in range(deal.offered_size):
        card = deal.offered[place]
        workspace.holder[card + DRAFT_REACH] = _OFFERED
        table[(card - deal.lowest) * _BANDS // deck] += _BANDS / deck
        table[2 * _BANDS] += BULLHEADS[card] / deck
    for place in range(deal.hand_size[seat]):
        card = deal.hands[seat, place]
        workspace.holder[card + DRAFT_REACH] = _OWN
        table[_BANDS + (card - deal.lowest) * _BANDS // deck] += 0.7
    rivals = deal.players - 1
    values = (
        2.0 * deal.hand_size[seat] / deal.full_hand - 1.0,
        4.0 / deal.offered_size,
        rivals / 4.0 - 1.0,
        1.0 / rivals,
        (seat - deal.seat) % deal.players / rivals,
        (seat - deal.first_seat) % deal.players / rivals,
        deal.expert,
        2.0 * rivals_noise(deal, seat),
    )
    write(table, 2 * _BANDS + 1, values)


@kernel
def describe_pick(workspace: Workspace, deal: Deal, seat: int, card: int, features: Floats) -> None:
    for step in range(2 * DRAFT_REACH + 1):
        features[2 * step] = workspace.holder[card + step] == _OWN
        features[2 * step + 1] = workspace.holder[card + step] == _OFFERED
    below, above, rank, offered_below = deal.lowest - 1, deal.highest + 1, 0, 0
    for place in range(deal.hand_size[seat]):
        held = deal.hands[seat, place]
        below, above = max(below, held * (held < card)), min(above, held if held > card else above)
        rank += held < card
    for place in range(deal.offered_size):
        offered_below += deal.offered[place] < card
    values = (
        position(deal, card),
        position(deal, card) ** 2,
        BULLHEADS[card] / 2.0 - 0.8,
        1.0 / (card - deal.lowest + 1),
        1.0 / (deal.highest - card + 1),
        min((card - below) / deal.players, 6.0) / 2,
        min((above - card) / deal.players, 6.0) / 2,
        rank / 5.0,
        (deal.hand_size[seat] - rank) / 5.0,
        2.0 * offered_below / deal.offered_size - 1.0,
    )
    clear(features, write(features, 4 * DRAFT_REACH + 2, values))
