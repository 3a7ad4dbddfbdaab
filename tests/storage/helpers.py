from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

from take6.rooms.facts import Entry, Joined
from take6.storage import FACTS_A_READ
from take6.storage.database import open_database
from tests.serving import TIMEOUT


def entries(*names):
    return [Entry(Joined(member=0, role="person", name=name), 1_800_000_000.123456) for name in names]


def load(store, code, after=0):
    (log,) = store.read([(code, after)])
    if isinstance(log, Exception):
        raise log
    return log + load(store, code, after + len(log)) if len(log) == FACTS_A_READ else log


@contextmanager
def connected(address):
    """A transaction beside the store's."""
    engine = open_database(address)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def at_once(work, items):
    """The work's result for each item, each on a thread of its own."""
    start = Barrier(len(items), timeout=TIMEOUT)

    def run(item):
        start.wait()
        return work(item)

    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(run, items))
