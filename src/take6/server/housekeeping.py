"""Periodic maintenance, so that no room depends on a notification arriving or on another process staying alive."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable
from functools import partial

from take6.server import metrics
from take6.server.config import Config
from take6.server.live import SECONDS_TO_TAKE_OVER
from take6.server.logs import without_cards
from take6.server.registry import RoomRegistry
from take6.storage import Store

_SECONDS_BETWEEN_ROUNDS = 2.0
_ROUNDS_BETWEEN_DELETIONS = 150
_ROUNDS_BETWEEN_DEVICE_CHECKS = 15
_LEASE = 10.0
_DEVICES_A_QUERY = 250
log = logging.getLogger("take6")


async def run_housekeeping(registry: RoomRegistry, config: Config) -> None:
    reached = True
    for number in itertools.count():
        try:
            await compare_with_database(registry)
            await _resume_overdue(registry)
            if number % _ROUNDS_BETWEEN_DEVICE_CHECKS == 0:
                await drop_signed_out(registry)
                await limit_review_queue(registry)
            if number % _ROUNDS_BETWEEN_DELETIONS == 0:
                await delete_expired(registry, config)
            if not reached:
                log.warning("The database is back")
            reached = True
        except Exception as error:
            log.error("%s", without_cards(error))
            reached = False
        metrics.DATABASE_UP.set(reached)
        await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
        _evict_idle(registry)


def _evict_idle(registry: RoomRegistry) -> None:
    for code, live in list(registry.rooms.items()):
        online = live.presence.online
        live.presence.new_round()
        if live.idle or live.gone:
            del registry.rooms[code]
        elif live.presence.online != online:
            live.broadcast()


async def compare_with_database(registry: RoomRegistry) -> None:
    held = {code: (live, live.room.version) for code, live in registry.rooms.items()}
    versions = await registry.store.run(lambda store: store.versions(list(held)))
    for code, (live, version) in held.items():
        if code not in versions:
            live.abandon()
        elif versions[code] < version:
            log.warning("Room %s has lost facts in the database, as after restoring a backup", code)
            live.abandon()
        else:
            live.follow(versions[code])
    interrupted = {code: live for code, (live, _) in held.items() if live.needs_resuming}
    await asyncio.gather(*(_resumed(code, live.resume()) for code, live in interrupted.items()))


async def _resume_overdue(registry: RoomRegistry) -> None:
    overdue = await registry.store.run(lambda store: store.claim_due(time.time() - SECONDS_TO_TAKE_OVER, _LEASE))
    loads = [asyncio.create_task(_resumed(code, registry.find(code))) for code in overdue if code not in registry.rooms]
    if loads:
        # A long log goes on loading by itself.
        await asyncio.wait(loads, timeout=_SECONDS_BETWEEN_ROUNDS)


async def _resumed(code: str, resuming: Awaitable[object]) -> None:
    """One room's failure stops no other."""
    try:
        await resuming
    except Exception as error:
        log.error("Room %s can't be resumed: %s", code, without_cards(error))


async def drop_signed_out(registry: RoomRegistry) -> None:
    """In case the notification of a sign-out was lost."""
    subscribers = [subscriber for subscriber in registry.subscribers if subscriber.device_id]
    for start in range(0, len(subscribers), _DEVICES_A_QUERY):
        some = subscribers[start : start + _DEVICES_A_QUERY]
        owners = await registry.store.run(partial(_owners, [subscriber.device_id or "" for subscriber in some]))
        for subscriber in some:
            if owners.get(subscriber.device_id or "") != subscriber.key:
                subscriber.drop()


def _owners(device_ids: list[str], store: Store) -> dict[str, str]:
    return store.players.owners(device_ids)


async def limit_review_queue(registry: RoomRegistry) -> None:
    while count := await registry.store.run(lambda store: store.reviews.set_aside_excess()):
        log.warning("Too many matches wait for their reviews, so %d old ones are set aside", count)
    metrics.REVIEWS_WAITING.set(await registry.store.run(lambda store: store.reviews.waiting()))


async def delete_expired(registry: RoomRegistry, config: Config) -> None:
    now, held, days = time.time(), list(registry.rooms), config.keep_records_days
    await registry.store.run(lambda store: store.touch(held, now))
    rooms, records, expired = 0, 0, now - config.keep_rooms_hours * 3600
    for code, version in (await registry.store.run(lambda store: store.long_logs(expired))).items():
        rooms += await registry.store.delete_room(code, version)
    while count := await registry.store.run(lambda store: store.delete_rooms(expired)):
        rooms += count
    while days and (count := await registry.store.run(lambda store: store.delete_records(now - days * 86400))):
        records += count
    while await registry.store.run(lambda store: store.players.delete_expired(now)):
        pass
    if rooms or records:
        log.info("Deleted %d abandoned rooms and %d old records", rooms, records)
