"""What a deal asks, and what a choice does. Choices are taken to be legal."""

from take6.rules.cards import ROW_COUNT
from take6.rules.variants.hand import TURNS_A_SEAT
from take6.sim.cards import insert, remove, take_offered
from take6.sim.compiling import inlined, kernel
from take6.sim.deal import (
    BASE,
    BULLHEADS,
    CARDS,
    DRAFT,
    FIRST,
    FIRST_ROW,
    HAND,
    HAND_LIMIT,
    HAND_PENALTY,
    KEEP,
    LENGTH,
    NO_ROW,
    NOBODY,
    OPEN,
    OVER,
    PASS,
    PILE_LIMIT,
    PLAY,
    ROW,
    SPEED,
    Deal,
    Ints,
)
from take6.sim.placing import fits, join_row, nearest, start_row, takes


@inlined
def all_choose(deal: Deal) -> bool:
    """Whether the seats are choosing face down, all at once."""
    return bool(deal.asks == PLAY and (deal.turn_rule == BASE) | (deal.turn_rule == SPEED))


@inlined
def is_asked(deal: Deal, seat: int) -> bool:
    if all_choose(deal):
        return bool(deal.face_down[seat, int(deal.turn_rule == SPEED)] == 0)
    return bool(deal.asks != OVER and deal.seat == seat)


@inlined
def leader(deal: Deal) -> int:
    return int((deal.first_seat + deal.turn) % deal.players)


@inlined
def list_options(deal: Deal, seat: int, options: Ints) -> int:
    """Writes what an asked seat may choose, and gives their number."""
    count = 0
    if deal.asks == PLAY:
        for place in range(deal.hand_size[seat]):
            options[count] = deal.hands[seat, place]
            count += int(options[count] != deal.face_down[seat, 0])
    elif deal.asks == ROW:
        best, tied = nearest(deal.rows, deal.face_up[seat, 0], deal.expert)
        for row in range(ROW_COUNT):
            options[count] = FIRST_ROW + row
            count += int((best == NO_ROW) | (row == best) | (row == tied))
    elif deal.asks == FIRST:
        options[0], options[1] = deal.face_up[seat, 0], deal.face_up[seat, 1]
        count = 2
    elif deal.hand_size[seat] < HAND_LIMIT:
        count = int(deal.offered_size)
        for place in range(count):
            options[place] = deal.offered[place]
    if deal.asks == KEEP or (deal.asks == PLAY and deal.played):
        options[count] = PASS
        count += 1
    return count


@kernel
def choose(deal: Deal, seat: int, choice: int) -> None:
    """Makes an asked seat's choice, and runs the deal up to its next question."""
    if deal.asks == DRAFT:
        _draft(deal, seat, choice)
        return
    if deal.asks == PLAY:
        if not _play(deal, seat, choice):
            return
    elif deal.asks == FIRST:
        deal.face_up[seat, 1] += deal.face_up[seat, 0] - choice
        deal.face_up[seat, 0] = choice
        deal.placer = seat
    elif deal.asks == KEEP:
        if choice != PASS:
            take_offered(deal, seat, choice)
            return
        _pile_offered(deal, seat)
    elif not _land(deal, seat, choice - FIRST_ROW):
        return
    if _place_face_up(deal):
        _end_turn(deal)


@inlined
def lay_face_down(deal: Deal, seat: int, card: int) -> None:
    """Unlike `choose`, this never leads to the reveal."""
    deal.face_down[seat, int(deal.face_down[seat, 0] != 0)] = card


@inlined
def lay_row(deal: Deal, row: int, card: int) -> None:
    start_row(deal.rows, row, card)
    deal.row_cards[row, 0] = card
    deal.seen[card] = True


@inlined
def begin_turn(deal: Deal) -> None:
    deal.turn += 1
    deal.stage += 1
    deal.asks, deal.placer, deal.played = PLAY, NOBODY, 0
    deal.seat = 0 if all_choose(deal) else leader(deal)


@inlined
def _draft(deal: Deal, seat: int, card: int) -> None:
    take_offered(deal, seat, card)
    deal.stage += 1
    deal.seat = (seat + 1) % deal.players
    if deal.offered_size == ROW_COUNT:
        for row in range(ROW_COUNT):
            lay_row(deal, row, deal.offered[row])
        deal.offered_size = 0
        begin_turn(deal)


