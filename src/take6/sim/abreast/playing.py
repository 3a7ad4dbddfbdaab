"""Whole playouts of one position, or of an undealt deal, in 64 deals at once.

To play a hand at random is to shuffle it and play it from the top, so all chance comes before the first turn.
"""

from take6.rules.cards import ROW_COUNT
from take6.rules.ruleset import MOST_PLAYERS
from take6.sim.abreast.board import DRAWN, HANDS, OPTION, PLAYS, PRICES, SCORES, UNSEEN, Board
from take6.sim.abreast.lanes import LANES, everywhere, load, look_up, store, where
from take6.sim.abreast.shuffling import draw_places, prepare_shuffling, settle_places
from take6.sim.abreast.turns import (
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
from take6.sim.compiling import kernel
from take6.sim.deal import BULLHEADS, CARDS, COST, END, LENGTH, OVER, ROW, Deal
from take6.sim.dealing import list_unseen


@kernel
def set_up(board: Board, deal: Deal, viewer: int) -> int:
    """Writes the tables that all playouts share, and gives the number of cards that the viewer can't see."""
    prepare_shuffling(board, deal)
    for card in range(CARDS + 1):
        board[PRICES * LANES + card] = A_BULLHEAD * BULLHEADS[card]
    for seat in range(deal.players):
        for place in range(deal.hand_size[seat]):
            board[(HANDS + seat) * LANES + place] = deal.hands[seat, place]
    return list_unseen(deal, viewer, board[UNSEEN * LANES :])


@kernel
def _is_known(deal: Deal, viewer: int, seat: int) -> bool:
    return bool(seat == viewer or deal.seen[deal.hands[seat, 0]])


@kernel
def turns_left(deal: Deal) -> int:
    return int(deal.full_hand if deal.asks == OVER else deal.hand_size[0])


@kernel
def deal_abreast(board: Board, deal: Deal, viewer: int, unseen: int, trying: bool) -> None:
    """Lays out the rows and every card to be played. If `trying`, the viewer's move is the one in `OPTION`."""
    turns, hidden = turns_left(deal), ROW_COUNT * (deal.asks == OVER)
    for seat in range(deal.players):
        store(board, SCORES + seat, everywhere(deal.score[seat]))
        store(board, PLAYS + seat, everywhere(deal.face_up[seat, 0] or NO_CARD))
        if _is_known(deal, viewer, seat):
            _shuffle_hand(board, deal, seat, trying and seat == viewer and deal.asks != ROW)
        else:
            hidden += turns
    draw_places(board, hidden, unseen)
    settle_places(board, hidden)
    line = DRAWN
    for seat in range(deal.players):
        if not _is_known(deal, viewer, seat):
            _queue_up(board, seat, turns, line, UNSEEN)
            line += turns
    for row in range(ROW_COUNT):
        if deal.asks == OVER:
            store_row(board, row, new_row(board, row, look_up(board, UNSEEN, load(board, line + row))))
        else:
            _lay_row(board, deal, row, trying and deal.asks == ROW)


@kernel
def _shuffle_hand(board: Board, deal: Deal, seat: int, trying: bool) -> None:
    size = turns_left(deal)
    draw_places(board, size, size)
    if trying:
        store(board, DRAWN, load(board, OPTION))
    for place in range(size):
        if deal.hands[seat, place] == deal.face_down[seat, 0]:
            store(board, DRAWN, everywhere(place))
    settle_places(board, size)
    _queue_up(board, seat, size, DRAWN, HANDS + seat)


@kernel
def _queue_up(board: Board, seat: int, turns: int, drawn: int, table: int) -> None:
    for turn in range(turns):
        store(board, PLAYS + (turn + 1) * MOST_PLAYERS + seat, look_up(board, table, load(board, drawn + turn)))


@kernel
def _lay_row(board: Board, deal: Deal, row: int, trying: bool) -> None:
    end, length, cost = deal.rows[row, END], deal.rows[row, LENGTH], deal.rows[row, COST]
    state = everywhere(end), everywhere(length), everywhere(EMPTY_ROW + A_BULLHEAD * cost + row)
    if trying:
        taken, score = load(board, OPTION) == row, load(board, SCORES + deal.seat)
        state = either_row(taken, new_row(board, row, everywhere(deal.face_up[deal.seat, 0])), state)
        store(board, SCORES + deal.seat, where(taken, score + cost, score))
        store(board, PLAYS + deal.seat, everywhere(NO_CARD))
    store_row(board, row, state)


@kernel
def play_turn(board: Board, turn: int, players: int, first: int, scored: int) -> None:
    """Keeps only so many seats' scores, from the first on, since at a full table that costs as much as the placing."""
    plays, count = PLAYS + turn * MOST_PLAYERS, players
    if turn == 0:
        for seat in range(players):
            count -= board[(PLAYS + seat) * LANES] == NO_CARD
    if count:
        reveal(board, plays, players)
        place_revealed(board, count)
        for seat in range(first, first + scored):
            score_turn(board, plays, seat, count)
