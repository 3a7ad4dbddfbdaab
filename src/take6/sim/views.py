"""Between the engine's views and moves, and the simulator's deals and choices."""

from collections.abc import Iterable
from itertools import chain, islice, takewhile

from take6.rules import Cards, Keep, Move, Pass, Played, Prompt, Row, Rows, TurnBegan, View, bullheads
from take6.sim.deal import (
    DRAFT,
    FIRST,
    FIRST_ROW,
    HAND,
    KEEP,
    NOBODY,
    PASS,
    PLAY,
    ROW,
    Deal,
    Deals,
    undealt,
)

_ASKS = {"play": PLAY, "row": ROW, "first": FIRST, "keep": KEEP, "draft": DRAFT}


def deal_of(view: View, *, hands: Iterable[Cards] | None = None) -> Deals:
    """The deal at a view's prompt, in an array of one, with the others' face-down choices still to be made.

    Without `hands`, the lowest unseen cards stand in for the hidden ones, to be dealt afresh.
    """
    prompt = view.prompt
    assert prompt is not None
    deals = undealt(view.rules, len(view.players))
    deal = deals[0]
    deal.first_seat, deal.turn = view.deal % len(view.players), view.turn
    deal.asks = _ASKS[prompt.kind]
    deal.seat = 0 if view.leader is None and prompt.kind == "play" else prompt.seat
    deal.placer = prompt.seat if prompt.kind == "row" else NOBODY
    if deal.turns == HAND and view.turn >= 0:
        this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(view.history[-1]))
        deal.played = sum(isinstance(event, Played) for event in this_turn)
    offered = view.pool + view.taken
    deal.offered[: len(offered)], deal.offered_size = offered, len(offered)
    deal.seen[list(chain(*view.rows, offered, *view.known_hands, *view.face_up, *view.piles))] = True
    deal.score[: deal.players] = [bullheads(*pile) for pile in view.piles]
    deal.pile_size[: deal.players] = [len(pile) for pile in view.piles]
    for seat, cards in enumerate(view.face_up):
        if cards:
            deal.face_up[seat, : len(cards)] = sorted(cards, key=lambda card: card != prompt.card)
    lay_out(deal, view.rows, _stand_in_hands(view) if hands is None else hands)
    return deals


def lay_out(deal: Deal, rows: Rows, hands: Iterable[Iterable[int]]) -> None:
    for row, cards in enumerate(rows):
        deal.rows[row] = cards[0], cards[-1], len(cards), bullheads(*cards)
        deal.row_cards[row, : len(cards)] = cards
        deal.seen[list(cards)] = True
    for seat, hand in enumerate(map(sorted, hands)):
        deal.hands[seat, : len(hand)], deal.hand_size[seat] = hand, len(hand)


def _stand_in_hands(view: View) -> list[Cards]:
    unseen = iter(view.unseen)
    return [
        view.hand if seat == view.seat else (*known, *islice(unseen, size - len(known)))
        for seat, (known, size) in enumerate(zip(view.known_hands, view.hand_sizes, strict=True))
    ]


def choices_of(move: Move) -> tuple[int, ...]:
    if isinstance(move, Row):
        return (FIRST_ROW + move.row,)
    return (*move.picks, PASS) if isinstance(move, Keep | Pass) else move.picks


def move_of(prompt: Prompt, choices: Iterable[int]) -> Move:
    return prompt.move(*(choice % FIRST_ROW for choice in choices if choice != PASS))


def completes_move(prompt: Prompt, choices: list[int]) -> bool:
    return bool(choices) and (choices[-1] == PASS or (prompt.kind != "keep" and len(choices) == prompt.most))
