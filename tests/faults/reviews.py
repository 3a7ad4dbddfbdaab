"""Watches the servers' queue of reviews."""

from sqlalchemy import select, update

from take6.storage.schema import review_queue
from tests.server.helpers import stored_rows
from tests.storage.helpers import connected

_QUEUE = review_queue.c
_WAITS = _QUEUE.waiting_since.is_not(None)
_LATER_THAN_ANY = 1e11


class ReviewQueue:
    def __init__(self, server):
        self._server = server
        self._first_owners = {}

    def done(self):
        """The lease under which each was finished, by match."""
        return dict(stored_rows(self._server, select(_QUEUE.match, _QUEUE.owner).where(~_WAITS)))

    def put_begun_first(self):
        """The latest match goes first, so the reviews that a fault cut short would otherwise stay in the backlog."""
        begun = update(review_queue).where(_WAITS, _QUEUE.owner.is_not(None)).values(waiting_since=_LATER_THAN_ANY)
        with connected(self._server.database) as connection:
            owners = dict(connection.execute(begun.returning(_QUEUE.match, _QUEUE.owner)).all())
        self._first_owners = owners | self._first_owners

    def has_finished_the_begun(self):
        done = self.done()
        return bool(done) and self._first_owners.keys() <= done.keys()

    def taken_over(self):
        """How many of those were finished under another lease."""
        return sum(self._first_owners.get(match, owner) != owner for match, owner in self.done().items())
