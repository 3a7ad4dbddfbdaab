"""A view tells nothing about what is hidden from it, in any rule set and with any number of players."""

from itertools import chain
from random import Random

from take6 import view_to_json
from take6.rules import Drafted, Laid, Play, Played, Position, Revealed
from tests.rules.helpers import deal, play, some


def hidden_from(seat, match):
    """Worked out from the events, so as not to trust the view that is being tested."""
    if {"logic", "tournament"} & set(match.rules.variants):
        return []
    history = match.deals[-1]
    shown = set() if seat is None else set(history.position.hands[seat])
    for event in history.events:
        match event:
            case Laid(cards) | Revealed(cards):
                shown.update(chain(*cards))
            case Played(_, card) | Drafted(_, card):
                shown.add(card)
    return [card for card in match.rules.deck(len(match.players)) if card not in shown]


def with_cards_exchanged(match, undealt, exchange):
    def exchanged(cards):
        return [exchange.get(card, card) for card in cards]

    history = match.deals[-1]
    position = Position(history.position.rows, map(exchanged, history.position.hands))
    moves = (Play(move.seat, exchanged(move.cards)) if isinstance(move, Play) else move for move in history.moves)
    return play(deal(undealt, position), *moves)


def test_a_view_is_the_same_when_the_cards_hidden_from_it_are_exchanged(states):
    rng = Random(0)
    undealt = [match for match in states if match.needs_deal]
    for match in some(states, 2):
        for seat in (None, rng.choice([match.waiting[0], rng.randrange(len(match.players))])):
            view, hidden = match.view(seat), hidden_from(seat, match)
            assert list(view.unseen) == hidden
            if hidden:
                exchange = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
                other = with_cards_exchanged(match, undealt[view.deal], exchange).view(seat)
                assert other == view
                assert view_to_json(other) == view_to_json(view)


def test_a_view_is_the_same_whichever_card_another_seat_lays_face_down(states):
    choosing = [match for match in states if len(match.waiting) > 1]
    assert bool(choosing) == {"open", "hand"}.isdisjoint(states[0].rules.variants)
    for match in some(choosing, 4):
        chooser = match.waiting[-1]
        options = match.prompts[chooser].options
        one, other = play(match, options[0]), play(match, options[-1])
        for seat in (None, *range(len(match.players))):
            is_hidden = seat != chooser or len(options) == 1
            assert (one.view(seat) == other.view(seat)) == is_hidden
            assert (view_to_json(one.view(seat)) == view_to_json(other.view(seat))) == is_hidden
