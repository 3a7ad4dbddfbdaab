"""The public history of a match, as arrays that kernels can replay."""

from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from take6.rules import Events, Kept, Laid, Passed, Placed, Played, Revealed, Rows, View, bullheads
from take6.rules.sampling import sample_deal
from take6.sim.deal import FIRST, FIRST_ROW, HAND, KEEP, PASS, PLAY, ROW, Deal, Deals, Ints, undealt
from take6.sim.views import deal_of

DEALS_REMEMBERED = 3
"""Besides the one in play. A seat can change hands, so older play says little."""


class History(NamedTuple):
    openings: Deals
    """Each deal before its first turn. The last is the one in play, and has no rows yet during a draft."""
    steps: Ints
    """A line for each choice: its deal's index in `openings`, the question, the seat, the choice, and a card.

    That card is the one being placed, or the other card of a pair.
    """


def deal_and_history(view: View, rng: Random) -> tuple[Deals, History]:
    """The deal at the view's prompt, in an array of one, and its history. Both hold the same sampled hidden cards."""
    # Sampling uses more random numbers once rivals have chosen. A generator of its own keeps that from changing the
    # caller's later draws.
    own_rng = Random(rng.getrandbits(63))
    deals = deal_of(view, hands=sample_deal(view, own_rng).hands)
    return deals, _history_of(view, deals[0])


def _history_of(view: View, now: Deal) -> History:
    # A view doesn't show the hands that were left over in earlier deals, so in the hand variant those can't be
    # replayed.
    history = view.history[-1 if now.turn_rule == HAND else -1 - DEALS_REMEMBERED :]
    openings = undealt(view.rules, len(view.players), len(history))
    steps: list[tuple[int, ...]] = []
    for place, (opening, events) in enumerate(zip(openings, history, strict=True)):
        in_play = place == len(history) - 1
        sizes = now.hand_size[: now.players] * in_play
        hands = [set(hand[:size].tolist()) for hand, size in zip(now.hands, sizes, strict=False)]
        opening.first_seat = (view.deal - len(history) + 1 + place) % len(view.players)
        _rewind(opening, hands, events)
        steps += ((place, *step) for step in _steps(events))
    return History(openings, np.array(steps, np.int64).reshape(-1, 5))


def _rewind(opening: Deal, hands: list[set[int]], events: Events) -> None:
    opening.turn = -1
    for event in reversed(events):
        if isinstance(event, Revealed):
            for hand, cards in zip(hands, event.cards, strict=True):
                hand.update(cards)
        elif isinstance(event, Played):
            hands[event.seat].add(event.card)
        elif isinstance(event, Kept):
            hands[event.seat].difference_update(event.cards)
        elif isinstance(event, Laid):
            opening.seen[opening.lowest : opening.highest + 1] = opening.hands_public
            _lay_out(opening, event.rows, hands)


def _lay_out(opening: Deal, rows: Rows, hands: list[set[int]]) -> None:
    for row, cards in enumerate(rows):
        opening.rows[row] = cards[0], cards[-1], len(cards), bullheads(*cards)
        opening.row_cards[row, : len(cards)] = cards
    opening.seen[list(chain(*rows))] = True
    for seat, hand in enumerate(hands):
        opening.hands[seat, : len(hand)], opening.hand_size[seat] = sorted(hand), len(hand)


def _steps(events: Events) -> list[tuple[int, int, int, int]]:
    """The choices behind the events. An event doesn't say whether a placing was a choice, so it gives both steps that
    may have led to it, and the replay skips those that the deal doesn't ask for.
    """
    steps: list[tuple[int, int, int, int]] = []
    for event in events:
        if isinstance(event, Placed):
            steps += (FIRST, event.seat, event.card, event.card), (ROW, event.seat, FIRST_ROW + event.row, event.card)
        elif isinstance(event, Revealed):
            steps += ((PLAY, seat, cards[0], cards[-1]) for seat, cards in enumerate(event.cards))
        elif isinstance(event, Played):
            steps.append((PLAY, event.seat, event.card, event.card))
        elif isinstance(event, Passed):
            steps.append((PLAY, event.seat, PASS, PASS))
        elif isinstance(event, Kept):
            steps += ((KEEP, event.seat, choice, choice) for choice in (*event.cards, PASS))
    return steps
