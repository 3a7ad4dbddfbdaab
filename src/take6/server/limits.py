"""Rate limits and connection limits, for each socket and each network address."""

import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from typing import Literal, TypeAlias

from starlette.requests import HTTPConnection

from take6.rooms.refusals import RefusedError
from take6.server.config import Config

Kind: TypeAlias = Literal[
    "rooms", "wrong_codes", "wrong_sign_ins", "player_changes", "reviews", "uploads", "study_seconds", "requests"
]

MOST_ADDRESSES = 50_000
"""Of each kind. Past that, the address that was counted longest ago is forgotten."""
log = logging.getLogger("take6")


class TokenBucket:
    """Holds up to `count` tokens, which refill evenly over `seconds`."""

    __slots__ = ("_each", "_full_at", "_seconds")

    def __init__(self, count: int, seconds: float) -> None:
        self._each, self._seconds, self._full_at = seconds / count, seconds, 0.0

    def wait(self) -> float:
        """The seconds until there is a token to spend."""
        return max(0.0, self._full_at - time.monotonic() - (self._seconds - self._each))

    def check(self) -> None:
        if wait := self.wait():
            raise RefusedError("too_often", seconds=ceil(wait))

    def spend(self) -> None:
        self.check()
        self.charge(1)

    def charge(self, tokens: float) -> None:
        """Takes them even if there are none left, so that the wait grows."""
        self._full_at = max(self._full_at, time.monotonic()) + self._each * tokens

    def refund(self) -> None:
        self._full_at -= self._each


class Limits:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._rates: dict[Kind, tuple[int, float]] = {
            "rooms": (config.rooms_per_hour, 3600),
            "wrong_codes": (config.wrong_codes_per_hour, 3600),
            "wrong_sign_ins": (config.wrong_sign_ins_per_hour, 3600),
            "player_changes": (config.player_changes_per_hour, 3600),
            "reviews": (config.reviews_per_hour, 3600),
            "uploads": (config.uploads_per_hour, 3600),
            "study_seconds": (config.study_seconds_per_hour, 3600),
            "requests": (config.requests_per_minute, 60),
        }
        self._buckets: dict[Kind, dict[str, TokenBucket]] = {kind: {} for kind in self._rates}
        self._sockets: Counter[str] = Counter()
        self.sockets = 0

    def check(self, kind: Kind, address: str) -> None:
        """Refuses as `spend` would, and spends nothing."""
        if (bucket := self._buckets[kind].get(address)) and bucket.wait():
            log.info("An address has met its limit on %s", kind.replace("_", " "))
            bucket.check()

    def spend(self, kind: Kind, address: str) -> None:
        """Refuses with `too_often` if the address has none left."""
        self.check(kind, address)
        self.charge(kind, address, 1)

    def charge(self, kind: Kind, address: str, amount: float) -> None:
        """For work that has been done."""
        buckets = self._buckets[kind]
        buckets[address] = buckets.pop(address, TokenBucket(*self._rates[kind]))
        buckets[address].charge(amount)
        if len(buckets) > MOST_ADDRESSES:
            del buckets[next(iter(buckets))]

    def refund(self, kind: Kind, address: str) -> None:
        if bucket := self._buckets[kind].get(address):
            bucket.refund()

    def messages(self) -> TokenBucket:
        """For one socket, with five seconds' worth at once."""
        return TokenBucket(5 * self._config.messages_per_second, 5)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets >= self._config.sockets:
            raise RefusedError("busy")
        if self._sockets[address] >= self._config.sockets_per_address:
            raise RefusedError("too_many_sockets", most=self._config.sockets_per_address)
        self.sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    """Whom a request counts against. A household has a whole /64 of IPv6 addresses to choose from."""
    try:
        address = ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
