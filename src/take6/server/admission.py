"""Admitting a socket: its origin, who it comes from, and finding or opening its room within the rate limits."""

import time
from dataclasses import dataclass
from random import SystemRandom
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from take6.players.credentials import hash_of
from take6.players.daily import current_days, new_daily_deal
from take6.players.player import Player
from take6.rooms.commands import Join
from take6.rooms.opening import QuickMatch, opening_facts
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Key
from take6.server.async_store import AsyncStore, database_timeout
from take6.server.limits import Limits, address_of
from take6.server.live import LiveRoom
from take6.server.players.cookies import device_id_of
from take6.server.players.in_rooms import identify_in
from take6.server.protocol.messages import FirstMessage, Open
from take6.server.registry import CODES_TO_TRY, RoomRegistry
from take6.storage import StorageError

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


@dataclass(frozen=True)
class Caller:
    """Who a socket or a request to a room comes from."""

    token_key: Key
    player: Player | None = None
    device_id: str | None = None

    @property
    def key(self) -> Key:
        return self.player.id if self.player else self.token_key

    @property
    def keys(self) -> tuple[Key, ...]:
        return (self.token_key, *(self.player.keys if self.player else ()))


async def caller_of(connection: HTTPConnection, token: str, store: AsyncStore) -> Caller:
    device_id = device_id_of(connection, store.server_id)
    player = await store.player_of(device_id) if device_id else None
    return Caller(hash_of(token), player, device_id if player else None)


async def admit(
    socket: HTTPConnection, handshake: FirstMessage, registry: RoomRegistry, limits: Limits
) -> tuple[LiveRoom, Caller]:
    try:
        return await _admit(socket, handshake, registry, limits)
    except StorageError:
        if not isinstance(handshake, Open) and handshake.code in registry.long_loads:
            raise RefusedError("room_loading") from None
        raise


async def _admit(
    socket: HTTPConnection, handshake: FirstMessage, registry: RoomRegistry, limits: Limits
) -> tuple[LiveRoom, Caller]:
    address = address_of(socket)
    async with database_timeout(_SECONDS_TO_FIND):
        token = handshake.token
        caller = Caller(hash_of(token)) if handshake.screen else await caller_of(socket, token, registry.store)
        if isinstance(handshake, Open):
            limits.spend("rooms", address)
            if handshake.daily is not None:
                return await _daily_room(caller, handshake.join, handshake.daily, registry), caller
            match = handshake.match or (QuickMatch() if handshake.quick else None)
            return await registry.open(opening_facts(caller.key, handshake.join, match)), caller
        return await room_with_code(handshake.code, caller, address, registry, limits), caller


async def _daily_room(caller: Caller, join: Join, day: int, registry: RoomRegistry) -> LiveRoom:
    """The room of the player's one try, which is opened if there is none."""
    player, store = caller.player, registry.store
    if player is None:
        raise RefusedError("not_signed_in")
    for _ in range(CODES_TO_TRY):
        if begun := await store.run(lambda store: store.daily.try_of(player.keys, day)):
            live = await registry.find(begun[0])
            await identify_in(live, player, player.keys, store)
            # The room may have expired, and its code gone to another.
            if live.room.daily != day or live.room.member_with(player.id) is None:
                raise RefusedError("no_such_room", code=begun[0])
            return registry.keep(live)
        if day not in current_days(time.time()):
            raise RefusedError("wrong_date")
        deal = await store.run(lambda store: store.daily.deal(new_daily_deal(day, SystemRandom())))
        if opened := await registry.try_to_open(opening_facts(player.id, join, deal)):
            return opened
    raise RefusedError("no_free_code")


async def room_with_code(code: str, caller: Caller, address: str, registry: RoomRegistry, limits: Limits) -> LiveRoom:
    try:
        live = await registry.find(code)
    except RefusedError:
        limits.spend("wrong_codes", address)
        raise
    # A guesser must not learn which guess was right, nor lock out the players who share the address.
    if not any(member.key in caller.keys for member in live.room.members.values()):
        limits.check("wrong_codes", address)
    if caller.player:
        await identify_in(live, caller.player, caller.keys, registry.store)
    return registry.keep(live)
