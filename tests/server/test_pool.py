import asyncio
import os
from functools import partial

import pytest

from take6.server import pool as pool_module
from take6.server import tasks
from take6.server.pool import MOST_ASKERS, MOST_JOBS_EACH, Pool
from take6.tables import chores
from take6.tables.commands import AddBot
from take6.tables.refusals import RefusedError
from tests.server.hubs import in_a_loop, until
from tests.tables.helpers import Room


@pytest.fixture
def done(monkeypatch):
    """Jobs stay in this process. A job is any value, and is done by being put on this list."""
    jobs = []

    async def note(job):
        jobs.append(job)

    monkeypatch.setattr(pool_module, "_elsewhere", note)
    return jobs


@in_a_loop
async def test_a_job_runs_in_another_process_of_lower_priority_and_its_error_comes_back():
    pool = Pool(1)
    with pytest.raises(ZeroDivisionError):
        await pool.ask("Ann", partial(divmod, 1, 0))
    assert await pool.move(os.getpid) != os.getpid()
    assert await pool.move(partial(os.nice, 0)) == min(os.nice(0) + 5, 19)


@in_a_loop
async def test_bots_go_first_and_askers_take_turns(done):
    pool = Pool(1)
    asked = [pool.ask(job[0], job) for job in ("A1", "A2", "A3", "A4", "B1", "B2")]
    await asyncio.gather(*asked, pool.move("bot"))
    assert done == ["A1", "bot", "A2", "B1", "A3", "B2", "A4"]


@in_a_loop
async def test_bots_do_not_shut_an_asker_out(done):
    pool = Pool(1)
    await asyncio.gather(*(pool.move(number) for number in range(80)), pool.ask("Ann", "review"))
    assert done.index("review") == 50


@in_a_loop
async def test_effort_falls_as_bots_queue_and_comes_back(done):
    pool = Pool(2)

    async def effort():
        return pool.effort

    first, *_, queued = await asyncio.gather(effort(), *(pool.move(number) for number in range(19)), effort())
    assert (first, queued, pool.effort) == (1, 0.1, 1)


@pytest.mark.parametrize("askers", [["Ann"] * (MOST_JOBS_EACH + 1), range(MOST_ASKERS + 1)])
@in_a_loop
async def test_the_queue_has_an_end(done, askers):
    pool = Pool(1)
    jobs = [pool.move("bot"), *(pool.ask(asker, "job") for asker in askers)]
    *served, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert (set(served), type(last), last.reason) == ({None}, RefusedError, "busy")


@in_a_loop
async def test_a_job_that_is_given_up_leaves_its_place_to_the_next(done):
    pool = Pool(1)
    jobs = [asyncio.create_task(pool.ask(job, job)) for job in ("running", "waiting", "next")]
    await asyncio.sleep(0)
    for job in jobs[:2]:
        job.cancel()
    await jobs[2]
    assert (done, pool.waiting, pool.effort) == (["running", "next"], 0, 1)


@in_a_loop
async def test_master_plays_without_the_compiler_until_one_spare_process_has_run_it(done):
    room, pool = Room("Ann"), Pool(1)
    room.do("Ann", AddBot(level="master"))
    think = partial(tasks.perform, room.start().table, chores.due(room.table).task, pool)
    await think()
    await until(pool.warm(tasks.prepare).done)
    await think()
    assert done.count(tasks.prepare) == 1
    assert [job.args[-1] for job in done if job != tasks.prepare] == [False, True]


def test_a_hard_bot_plays_a_match_from_a_worker(device):
    ann = device().open("Ann").do("add_bot", level="hard").do("start")
    assert ann.play_out()
    assert ann.board["players"][1]["hand_size"] == 0
