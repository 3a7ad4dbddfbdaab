"""Records on disk."""

import os
import secrets
import shutil
from pathlib import Path

from take6.records.document import SIZE_LIMIT, check_size
from take6.records.errors import RecordError
from take6.records.reading import parse_record
from take6.records.writing import format_record
from take6.rules import Match


def load_record(path: str | os.PathLike[str]) -> Match:
    """The match in the file. Raises `RecordError`, for a file that can't be read too."""
    try:
        with Path(path).open("rb") as file:
            # A pipe or a device has no size to ask for, and may never end.
            data = file.read(SIZE_LIMIT + 1)
    except (OSError, ValueError) as error:
        raise RecordError("unreadable", f"The file can't be read: {_reason(error, path)}") from error
    return parse_record(data)


def save_record(match: Match, path: str | os.PathLike[str]) -> None:
    """Writes the match's record as UTF-8. If that fails, it raises `RecordError` and an older file stays as it was."""
    data = format_record(match).encode()
    check_size(data)
    try:
        # The real path, so that a link goes on pointing at the record.
        _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise RecordError("unwritable", f"The file can't be written: {_reason(error, path)}") from error


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not target.is_file():
        raise OSError("It is not a regular file")
    draft = target.with_name(f".take6-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _reason(error: OSError | ValueError, path: str | os.PathLike[str]) -> str:
    if isinstance(error, ValueError):
        return "No file can have that name"
    # Windows reports a folder as a lack of permission. Unlike Path.is_dir, this never raises.
    if os.path.isdir(path):  # noqa: PTH112
        return "It is a folder"
    return error.strerror or str(error)
