"""Random playouts for `simulate`: where they start, and their results added up over several threads."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from threading import Lock
from typing import NamedTuple

import numpy as np

from take6.rules import Match, Rules, View
from take6.rules.sampling import sample_deal
from take6.sim.compiling import compiled
from take6.sim.deal import CHOICES, DRAFT, NOBODY, OVER, Deals, Ints, undealt
from take6.sim.dealing import begin_deal, redeal_unseen
from take6.sim.random_play import play_out_at_random
from take6.sim.simd.totals import supports_simd, tally_simd
from take6.sim.views import deal_of

# A few milliseconds of work: long enough to hide the call, and short enough to share out evenly and to interrupt.
SIMD_BATCH = 2**16
SCALAR_BATCH = 2**10


class Start(NamedTuple):
    deals: Deals
    viewer: int
    """Each playout deals afresh what this seat can't see. `NOBODY` sees only what is `seen`."""
    simd: bool


def start_of(source: Rules | Match | View, players: int | None = None) -> Start:
    if isinstance(source, Rules):
        assert players is not None
        deals = undealt(source, players)
        return Start(deals, NOBODY, supports_simd(source, drafting=deals[0].hands_public))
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


class _Batches:
    """Hands out batch sizes and seeds in one order, so that the result doesn't depend on the threads."""

    def __init__(self, playouts: int, size: int, rng: Random) -> None:
        self._left, self._size, self._rng, self._lock = playouts, size, rng, Lock()

    def take(self) -> tuple[int, int] | None:
        with self._lock:
            size = min(self._size, self._left)
            self._left -= size
            return (size, self._rng.getrandbits(64)) if size else None

    def cancel(self) -> None:
        with self._lock:
            self._left = 0


def tally_playouts(start: Start, playouts: int, rng: Random, threads: int) -> list[list[int]]:
    """By seat: the scores added up, their squares added up, and how often nobody scored less."""
    play, size = (tally_simd, SIMD_BATCH) if start.simd else (tally_scalar, SCALAR_BATCH)
    batches = _Batches(playouts, size, rng)

    def work() -> Ints:
        deals = start.deals.copy()
        tally, rng_state = np.zeros((3, deals[0].players), np.int64), deals["rng"]
        while batch := batches.take():
            count, rng_state[0] = batch
            play(deals, start.viewer, count, tally)
        return tally

    with ThreadPoolExecutor(threads, "take6-playouts") as executor:
        try:
            others = [executor.submit(work) for _ in range(min(threads - 1, (playouts - 1) // size))]
            tally: list[list[int]] = sum((other.result() for other in others), work()).tolist()
        finally:
            batches.cancel()
    return tally


@compiled
def tally_scalar(deals: Deals, viewer: int, playouts: int, tally: Ints) -> None:
    """As `tally_simd`, for any rule set."""
    spare, buffer = np.empty_like(deals), np.empty(CHOICES, np.int16)
    rng_state = deals[0].rng
    for _ in range(playouts):
        spare[0] = deals[0]
        deal = spare[0]
        deal.rng = rng_state
        if deal.asks == OVER:
            begin_deal(deal)
        else:
            redeal_unseen(deal, viewer, buffer)
        play_out_at_random(deal, buffer)
        rng_state, least = deal.rng, deal.score[0]
        for seat in range(1, deal.players):
            least = min(least, deal.score[seat])
        for seat in range(deal.players):
            score = np.int64(deal.score[seat])
            tally[0, seat] += score
            tally[1, seat] += score * score
            tally[2, seat] += score == least
