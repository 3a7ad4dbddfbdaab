"""Admitting a socket: the check of its origin, and finding or opening its room within the rate limits."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from take6.rooms.refusals import RefusedError
from take6.server.async_store import database_timeout
from take6.server.limits import Limits
from take6.server.live import LiveRoom
from take6.server.protocol.messages import FirstMessage, Open, key_of
from take6.server.registry import RoomRegistry

_USUAL_PORTS = {"http": 80, "https": 443}
_SECONDS_TO_FIND = 8.0
"""A page reconnects after ten seconds, and the sockets that it has given up on mustn't pile up."""


def from_our_page(connection: HTTPConnection, public_url: str | None) -> bool:
    """Any site can make its visitors' browsers connect to a server on their home network, and only Origin tells."""
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    try:
        addressed = f"{urlsplit(origin).scheme}://{connection.headers.get('host', '')}"
        return _site(origin) in map(_site, filter(None, (addressed, public_url)))
    except (KeyError, ValueError):
        return False


def _site(address: str) -> tuple[str, str | None, int]:
    url = urlsplit(address)
    return url.scheme, url.hostname, url.port or _USUAL_PORTS[url.scheme]


async def room_for(handshake: FirstMessage, address: str, registry: RoomRegistry, limits: Limits) -> LiveRoom:
    key = key_of(handshake.token)
    async with database_timeout(_SECONDS_TO_FIND):
        if isinstance(handshake, Open):
            limits.spend("rooms", address)
            return await registry.open(key, handshake.join, handshake.quick)
        return await room_with_code(handshake.code, key, address, registry, limits)


async def room_with_code(code: str, key: str, address: str, registry: RoomRegistry, limits: Limits) -> LiveRoom:
    try:
        live = await registry.find(code)
    except RefusedError:
        limits.spend("wrong_codes", address)
        raise
    # A guesser must not learn which guess was right, nor lock out the players who share the address.
    if live.room.member_with(key) is None:
        limits.check("wrong_codes", address)
    return live
