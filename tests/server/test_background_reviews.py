"""The queue of reviews, with the jobs run in this process so that a test can count and break them."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

import pytest
from sqlalchemy import select, update

from take6.records import format_record
from take6.rooms.record import Participant
from take6.rules import Match, Rules
from take6.server.study import background
from take6.storage import Append, FinishedMatch, Store, practice, reviews, schema
from tests.rooms.helpers import RoomDriver
from tests.server.helpers import on_both_databases
from tests.server.registries import in_a_loop, registry_on, until
from tests.storage.helpers import connected


@pytest.fixture
def address(request, database, tmp_path):
    return request.getfixturevalue("postgres").fresh_database() if database == "postgresql" else str(tmp_path / "db")


class Jobs(Counter):
    """Stands in for the workers' queue. It counts the jobs by name, and calls `before` ahead of each."""

    before = None

    async def run(self, job):
        self[job.func.__name__] += 1
        if self.before:
            await self.before(self)
        await asyncio.sleep(0)
        return job()


@asynccontextmanager
async def reviewer(address, jobs):
    async with registry_on(Store(address)) as registry:
        registry.workers.run_in_background = jobs.run
        registry.workers.compiled = lambda _: asyncio.sleep(0)
        yield registry


def file_match(address, number, *, deals=2, hinted=slice(0)):
    """Of four cards each. Returns the moves that Ann made."""
    rng, match, moves = Random(number), Match.start(Rules(deals=deals), ["Ann", "Bot"]), []
    while not match.finished:
        if match.needs_deal:
            position = match.shuffle(rng)
            match, _ = match.deal(type(position)(position.rows, [hand[::3] for hand in position.hands]))
        seat = match.waiting[0]
        if seat == 0 and not match.prompts[0].forced:
            moves.append((len(match.deals) - 1, len(match.deals[-1].moves)))
        match, _ = match.play(rng.choice(match.prompts[seat].options))
    finished = FinishedMatch(
        f"m{number}", match.totals, format_record(match), [Participant("ann", 0, True, moves, moves[hinted])], deals
    )
    entries = [entry._replace(at=float(number)) for entry in RoomDriver("Ann").log]
    store = Store(address)
    store.append([Append(f"R{number}", 0, entries, match=finished)])
    store.close()
    return moves


def run(address, statement):
    with connected(address) as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else None


def choices(address):
    return dict(run(address, select(schema.participants.c.match, schema.participants.c.choices)))


async def drain(registry):
    while await background.review_next_match(registry):
        pass


@on_both_databases
@in_a_loop
async def test_each_decision_is_judged_once_however_many_processes_there_are(address):
    moves, jobs = {f"m{number}": len(file_match(address, number)) for number in range(4)}, [Jobs(), Jobs()]
    async with reviewer(address, jobs[0]) as one, reviewer(address, jobs[1]) as other:
        await asyncio.gather(drain(one), drain(other))
    assert choices(address) == moves
    assert jobs[0]["decision"] + jobs[1]["decision"] == sum(moves.values()) > max(each["decision"] for each in jobs)


@in_a_loop
async def test_hinted_moves_are_reviewed_but_left_out_of_accuracy(address):
    moves, jobs = file_match(address, 1, hinted=slice(2)), Jobs()
    async with reviewer(address, jobs) as registry:
        await drain(registry)
    assert (jobs["decision"], choices(address)) == (len(moves), {"m1": len(moves) - 2})


@on_both_databases
@in_a_loop
async def test_another_process_finishes_the_match_of_one_that_died_and_keeps_its_finished_deals(address):
    moves, dying, jobs = file_match(address, 1), Jobs(), Jobs()
    dying.before = lambda done: asyncio.Event().wait() if done["count_decisions"] == 2 else asyncio.sleep(0)
    async with reviewer(address, dying) as first, reviewer(address, jobs) as second:
        stuck = asyncio.create_task(drain(first))
        await until(lambda: dying["count_decisions"] == 2)
        stuck.cancel()
        assert not await background.review_next_match(second)
        run(address, update(schema.review_queue).values(leased_until=time.time() - 1))
        await drain(second)
    assert (jobs["decision"], choices(address)) == (sum(deal == 1 for deal, _ in moves), {"m1": len(moves)})


@in_a_loop
async def test_a_match_that_always_fails_is_given_up_and_holds_up_no_other(address, caplog):
    moves, _ = file_match(address, 1), file_match(address, 2)
    run(address, update(schema.matches).filter_by(id="m2").values(record="{"))
    async with reviewer(address, Jobs()) as registry:
        for _ in range(7):
            await drain(registry)
            run(address, update(schema.review_queue).values(leased_until=0))
        assert await registry.store.run(lambda store: store.reviews.waiting()) == 0
    assert choices(address) == {"m1": len(moves), "m2": None}
    assert caplog.text.count("could not be reviewed") == 5


@on_both_databases
@in_a_loop
async def test_the_oldest_matches_past_the_bound_wait_until_their_review_is_opened(address, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WAITING", 2)
    for number in range(3):
        file_match(address, number, deals=1)
    async with reviewer(address, Jobs()) as registry:
        assert await registry.store.run(lambda store: store.reviews.set_aside_excess()) == 1
        await drain(registry)
        assert [match for match, count in choices(address).items() if count is None] == ["m0"]
        for match in ("m0", "m1"):
            await registry.store.run(lambda store, match=match: store.reviews.queue_again(match, 5.0))
        assert await registry.store.run(lambda store: store.reviews.waiting()) == 1
        await drain(registry)
    assert None not in choices(address).values()


@on_both_databases
@in_a_loop
async def test_a_new_version_of_the_analysis_reviews_again_and_keeps_the_players_practice(address, monkeypatch):
    moves, jobs = file_match(address, 1, deals=12), Jobs()
    async with reviewer(address, jobs) as registry:
        await drain(registry)
        move = await registry.store.run(lambda store: store.practice.next_due(["ann"], None, time.time()))
        await registry.store.run(lambda store: store.practice.note_repetition(["ann"], move, True, time.time()))
        before = set(run(address, select(schema.mistakes)))
        for module in (reviews, practice):
            monkeypatch.setattr(module, "VERSION", 2)
        await registry.store.run(lambda store: store.reviews.queue_outdated())
        await drain(registry)
    assert jobs["decision"] == 2 * len(moves)
    assert set(run(address, select(schema.mistakes))) == before
