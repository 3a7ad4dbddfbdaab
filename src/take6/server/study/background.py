"""Reviews every finished match that a person played in, one at a time, in the workers' spare time."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from functools import partial

from take6.analysis import Accuracy, Decision
from take6.analysis.performance import Performance
from take6.analysis.stored import dump_decisions
from take6.rooms import facts, state
from take6.rooms.opening import DailyDeal
from take6.rooms.record import Participant
from take6.rooms.refusals import RefusedError
from take6.rules import Seat
from take6.server import metrics
from take6.server.logs import without_cards
from take6.server.registry import RoomRegistry
from take6.server.study import daily_master, jobs
from take6.server.workers import Workers
from take6.storage import DamagedLogError, FinishedMatch, StorageError
from take6.storage.reviews import SECONDS_LEASED, LeasedMatch

_SECONDS_BETWEEN_LOOKS = 5.0
"""For the matches of other processes. This one's own wake it at once."""
log = logging.getLogger("take6")


async def review_finished_matches(registry: RoomRegistry) -> None:
    store, outdated_queued = registry.store, False
    while True:
        store.match_finished.clear()
        # Housekeeping reports a database that is away.
        with suppress(StorageError):
            if not outdated_queued:
                await store.run(lambda store: store.reviews.queue_outdated())
                outdated_queued = True
            while await review_next_match(registry):
                pass
        with suppress(TimeoutError):
            await asyncio.wait_for(store.match_finished.wait(), _SECONDS_BETWEEN_LOOKS)


async def review_next_match(registry: RoomRegistry) -> bool:
    """False if none waits."""
    match = await registry.store.run(lambda store: store.reviews.lease(secrets.token_hex(16), time.time()))
    if match is None:
        return False
    reviewing = asyncio.create_task(_review(registry, match))
    try:
        while not (await asyncio.wait([reviewing], timeout=SECONDS_LEASED / 3))[0]:
            if not await registry.store.run(lambda store: store.reviews.renew(match, time.time())):
                return True
        reviewing.result()
    except StorageError:
        raise
    except Exception as error:
        log.error("A match could not be reviewed: %s", without_cards(error))
        await registry.store.run(lambda store: store.reviews.fail(match))
    finally:
        reviewing.cancel()
    return True


async def _review(registry: RoomRegistry, match: LeasedMatch) -> None:
    await registry.workers.compiled("rollouts")
    performances: dict[tuple[str, Seat], Performance] = {}
    for person in match.participants:
        deals = [
            await _reviewed_deal(registry, match, person.seat, deal)
            for deal in sorted({deal for deal, _ in person.moves})
        ]
        job = partial(jobs.performance, match.record, deals, set(person.moves) - set(person.hinted))
        performances[person.key, person.seat] = await registry.workers.run_in_background(job)
    await _tell_room(registry, match, performances)
    await registry.store.run(lambda store: store.reviews.save_performances(match, performances))
    if deal := await registry.store.run(lambda store: store.daily.awaiting_master(match.id)):
        await _let_master_play(registry, deal)
    await registry.store.run(lambda store: store.reviews.finish(match))
    metrics.REVIEWS.inc()


async def _reviewed_deal(registry: RoomRegistry, match: LeasedMatch, seat: Seat, deal: int) -> str:
    """Each is stored as soon as it is done, so that a restart loses one at most."""
    if stored := await registry.store.run(lambda store: store.reviews.decisions(match.id, seat, deal)):
        return stored
    decisions = dump_decisions(await _decisions(registry.workers, match.record, deal, seat))
    await registry.store.run(lambda store: store.reviews.save(match, seat, deal, decisions))
    return decisions


async def _decisions(workers: Workers, record: bytes, deal: int, seat: Seat) -> list[Decision]:
    """A job for each, so that no hint waits for long."""
    count = await workers.run_in_background(partial(jobs.count_decisions, record, deal, seat))
    return [
        await workers.run_in_background(partial(jobs.decision, record, deal, seat, number)) for number in range(count)
    ]


async def _tell_room(
    registry: RoomRegistry, match: LeasedMatch, performances: dict[tuple[str, Seat], Performance]
) -> None:
    """The room takes each match's figures once, and may have expired."""
    if match.code is None:
        return
    told = tuple((each.key, _for_the_room(each, performances[each.key, each.seat])) for each in match.participants)
    fact = facts.Reviewed(record_id=match.id, performances=told)
    with suppress(RefusedError, DamagedLogError):
        live = await registry.find(match.code)
        await live.apply(lambda room: [fact] if match.id in room.unreviewed else [])


def _for_the_room(person: Participant, performance: Performance) -> state.Performance:
    (choices, lost, at_stake, _), seat = performance.accuracy, person.seat if person.to_the_end else None
    return state.Performance(seat=seat, choices=choices, lost=lost, at_stake=at_stake, luck=performance.luck)


async def _let_master_play(registry: RoomRegistry, deal: DailyDeal) -> None:
    await registry.workers.compiled("search")
    record, totals = daily_master.opening(deal), None
    while totals is None:
        record, totals = await registry.workers.run_in_background(partial(daily_master.after_a_move, deal, record))
    accuracy = Accuracy.of(await _decisions(registry.workers, record.encode(), 0, daily_master.SEAT)).value
    match = FinishedMatch(secrets.token_urlsafe(16), totals, record)
    await registry.store.run(lambda store: store.daily.save_master(deal.day, match, accuracy, time.time()))
