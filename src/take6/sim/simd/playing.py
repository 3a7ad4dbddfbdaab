"""Whole playouts of one position, or of an undealt deal, in 64 deals at once.

Playing a hand at random is the same as shuffling it and playing it in order, so all chance comes before the first turn.
"""

from take6.rules.cards import ROW_COUNT
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, CARDS, COST, END, LENGTH, OVER, ROW, Deal
from take6.sim.dealing import list_unseen
from take6.sim.simd.memory import CARD_KEYS, DRAWN, HANDS, OPTION, PLAYS, SCORES, UNSEEN, Memory
from take6.sim.simd.shuffling import draw_places, prepare_shuffling, settle_places
from take6.sim.simd.turns import (
    A_BULLHEAD,
    EMPTY_ROW,
    NO_CARD,
    either_row,
    new_row,
    place_revealed,
    reveal,
    score_turn,
    store_row,
)
from take6.sim.simd.vectors import LANES, load, look_up, splat, store, where


@kernel
def set_up(memory: Memory, deal: Deal, viewer: int) -> int:
    """Writes the tables that all playouts share, and gives the number of cards that the viewer can't see."""
    prepare_shuffling(memory, deal)
    for card in range(CARDS + 1):
        memory[CARD_KEYS * LANES + card] = A_BULLHEAD * BULLHEADS[card]
    for seat in range(deal.players):
        for place in range(deal.hand_size[seat]):
            memory[(HANDS + seat) * LANES + place] = deal.hands[seat, place]
    return list_unseen(deal, viewer, memory[UNSEEN * LANES :])


@kernel
def _is_known(deal: Deal, viewer: int, seat: int) -> bool:
    return bool(seat == viewer or deal.seen[deal.hands[seat, 0]])


@kernel
def turns_left(deal: Deal) -> int:
    return int(deal.full_hand if deal.asks == OVER else deal.hand_size[0])


@kernel
def deal_simd(memory: Memory, deal: Deal, viewer: int, unseen: int, trying: bool) -> None:
    """Lays out the rows and every card to be played. If `trying`, the viewer's move is the one in `OPTION`."""
    turns, hidden = turns_left(deal), ROW_COUNT * (deal.asks == OVER)
    for seat in range(deal.players):
        store(memory, SCORES + seat, splat(deal.score[seat]))
        store(memory, PLAYS + seat, splat(deal.face_up[seat, 0] or NO_CARD))
        if _is_known(deal, viewer, seat):
            _shuffle_hand(memory, deal, seat, trying and seat == viewer and deal.asks != ROW)
        else:
            hidden += turns
    draw_places(memory, hidden, unseen)
    settle_places(memory, hidden)
    slot = DRAWN
    for seat in range(deal.players):
        if not _is_known(deal, viewer, seat):
            _schedule_plays(memory, seat, turns, slot, UNSEEN)
            slot += turns
    for row in range(ROW_COUNT):
        if deal.asks == OVER:
            store_row(memory, row, new_row(memory, row, look_up(memory, UNSEEN, load(memory, slot + row))))
        else:
            _lay_row(memory, deal, row, trying and deal.asks == ROW)


@kernel
def _shuffle_hand(memory: Memory, deal: Deal, seat: int, trying: bool) -> None:
    size = turns_left(deal)
    draw_places(memory, size, size)
    if trying:
        store(memory, DRAWN, load(memory, OPTION))
    for place in range(size):
        if deal.hands[seat, place] == deal.face_down[seat, 0]:
            store(memory, DRAWN, splat(place))
    settle_places(memory, size)
    _schedule_plays(memory, seat, size, DRAWN, HANDS + seat)


@kernel
def _schedule_plays(memory: Memory, seat: int, turns: int, drawn: int, table: int) -> None:
    for turn in range(turns):
        store(memory, PLAYS + (turn + 1) * MOST_PLAYERS + seat, look_up(memory, table, load(memory, drawn + turn)))


@kernel
def _lay_row(memory: Memory, deal: Deal, row: int, trying: bool) -> None:
    end, length, cost = deal.rows[row, END], deal.rows[row, LENGTH], deal.rows[row, COST]
    state = splat(end), splat(length), splat(EMPTY_ROW + A_BULLHEAD * cost + row)
    if trying:
        taken, score = load(memory, OPTION) == row, load(memory, SCORES + deal.seat)
        state = either_row(taken, new_row(memory, row, splat(deal.face_up[deal.seat, 0])), state)
        store(memory, SCORES + deal.seat, where(taken, score + cost, score))
        store(memory, PLAYS + deal.seat, splat(NO_CARD))
    store_row(memory, row, state)


@kernel
def play_turn(memory: Memory, turn: int, players: int, first: int, scored: int) -> None:
    """Keeps only so many seats' scores, from the first on, since at a full table that costs as much as the placing."""
    plays, count = PLAYS + turn * MOST_PLAYERS, players
    if turn == 0:
        for seat in range(players):
            count -= memory[(PLAYS + seat) * LANES] == NO_CARD
    if count:
        reveal(memory, plays, players)
        place_revealed(memory, count)
        for seat in range(first, first + scored):
            score_turn(memory, plays, seat, count)
