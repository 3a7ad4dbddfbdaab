"""When Python looks for garbage in cycles. Every table waits meanwhile, for 0.1 s or more on a full server."""

import gc
import sys

_FEWEST_OBJECTS = 10_000
_BLOCKS_AN_OBJECT = 3


def tune_gc() -> None:
    """Play leaves no cycles, though closed sockets do. So look only once memory has grown by a good part of itself."""
    gc.freeze()
    at_start = sys.getallocatedblocks()

    def set_the_next(phase: str, _: object = None) -> None:
        if phase == "stop":
            gc.set_threshold(max(_FEWEST_OBJECTS, (sys.getallocatedblocks() - at_start) // _BLOCKS_AN_OBJECT), 0, 0)

    set_the_next("stop")
    gc.callbacks.append(set_the_next)
