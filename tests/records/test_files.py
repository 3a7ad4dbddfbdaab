import errno
import os
import stat

import pytest

from take6 import RecordError, format_record, load_record, save_record
from tests.records.samples import parsed, record

MATCH = parsed(record(players=["小明", "Bo"]))
posix = pytest.mark.skipif(os.name != "posix", reason="needs devices, links and modes")


def test_a_saved_match_loads_again(tmp_path):
    path = tmp_path / "牌局.json"
    save_record(MATCH, str(path))
    assert path.read_bytes() == format_record(MATCH).encode()
    assert load_record(path) == MATCH
    assert list(tmp_path.iterdir()) == [path]


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "match.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(RecordError, match="No space left"):
        save_record(MATCH, path)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_record_too_large_to_load_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("take6.records.document.SIZE_LIMIT", 100)
    with pytest.raises(RecordError, match="too large"):
        save_record(MATCH, tmp_path / "match.json")
    assert not list(tmp_path.iterdir())


@posix
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    path, link = tmp_path / "match.json", tmp_path / "latest.json"
    path.touch(0o600)
    link.symlink_to(path)
    save_record(MATCH, link)
    assert link.is_symlink()
    assert load_record(path) == MATCH
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix
def test_saving_never_replaces_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(RecordError, match="not a regular file"):
        save_record(MATCH, tmp_path / "pipe")


@posix
def test_an_endless_file_is_refused_at_the_limit():
    with pytest.raises(RecordError, match="too large"):
        load_record("/dev/zero")


@pytest.mark.parametrize("use", [load_record, lambda path: save_record(MATCH, path)], ids=["load", "save"])
@pytest.mark.parametrize(
    ("name", "reason"),
    [("", "It is a folder"), ("missing/match.json", "No such file"), ("a\0b", "that name"), ("x" * 300, "can't be")],
    ids=["folder", "missing", "zero byte", "long name"],
)
def test_a_wrong_path_gets_its_reason(tmp_path, use, name, reason):
    with pytest.raises(RecordError, match=reason):
        use(tmp_path / name)
