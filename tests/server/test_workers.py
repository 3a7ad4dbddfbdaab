import asyncio
import json
import os
import signal
import sys
from concurrent.futures import Future
from functools import partial

import pytest
from anyio import BrokenWorkerProcess
from starlette.requests import HTTPConnection

from take6.ai.precompile import BackgroundCompiler
from take6.rooms import scheduler
from take6.rooms.commands import AddBot
from take6.rooms.refusals import RefusedError
from take6.server import tasks
from take6.server import workers as workers_module
from take6.server.config import Config
from take6.server.errors import refuse_request
from take6.server.limits import Limits
from take6.server.protocol.study import StudyError
from take6.server.study.client import StudyClient
from take6.server.worker_process import MOST_TRIES, Outcome
from take6.server.workers import MOST_CLIENTS, MOST_JOBS_EACH, Workers
from tests.rooms.helpers import RoomDriver
from tests.server.registries import in_a_loop


@pytest.fixture
def done(monkeypatch):
    """Jobs stay in this process. A job is any value, and is done by being put on this list."""
    jobs = []

    async def note(job):
        jobs.append(job)
        await asyncio.sleep(0)
        return Outcome(None)

    monkeypatch.setattr(workers_module, "run_in_process", note)
    return jobs


@in_a_loop
async def test_a_job_runs_in_another_process_of_lower_priority_and_its_error_comes_back():
    workers = Workers(1)
    with pytest.raises(ZeroDivisionError):
        await workers.run_for("Ann", partial(divmod, 1, 0))
    assert len({os.getpid(), await workers.run_move(os.getpid), await workers.run_for("Ann", os.getpid)}) == 3
    assert await workers.run_move(partial(os.nice, 0)) == min(os.nice(0) + 5, 19)
    workers.close()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a class for idle time")
@in_a_loop
async def test_on_a_busy_server_a_background_job_runs_in_idle_time_and_holds_up_no_hint(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    workers, policy = Workers(1, is_busy=lambda: True), partial(os.sched_getscheduler, 0)
    background = asyncio.create_task(workers.run_in_background(partial(read, pipe)))
    await asyncio.sleep(0)
    await workers.run_for("Ann", partial(pipe.write_text, "hinted"))
    assert await background == "hinted"
    assert await workers.run_in_background(policy) == os.SCHED_IDLE != await workers.run_for("Ann", policy)
    workers.close()


@in_a_loop
async def test_clients_take_turns(done):
    workers = Workers(1)
    await asyncio.gather(*(workers.run_for(job[0], job) for job in ("A1", "A2", "A3", "A4", "B1", "B2")))
    assert done == ["A1", "A2", "B1", "A3", "B2", "A4"]


def read(pipe):
    return pipe.read_text()


@in_a_loop
async def test_no_study_job_holds_up_a_move(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    workers = Workers(1)
    studying = asyncio.create_task(workers.run_for("Ann", partial(read, pipe)))
    await asyncio.sleep(0)
    await workers.run_move(partial(pipe.write_text, "moved"))
    assert await studying == "moved"
    workers.close()


def die_until(note, tries):
    with note.open("a") as file:
        file.write("x")
    if len(note.read_text()) < tries:
        os.kill(os.getpid(), signal.SIGKILL)
    return "done"


@in_a_loop
async def test_a_job_whose_worker_is_killed_is_tried_again_but_not_for_ever(tmp_path):
    workers = Workers(1)
    assert await workers.run_for("Ann", partial(die_until, tmp_path / "once", 2)) == "done"
    with pytest.raises(BrokenWorkerProcess):
        await workers.run_for("Ann", partial(die_until, tmp_path / "always", MOST_TRIES + 1))


@in_a_loop
async def test_whoever_asked_for_a_job_that_kills_every_worker_is_told_so_and_does_not_wait_for_ever(monkeypatch):
    async def die(job):
        return Outcome(BrokenWorkerProcess())

    monkeypatch.setattr(workers_module, "run_in_process", die)
    request = HTTPConnection({"type": "http", "client": ("192.0.2.1", 1)})
    with pytest.raises(StudyError) as raised:
        await StudyClient(request, Workers(1), Limits(Config())).run_when_free("job")
    response = await refuse_request(request, raised.value)
    assert (response.status_code, json.loads(response.body)["reason"]) == (500, "failed")


@in_a_loop
async def test_an_address_is_limited_by_the_work_that_it_causes_even_if_that_fails(monkeypatch):
    async def fail_slowly(job):
        return Outcome(ValueError(), seconds=400)

    monkeypatch.setattr(workers_module, "run_in_process", fail_slowly)
    workers, limits = Workers(1), Limits(Config(study_seconds_per_hour=600))
    ann, bo = (HTTPConnection({"type": "http", "client": (f"192.0.2.{number}", 1)}) for number in (1, 2))
    for request in (ann, ann, bo):
        with pytest.raises(ValueError):  # noqa: PT011
            await StudyClient(request, workers, limits).run("job")
    with pytest.raises(RefusedError, match="too_often"):
        StudyClient(ann, workers, limits)


@pytest.mark.parametrize(("jobs", "place"), [(20, 20), (300, 201)])
@in_a_loop
async def test_background_work_goes_last_but_is_not_shut_out(done, jobs, place):
    workers = Workers(1)
    first, *others = (workers.run_for(number % 50, number) for number in range(jobs))
    await asyncio.gather(first, workers.run_in_background("background"), *others)
    assert done.index("background") == place


@in_a_loop
async def test_effort_falls_as_bots_queue_and_comes_back(done):
    workers = Workers(2)

    async def effort():
        return workers.effort

    first, *_, queued = await asyncio.gather(effort(), *(workers.run_move(number) for number in range(19)), effort())
    assert (first, queued, workers.effort) == (1, 0.1, 1)


@pytest.mark.parametrize("clients", [["Ann"] * (MOST_JOBS_EACH + 1), range(MOST_CLIENTS + 1)])
@in_a_loop
async def test_the_queue_has_an_end(done, clients):
    workers = Workers(1)
    jobs = [workers.run_in_background("first"), *(workers.run_for(client, "job") for client in clients)]
    *served, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert (set(served), type(last), last.reason) == ({None}, RefusedError, "busy")


@in_a_loop
async def test_a_job_that_is_given_up_leaves_its_place_to_the_next(done):
    workers = Workers(1)
    jobs = [asyncio.create_task(workers.run_for(job, job)) for job in ("running", "waiting", "next")]
    await asyncio.sleep(0)
    for job in jobs[:2]:
        job.cancel()
    await jobs[2]
    assert (done, workers.waiting, workers.effort) == (["running", "next"], 0, 1)


@in_a_loop
async def test_master_plays_without_search_until_it_is_compiled_in_the_background(done, monkeypatch):
    cached = Future()
    monkeypatch.setattr(BackgroundCompiler, "request", lambda self, kernel: cached)
    room, workers = RoomDriver("Ann"), Workers(1)
    room.do("Ann", AddBot(level="master"))
    think = partial(tasks.perform, room.start().state, scheduler.due(room.state).task, workers)
    await think()
    cached.set_result(True)
    await workers.compiled("search")
    await think()
    assert [job.args[-1] for job in done] == [False, True]


def test_a_hard_bot_plays_a_match_from_a_worker(device):
    ann = device().open("Ann").do("add_bot", level="hard").do("start")
    assert ann.play_out()
    assert ann.board["players"][1]["hand_size"] == 0
