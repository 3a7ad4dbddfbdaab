"""Tuning the garbage collector. A full collection pauses every room, for about a second with 5,000 players."""

import gc
import sys

_FEWEST_OBJECTS = 10_000
_BLOCKS_AN_OBJECT = 3


def tune_gc() -> None:
    """Collects only once the heap has grown by a third or more. Play leaves no cycles, but requests and sockets do."""
    gc.freeze()
    at_start = sys.getallocatedblocks()

    def set_the_next(phase: str, _: object = None) -> None:
        if phase == "stop":
            gc.set_threshold(max(_FEWEST_OBJECTS, (sys.getallocatedblocks() - at_start) // _BLOCKS_AN_OBJECT), 0, 0)

    set_the_next("stop")
    gc.callbacks.append(set_the_next)
