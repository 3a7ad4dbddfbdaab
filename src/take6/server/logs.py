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


def without_cards(error: BaseException) -> str:
    """What went wrong and where. The message of an error from the game may quote a hand, so it is left out."""
    if isinstance(error, StorageError):
        return str(error)
    return f"{type(error).__name__}\nTraceback:\n{''.join(format_tb(error.__traceback__))}"


class RedactingFormatter(logging.Formatter):
    """For the errors that nothing has caught, which uvicorn and asyncio log with their messages."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and (error := record.exc_info[1]):
            # Below its first line, asyncio quotes the error and the arguments of what raised it.
            what = record.getMessage().partition("\n")[0].partition("(")[0]
            changes = {"msg": f"{what}: {without_cards(error)}", "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | changes)
        return super().format(record)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(RateLimitFilter())
    handler.setFormatter(RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("take6").setLevel(level.upper())
