"""One process holds the folder's lock. Another hands over to it, or else only reads."""

import errno
import json
import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from saving import PATIENCE, PLAY_ON, contents, finished, ids, opened, run, save_all, start

from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.deals import StackedShoe
from cardgui.storage import handover
from cardgui.storage.handover import hand_over, take_requests
from cardgui.storage.lock import InUseError, Lock
from cardgui.storage.opening import Opening
from cardgui.words import faults


@pytest.fixture
def owner(tmp_path):
    lock = Lock(tmp_path)
    lock.take()
    yield lock
    lock.release()


def wait_for_a_request(folder):
    deadline = time.monotonic() + PATIENCE
    while not any(folder.glob("request-*.json")):
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_a_second_store_shows_the_history_says_that_it_cannot_save_and_writes_nothing(tmp_path):
    save_all(tmp_path, finished())
    with opened(tmp_path):
        before = contents(tmp_path)
        assert json.loads(run(tmp_path, PLAY_ON)) == [True, 3, 3, [faults.IN_USE()]]
        assert contents(tmp_path) == before


def test_it_writes_nothing_even_after_the_owner_has_gone(tmp_path):
    with opened(tmp_path) as first, opened(tmp_path) as second:
        first.save(kept := finished(1))
        first.close()
        second.save(finished(2))
        second.clear_history()
    with opened(tmp_path) as store:
        assert ids(store) == [kept.id]


def test_a_killed_owner_leaves_no_stale_lock(tmp_path):
    lock = Lock(tmp_path)
    with start(tmp_path, "store = Store(); print(flush=True); input()") as child:
        child.stdout.readline()
        with pytest.raises(InUseError):
            lock.take()
        child.kill()
    assert not hand_over(lock, Opening()) and lock.is_held
    lock.release()


def test_junk_in_the_locks_file_does_no_harm(tmp_path):
    save_all(tmp_path, finished())
    (tmp_path / "lock").write_bytes(b"junk" * 999)
    assert json.loads(run(tmp_path, PLAY_ON)) == [True, 3, 3, []]


def test_a_lock_that_cannot_be_opened_is_told_of_and_hides_nothing(tmp_path):
    save_all(tmp_path, finished())
    (tmp_path / "lock").unlink()
    (tmp_path / "lock").mkdir()
    _, games, _, [notice] = json.loads(run(tmp_path, PLAY_ON))
    assert games == 3 and f"{tmp_path} cannot be written to" in notice


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot delete an open file")
def test_an_owner_whose_folder_was_deleted_and_taken_by_another_stops_saving(tmp_path):
    home = tmp_path / "home"
    with opened(home) as first:
        shutil.rmtree(home)
        with opened(home) as second:
            first.save(finished())
            assert (first.take_notices(), ids(second)) == ([faults.IN_USE()], [])
    with opened(home) as store:
        assert ids(store) == []


def test_windows_refusal_to_lock_means_that_the_folder_is_in_use(tmp_path, monkeypatch):
    def locking(descriptor, mode, length):
        assert (mode, length) == (2, 1)
        raise OSError(errno.EACCES, "Permission denied")  # As the C runtime's _locking does.

    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    with monkeypatch.context() as patch, pytest.raises(InUseError):
        patch.setattr(sys, "platform", "win32")
        Lock(tmp_path).take()


@pytest.mark.parametrize(
    "opening",
    [
        Opening(),
        Opening("trick", deal=0, coach=True),
        Opening("blackjack", stacks=(FRESH_DECK[:2], StackedShoe(FRESH_DECK[:2] * 2))),
    ],
)
def test_a_second_start_hands_over_what_it_was_asked_for(tmp_path, owner, opening):
    with ThreadPoolExecutor() as second:
        was_taken = second.submit(hand_over, Lock(tmp_path), opening)
        wait_for_a_request(owner.folder)
        assert take_requests(owner) == [opening]
    assert was_taken.result() and contents(tmp_path) == {}


def test_a_window_that_does_not_answer_is_given_up_and_finds_nothing_later(
    tmp_path, owner, monkeypatch
):
    monkeypatch.setattr(handover, "PATIENCE_SECONDS", 0.1)
    lock = Lock(tmp_path)
    assert not hand_over(lock, Opening("trick")) and not lock.is_held
    assert take_requests(owner) == [] and contents(tmp_path) == {}


def test_a_window_that_closes_meanwhile_leaves_the_lock_to_the_second_start(owner):
    lock = Lock(owner.folder)
    with ThreadPoolExecutor() as second:
        was_taken = second.submit(hand_over, lock, Opening("trick"))
        wait_for_a_request(owner.folder)
        owner.release()
    assert not was_taken.result() and lock.is_held and contents(owner.folder) == {}
    lock.release()


def test_a_start_on_another_desktop_is_not_answered(tmp_path, owner):
    code = """
from cardgui.storage import handover, lock
os.environ["DISPLAY"] = ":12345"
print(handover.hand_over(lock.Lock(Path(os.environ["CARDGUI_HOME"])), handover.Opening()))"""
    with start(tmp_path, code) as child:
        wait_for_a_request(tmp_path)
        assert take_requests(owner) == []
        assert len(contents(tmp_path)) == 1
        child.kill()


@pytest.mark.parametrize("fault", ["old", "junk"])
def test_a_request_that_a_killed_start_left_is_not_obeyed(tmp_path, owner, monkeypatch, fault):
    code = "from cardgui.storage import handover as h, lock as l\n"
    code += "h.hand_over(l.Lock(Path(os.environ['CARDGUI_HOME'])), h.Opening('trick'))"
    with start(tmp_path, code) as child:
        wait_for_a_request(owner.folder)
        child.kill()
    if fault == "old":
        monkeypatch.setattr(time, "time", lambda now=time.time: now() + 60)
    else:
        next(tmp_path.glob("request-*")).write_text("[7]")
    assert take_requests(owner) == [] and contents(tmp_path) == {}
