"""PostgreSQL's LISTEN and NOTIFY, by which the processes on one database reach each other. A payload may be lost."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import closing

from sqlalchemy import Engine, text

from take6.storage.database import failures

LONGEST_PAYLOAD = 7999
_SECONDS_TO_RECONNECT = 0.5
_SECONDS_TO_NOTICE_THE_END = 0.2
log = logging.getLogger("take6")


class Channel:
    def __init__(self, engine: Engine) -> None:
        # NOTIFY takes a lock on the whole cluster at commit, which a commit of moves shouldn't hold while it syncs.
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._closed = threading.Event()
        self._listening = True

    def send(self, notes: Sequence[str]) -> None:
        with failures("The database takes no news for other processes"), self._engine.connect() as connection:
            for payload in notes:
                connection.execute(text("SELECT pg_notify('take6', :note)"), {"note": payload})

    def listen(self, hear: Callable[[str], object]) -> None:
        """Returns only after `close`, and reconnects whenever it must. It receives this process's payloads too."""
        while not self._closed.is_set():
            try:
                self._listen(hear)
            except Exception as error:
                if self._listening:
                    log.warning("The database passes on no news of other processes: %s", str(error).partition("\n")[0])
                self._listening = False
                self._closed.wait(_SECONDS_TO_RECONNECT)

    def close(self) -> None:
        self._closed.set()

    def _listen(self, hear: Callable[[str], object]) -> None:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        assert connection is not None
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute("LISTEN take6")
            self._listening = True
            while not self._closed.is_set():
                for payload in connection.notifies(timeout=_SECONDS_TO_NOTICE_THE_END):
                    hear(payload.payload)
