"""Carrying a change to a player into each of their rooms."""

import logging
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from functools import partial

from take6.players.player import Player
from take6.rooms import identity
from take6.rooms.refusals import RefusedError
from take6.rooms.state import Key
from take6.rules import Seat
from take6.server.async_store import AsyncStore
from take6.server.live import LiveRoom
from take6.server.protocol.you import last_match_of
from take6.server.registry import RoomRegistry
from take6.storage import DamagedLogError

log = logging.getLogger("take6")


async def identify_in(live: LiveRoom, player: Player, keys: Iterable[Key], store: AsyncStore) -> None:
    """Whatever the room holds under these keys becomes the player's."""
    if known := sorted(live.room.known_keys().intersection(keys) - {player.id}):
        await store.run(lambda store: store.players.add_aliases(player, known))
        for key in known:
            await live.apply(partial(identity.identify, old=key, new=player.id))


async def import_seats(registry: RoomRegistry, player: Player, keys: Mapping[str, Key]) -> dict[str, Seat]:
    """`keys` are the hashes of seat tokens, by room. Returns the player's seat in each room's last match, by its id."""
    seats: dict[str, Seat] = {}
    async for live in _rooms(registry, await registry.store.run(lambda store: store.versions(list(keys)))):
        await identify_in(live, player, [keys[live.room.code]], registry.store)
        if (last := last_match_of(live.room, player.id)) and last["seat"] is not None:
            seats[last["record"]] = last["seat"]
    return seats


async def check_mergeable(registry: RoomRegistry, one: Player, other: Player) -> None:
    shared = set(await _codes(registry, one)) & set(await _codes(registry, other))
    async for live in _rooms(registry, shared):
        if identity.hold_two_hands(live.room, one.id, other.id):
            raise RefusedError("both_playing", code=live.room.code)


async def merge_players(registry: RoomRegistry, old: Player, new: Player) -> None:
    """A room that this misses is mended when the player next enters it."""
    async for live in _rooms(registry, await _codes(registry, old)):
        await identify_in(live, new, old.keys, registry.store)


async def rename(registry: RoomRegistry, player: Player, name: str) -> None:
    async for live in _rooms(registry, await _codes(registry, player)):
        await live.apply(partial(identity.rename, key=player.id, name=name))


async def forget(registry: RoomRegistry, player: Player) -> None:
    """Deletes the rooms that nobody else is in, and leaves the others."""
    async for live in _rooms(registry, await _codes(registry, player)):
        alone = all(member.key in (None, *player.keys) for member in live.room.members.values())
        if alone and await registry.store.delete_room(live.room.code, live.room.version):
            live.abandon()
            continue
        for key in live.room.known_keys().intersection(player.keys):
            await live.apply(partial(identity.forget, key=key, online=live.presence.online))


async def _codes(registry: RoomRegistry, player: Player) -> Sequence[str]:
    return await registry.store.run(lambda store: store.games.codes(player.keys))


async def _rooms(registry: RoomRegistry, codes: Iterable[str]) -> AsyncIterator[LiveRoom]:
    """One that has just expired, or whose log is damaged, holds up no other."""
    for code in codes:
        try:
            live = await registry.find(code)
        except (RefusedError, DamagedLogError) as error:
            log.warning("Room %s misses a change to one of its players: %s", code, error)
        else:
            yield live
