"""On Windows a virus scanner or a backup program that has a file open keeps others out of it."""

import errno
import os
import sqlite3
import sys
import time
from contextlib import ExitStack, contextmanager
from unittest.mock import Mock

import pytest
from saving import PATIENCE, finished, ids, opened, save_all, set_aside

from cardgui.storage import files, saver
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.lock import LOCK_NAME
from cardgui.storage.waiting import WAITING_NAME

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
@pytest.mark.parametrize(("long_lock", "notices"), [(PATIENCE, 0), (0, 1)], ids=["short", "long"])
def test_a_hold_loses_nothing_and_is_told_only_if_it_lasts(
    tmp_path, monkeypatch, name, sharing, long_lock, notices
):
    monkeypatch.setattr(saver, "LONG_LOCK_SECONDS", long_lock)
    with opened(tmp_path) as store:
        with held_open(tmp_path / name, sharing):
            store.save(play := finished())
            assert ids(store) == [play.id]
        assert len(store.take_notices()) == notices
    with opened(tmp_path) as store:
        assert (ids(store), set_aside(tmp_path)) == ([play.id], [])


@windows_only
@pytest.mark.parametrize("name", [LOCK_NAME, WAITING_NAME])
def test_a_start_waits_a_moment_for_a_held_file(tmp_path, hold_for_a_moment, name):
    save_all(tmp_path)
    (tmp_path / WAITING_NAME).write_text('[["setting", "coach", "true"]]')
    hold_for_a_moment(tmp_path / name)
    with opened(tmp_path) as store:
        assert (store.is_owner, store.settings.coach, store.take_notices()) == (True, True, [])


@windows_only
def test_a_new_file_that_is_being_scanned_still_takes_its_place(tmp_path, hold_for_a_moment):
    with files.replacing(tmp_path / "request.json") as draft:
        draft.write_text("whole")
        hold_for_a_moment(draft)
    assert (tmp_path / "request.json").read_text() == "whole"


@pytest.mark.parametrize(
    "error", [DENIED, sqlite3.OperationalError("attempt to write a readonly database")]
)
@pytest.mark.parametrize(("platform", "may_pass"), [("win32", True), ("linux", False)])
def test_a_refusal_may_be_a_lock_on_windows_alone(monkeypatch, error, platform, may_pass):
    wrapped = saver.StuckBackupError()
    wrapped.__cause__ = error
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert files.may_be_lock(error) == files.may_be_lock(wrapped) == may_pass


def test_patience_outlasts_a_short_refusal_but_not_a_long_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert files.patiently(Mock(side_effect=[DENIED, "read"])) == "read"
        patch.setattr(files, "LOCK_PATIENCE_SECONDS", 0)
        with pytest.raises(PermissionError):
            files.patiently(Mock(side_effect=DENIED))
