"""The folder that takes an arena's records."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from take6.arena.errors import ArenaError
from take6.records.errors import printable


class RecordFolder:
    def __init__(self, path: str | os.PathLike[str], matches: int) -> None:
        self._path = Path(path)
        self._digits = max(6, len(str(matches)))
        with writing(self._path):
            self._path.mkdir(parents=True, exist_ok=True)
            used = any(self._path.glob("match-*.json"))
        if used:
            message = f"{self._path} already holds an arena's records: choose another folder, or empty it"
            raise ArenaError("folder_used", printable(message))

    def save(self, records: Mapping[int, str]) -> None:
        """By match. Unlike `save_record` this doesn't wait for the disk, which would take longer than a match does."""
        draft = self._path / ".match.tmp"
        with writing(self._path):
            try:
                for number, record in records.items():
                    draft.write_bytes(record.encode())
                    draft.replace(self._path / f"match-{number + 1:0{self._digits}}.json")
            finally:
                draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ArenaError("unwritable", printable(f"{path} can't be written: {reason}")) from error
