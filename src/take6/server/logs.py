"""The log: a line for each thing that whoever runs the server should know."""

import logging
from traceback import format_tb

from take6.server.limits import TokenBucket
from take6.storage import StorageError

_ALIKE_AT_ONCE = 20
_SECONDS = 60.0


class RateLimitFilter(logging.Filter):
    """Limits the lines from each logging call. A lost database fails thousands of moves a second."""

    def __init__(self) -> None:
        super().__init__()
        self._buckets: dict[tuple[str, int], TokenBucket] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        bucket = self._buckets.setdefault((record.pathname, record.lineno), TokenBucket(_ALIKE_AT_ONCE, _SECONDS))
        if bucket.wait():
            return False
        bucket.spend()
        return True


def without_cards(error: Exception) -> str:
    """What went wrong and where. The message of an error from the game may quote a hand, so it is left out."""
    if isinstance(error, StorageError):
        return str(error)
    return f"{type(error).__name__}\nTraceback:\n{''.join(format_tb(error.__traceback__))}"


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(RateLimitFilter())
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    logging.getLogger("take6").setLevel(level.upper())