@inlined
def _play(deal: Deal, seat: int, choice: int) -> bool:
    """Gives whether it is time to place cards."""
    if all_choose(deal):
        lay_face_down(deal, seat, choice)
        for other in range(deal.seat, deal.players):
            if is_asked(deal, other):
                deal.seat = other
                return False
        _reveal(deal)
        return True
    if choice != PASS:
        _turn_up(deal, seat, choice)
    if deal.turn_rule == OPEN:
        deal.seat = (seat + 1) % deal.players
        return bool(deal.face_up[deal.seat, 0] != 0)
    deal.played += 1
    return True


@inlined
def _reveal(deal: Deal) -> None:
    for seat in range(deal.players):
        for place in range(1 + (deal.turn_rule == SPEED)):
            _turn_up(deal, seat, deal.face_down[seat, place])
            deal.face_down[seat, place] = 0


@inlined
def _turn_up(deal: Deal, seat: int, card: int) -> None:
    remove(deal.hands[seat], deal.hand_size[seat], card)
    deal.hand_size[seat] -= 1
    insert(deal.face_up[seat], int(deal.face_up[seat, 0] != 0), card)
    deal.seen[card] = True


@inlined
def next_to_place(face_up: Ints, players: int, placer: int) -> int:
    if placer != NOBODY and face_up[placer, 0]:
        return placer
    lowest, holder = CARDS + 1, NOBODY
    for seat in range(players):
        card = face_up[seat, 0] or CARDS + 1
        holder = seat if card < lowest else holder
        lowest = min(card, lowest)
    return holder


@inlined
def _place_face_up(deal: Deal) -> bool:
    """Gives whether all are placed, with nobody left to ask."""
    while True:
        seat = next_to_place(deal.face_up, deal.players, deal.placer)
        if seat == NOBODY:
            return True
        if deal.turn_rule == SPEED and seat != deal.placer:
            deal.asks, deal.seat = FIRST, seat
            return False
        row, tied = nearest(deal.rows, deal.face_up[seat, 0], deal.expert)
        if row == NO_ROW or tied != NO_ROW:
            deal.asks, deal.seat = ROW, seat
            return False
        if not _land(deal, seat, row):
            return False


@inlined
def _land(deal: Deal, seat: int, row: int) -> bool:
    """Gives whether the card is settled, with nothing to keep."""
    card, length = deal.face_up[seat, 0], deal.rows[row, LENGTH]
    deal.face_up[seat, 0], deal.face_up[seat, 1] = deal.face_up[seat, 1], 0
    if not takes(deal.rows, row, card, deal.expert):
        insert(deal.row_cards[row], length, card)
        join_row(deal.rows, row, card)
        return True
    for place in range(length):
        deal.offered[place] = deal.row_cards[row, place]
    deal.offered_size = length
    deal.takes[seat, int(fits(deal.rows, row, card, deal.expert))] = row + 1
    lay_row(deal, row, card)
    if deal.turn_rule == HAND:
        deal.asks, deal.seat = KEEP, seat
        return False
    _pile_offered(deal, seat)
    return True


@inlined
def _pile_offered(deal: Deal, seat: int) -> None:
    for place in range(deal.offered_size):
        deal.score[seat] += BULLHEADS[deal.offered[place]]
    deal.pile_size[seat] += deal.offered_size
    deal.offered_size = 0


@inlined
def _end_turn(deal: Deal) -> None:
    seat = deal.seat
    if deal.turn_rule == HAND and deal.played == 1 and deal.hand_size[seat]:
        deal.asks = PLAY
    elif deal.hand_size[seat] == 0 or (deal.turn_rule == HAND and _cut_short(deal)):
        deal.asks = OVER
        for holder in range(deal.players):
            for place in range(deal.hand_size[holder]):
                deal.score[holder] += HAND_PENALTY * BULLHEADS[deal.hands[holder, place]]
    else:
        begin_turn(deal)


@inlined
def _cut_short(deal: Deal) -> bool:
    return bool(deal.pile_size[deal.seat] > PILE_LIMIT or deal.turn + 1 >= TURNS_A_SEAT * deal.players)
