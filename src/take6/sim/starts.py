"""Where playouts start: an undealt deal, a match with all its cards, or what a view shows."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from take6.rules import Match, Rules, View
from take6.rules.sampling import sample_deal
from take6.sim.deal import DRAFT, NOBODY, Deals, undealt
from take6.sim.simd.totals import supports_simd
from take6.sim.views import deal_of


class Start(NamedTuple):
    deals: Deals
    viewer: int
    """Each playout deals afresh what this seat can't see. `NOBODY` sees only what is `seen`."""
    simd: bool


def start_of(source: Rules | Match | View, players: int | None = None) -> Start:
    if isinstance(source, Rules):
        assert players is not None
        deals = undealt(source, players)
        return Start(deals, NOBODY, supports_simd(source, drafting=deals[0].public))
    if isinstance(source, Match):
        views, viewer = [source.view(seat) for seat in range(len(source.players))], NOBODY
        deals = deal_of(views[source.waiting[0]], hands=[view.hand + view.face_down for view in views])
        deals["seen"] = True
        face_down = {seat: view.face_down for seat, view in enumerate(views)}
    else:
        # A seat that isn't asked has no prompt to say how far the deal is, but any deal that fits its view does.
        deal, viewer = sample_deal(source, Random(0)), NOBODY if source.seat is None else source.seat
        deals = deal_of(replace(source, prompt=deal.prompts[0]), hands=deal.hands)
        face_down = {viewer: source.face_down}
    for seat, cards in face_down.items():
        deals[0].face_down[seat, : len(cards)] = cards
    while face_down.get(deals[0].seat):
        deals[0].seat += 1
    return Start(deals, viewer, supports_simd(source.rules, drafting=deals[0].asks == DRAFT))
