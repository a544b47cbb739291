"""On Windows a virus scanner or a backup program that has a file open keeps others out of it."""

import errno
import os
import sys
import time
from contextlib import ExitStack, contextmanager
from unittest.mock import Mock

import pytest
from saving import finished, ids, opened, save_all, set_aside

from cardgui.storage import files
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.lock import LOCK_NAME

windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows' sharing modes")
SHARE_NOTHING = 0
SHARE_READING = 1
DENIED = PermissionError(errno.EACCES, "Permission denied")


@contextmanager
def held_open(path, sharing):
    import _winapi

    handle = _winapi.CreateFile(
        str(path), _winapi.GENERIC_READ, sharing, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


@pytest.fixture
def hold_for_a_moment(monkeypatch):
    """The hold ends as soon as anybody waits."""
    with ExitStack() as holds:
        monkeypatch.setattr(time, "sleep", lambda seconds: holds.close())
        yield lambda path: holds.enter_context(held_open(path, SHARE_NOTHING))


@windows_only
@pytest.mark.parametrize("sharing", [SHARE_NOTHING, SHARE_READING])
@pytest.mark.parametrize("name", [FILE_NAME, BACKUP_NAME])
def test_one_held_copy_costs_nothing(tmp_path, name, sharing):
    save_all(tmp_path, first := finished(1))
    with held_open(tmp_path / name, sharing), opened(tmp_path) as store:
        store.save(second := finished(2))
        assert (store.is_saved, store.take_notices()) == (True, [])
    with opened(tmp_path) as store:
        assert (ids(store), set_aside(tmp_path)) == ([first.id, second.id], [])


@windows_only
def test_a_start_waits_a_moment_for_the_locks_file(tmp_path, hold_for_a_moment):
    save_all(tmp_path)
    hold_for_a_moment(tmp_path / LOCK_NAME)
    with opened(tmp_path) as store:
        assert (store.is_saved, store.take_notices()) == (True, [])


@windows_only
def test_a_new_file_that_is_being_scanned_still_takes_its_place(tmp_path, hold_for_a_moment):
    with files.replacing(tmp_path / "request.json") as draft:
        draft.write_text("whole")
        hold_for_a_moment(draft)
    assert (tmp_path / "request.json").read_text() == "whole"


@pytest.mark.parametrize(("platform", "is_lock"), [("win32", True), ("linux", False)])
def test_a_refusal_is_a_lock_on_windows_alone(monkeypatch, platform, is_lock):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert files.is_lock(DENIED) == is_lock


def test_patience_outlasts_a_short_refusal_but_not_a_long_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert files.patiently(Mock(side_effect=[DENIED, "read"])) == "read"
        patch.setattr(files, "LOCK_PATIENCE_SECONDS", 0)
        with pytest.raises(PermissionError):
            files.patiently(Mock(side_effect=DENIED))
