"""Playing on this machine's cores. The engine is Python, so that takes processes."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection

from take6.arena.errors import ArenaError, described
from take6.arena.playing import Batch, Plan, Table, play_batch

MOST_ON_WINDOWS = 61
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "NUMBA_NUM_THREADS")

# A worker holds this except while it plays: one that left halfway through its answer would hang the pool.
_answering = threading.Lock()


class LocalProcesses:
    def __init__(self, plan: bytes, processes: ProcessPoolExecutor, workers: int) -> None:
        self._plan = plan
        self._processes = processes
        self._workers = workers

    def workers(self) -> int:
        return self._workers

    def submit(self, tables: Sequence[Table]) -> Callable[[], Batch]:
        with _explained(), _ctrl_c_held_back():
            return partial(_result, self._processes.submit(_play, self._plan, tables))


@contextmanager
def open_processes(plan: Plan, workers: int) -> Iterator[LocalProcesses]:
    try:
        pickled = pickle.dumps(plan)
    except Exception as error:
        raise _unsendable(error) from error
    if sys.platform == "win32":
        workers = min(workers, MOST_ON_WINDOWS)
    # Forking is unsafe once Numba or a progress bar has started threads.
    context = multiprocessing.get_context("spawn")
    parent_pipe, our_end = context.Pipe(duplex=False)
    with _explained():
        processes = ProcessPoolExecutor(workers, context, initializer=_start_worker, initargs=(parent_pipe,))
    with parent_pipe, our_end:
        try:
            yield LocalProcesses(pickled, processes, workers)
        except BaseException:
            our_end.close()
            raise
        finally:
            processes.shutdown(cancel_futures=True)


def _result(future: Future[Batch]) -> Batch:
    # On Windows, Ctrl-C can't end a wait that has no time-out.
    while not future.done():
        wait([future], timeout=0.25)
    with _explained():
        return future.result()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        message = (
            "A worker process died: memory ran out, a bot that was given as an object crashed it, "
            "or a script calls run_arena outside of if __name__ == '__main__'"
        )
        raise ArenaError("worker_died", message) from error
    except OSError as error:
        message = f"The workers can't be started, so ask for fewer: {described(error)}"
        raise ArenaError("no_workers", message) from error


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Blocks SIGINT. A new worker inherits that, so that Ctrl-C while it starts gives no traceback."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _unsendable(error: Exception) -> ArenaError:
    message = f"A bot can't be sent to the workers, so name it as file.py:Class or use one worker: {described(error)}"
    return ArenaError("unsendable", message)


def _start_worker(parent_pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a bot prints stays out of the results.
    with suppress(OSError):
        os.dup2(2, 1)
    sys.stdout = sys.stderr
    # The other workers have the other cores.
    for limit in _THREAD_LIMITS:
        os.environ.setdefault(limit, "1")
    _answering.acquire()
    threading.Thread(target=_exit_with_parent, args=(parent_pipe,), daemon=True).start()


def _exit_with_parent(parent_pipe: Connection) -> None:
    """Ends the worker when the arena is stopped or killed, even in a bot that never returns."""
    with suppress(EOFError, OSError):
        parent_pipe.recv()
    _answering.acquire(timeout=2)
    os._exit(1)


def _play(pickled: bytes, tables: Sequence[Table]) -> Batch:
    _answering.release()
    try:
        try:
            plan = pickle.loads(pickled)
        except Exception as error:
            raise _unsendable(error) from error
        return play_batch(plan, tables)
    finally:
        _answering.acquire()
