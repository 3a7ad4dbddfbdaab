"""Rooms' logs, finished matches and players, in SQLite or PostgreSQL."""

from take6.storage.channel import LONGEST_PAYLOAD, Channel
from take6.storage.database import ConstraintError, DamagedLogError, StorageError
from take6.storage.games import FinishedMatch
from take6.storage.store import FACTS_A_DELETION, FACTS_A_READ, Append, Store

__all__ = [
    "FACTS_A_DELETION",
    "FACTS_A_READ",
    "LONGEST_PAYLOAD",
    "Append",
    "Channel",
    "ConstraintError",
    "DamagedLogError",
    "FinishedMatch",
    "StorageError",
    "Store",
]
