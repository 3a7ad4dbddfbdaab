"""Random playouts on several threads, added up."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Lock

import numpy as np

from take6.sim.compiling import compiled
from take6.sim.deal import CHOICES, OVER, Deals, Ints
from take6.sim.dealing import begin_deal, redeal_unseen
from take6.sim.random_play import play_out_at_random
from take6.sim.simd.totals import tally_simd
from take6.sim.starts import Start

# A few milliseconds of work: long enough to hide the call, and short enough to share out evenly and to interrupt.
SIMD_BATCH = 2**16
SCALAR_BATCH = 2**10


class _Batches:
    """Hands out sizes and luck in one order, whichever thread asks."""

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
