"""Tables' logs and finished matches, in SQLite or PostgreSQL."""

from take6.storage.database import StorageError
from take6.storage.store import Append, FinishedMatch, Store

__all__ = ["Append", "FinishedMatch", "StorageError", "Store"]
