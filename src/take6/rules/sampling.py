"""Guessing the hidden cards."""

from dataclasses import replace
from itertools import chain
from random import Random

from take6.rules.cards import Cards, bullheads, together
from take6.rules.deal import Deal
from take6.rules.match import Match
from take6.rules.ruleset import Rules
from take6.rules.view import View


def sample_deal(view: View, rng: Random) -> Deal:
    """A whole deal that fits the view, with the unseen cards and the others' face-down choices drawn uniformly."""
    unseen = list(view.unseen)
    rng.shuffle(unseen)
    hands: list[Cards] = []
    face_down: list[Cards] = []
    for seat, (known, size) in enumerate(zip(view.known_hands, view.hand_sizes, strict=True)):
        if seat == view.seat:
            hands.append(together(view.hand, view.face_down))
            face_down.append(view.face_down)
        else:
            hands.append(together(known, tuple(unseen.pop() for _ in range(size - len(known)))))
            count = view.rules._turns.cards_a_turn if seat in view.chosen else 0
            face_down.append(tuple(sorted(rng.sample(hands[seat], count))))
    deal = Deal(
        view.rules._placing,
        view.rules._turns,
        first_seat=view.deal % len(view.players),
        hands=tuple(hands),
        piles=view.piles,
        face_down=tuple(face_down),
        face_up=view.face_up,
        rows=view.rows,
        pool=view.pool,
        seen=frozenset(chain(view.pool, *view.known_hands)),
        turn=view.turn,
        agenda=view._agenda,
        events=view.history[-1] if view.history else (),
        scores=view.scores[view.deal] if 0 <= view.deal < len(view.scores) else None,
    )
    deal.settle()
    return deal


def sample_match(view: View, rng: Random) -> Match:
    """A match that ends with such a deal, in which nobody has chosen yet. Its earlier deals are blank."""
    players = len(view.players)
    blank = Deal.empty(view.rules._placing, view.rules._turns, players, 0)
    blank.scores = (0,) * players
    # As many as it takes for the same seat to be first.
    earlier = (blank,) * (view.deal % players)
    variants = ["logic" if variant == "tournament" else variant for variant in view.rules.variants]
    totals = tuple(total - bullheads(*pile) for total, pile in zip(view.totals, view.piles, strict=True))
    deal = sample_deal(replace(view, chosen=()), rng)
    return Match(Rules(variants=variants, deals=len(earlier) + 1), view.players, deal, earlier, totals)
