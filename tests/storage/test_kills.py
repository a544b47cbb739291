"""A change is on the disk when its call returns, and outlives a kill or a power cut."""

import os

import pytest
from saving import contents, finished, ids, opened, save_all, set_aside, start

from cardgui.storage import files, schema
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME

EXTRA = 3
# Code for a child, which ends outright as this commit begins, or just before it would end.
KILLED_IN_COMMIT = """
from cardgui.storage import schema
store = Store()
commit, commits = schema.commit, []
def commit_or_die(db, change, writer):
    commits.append(db)
    if len(commits) == {number}:
        db.execute("PRAGMA cache_size = 0")  # So that the file itself is half changed.
        db.create_function("die", 0, lambda: os._exit(0))
        change = [*change, ("SELECT die()", ())] if {late} else [("SELECT die()", ())]
    commit(db, change, writer)
schema.commit = commit_or_die
"""


@pytest.fixture
def no_waiting_for_the_disk():
    """These tests write as the game does."""


def test_a_change_that_has_returned_outlives_a_kill(tmp_path):
    code = """
store = Store()
for deal in range(10_000):
    play = finished(deal, TwentyOne)
    store.save(play)
    print(play.id, flush=True)"""
    with start(tmp_path, code) as child:
        shown = [child.stdout.readline().strip() for _ in range(50)]
        child.kill()
        shown += child.stdout.read().split()
    with opened(tmp_path) as store:
        assert ids(store)[: len(shown)] == shown
        assert store.history_count() - len(shown) in (0, 1)
        assert store.take_notices() == []


def test_each_commit_is_synced_as_far_as_a_power_cut_needs(tmp_path, monkeypatch):
    settings = []

    def commit(db, change, writer):
        names = "synchronous", "fullfsync", "journal_mode"
        settings.append([db.execute(f"PRAGMA {name}").fetchone()[0] for name in names])

    monkeypatch.setattr(schema, "commit", commit)
    save_all(tmp_path, finished())
    assert settings == [[EXTRA, 1, "delete"]] * 2


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("number", [1, 2], ids=["file", "backup"])
@pytest.mark.parametrize(
    ("change", "games"), [("store.save(finished(9))", 4), ("store.clear_history()", 0)]
)
def test_a_kill_within_a_change_leaves_it_made_or_not_and_nothing_to_tell(
    tmp_path, number, late, change, games
):
    save_all(tmp_path, *map(finished, range(3)))
    with start(tmp_path, KILLED_IN_COMMIT.format(number=number, late=late) + change) as child:
        assert (child.stderr.read(), child.wait()) == ("", 0)
    with opened(tmp_path) as store:
        assert (store.history_count(), store.take_notices()) == (3 if number == 1 else games, [])
        store.save(finished())
    left = contents(tmp_path)
    assert sorted(left) == [BACKUP_NAME, FILE_NAME]
    assert left[FILE_NAME] == left[BACKUP_NAME]


def test_the_copies_stay_twins_through_many_changes_and_starts(tmp_path):
    for first in range(0, 90, 30):
        with opened(tmp_path) as store:
            for deal in range(first, first + 30):
                store.save(play := finished(deal))
                store.save_facts(play.id, play.game.facts())
                if deal % 7 == 0:
                    store.forget(play)
        assert (tmp_path / FILE_NAME).read_bytes() == (tmp_path / BACKUP_NAME).read_bytes()


@pytest.mark.parametrize("step", ["write_twin", "set_aside", "delete_logs", "sync_names"])
def test_a_repair_that_is_killed_is_finished_by_the_next_start(tmp_path, step):
    save_all(tmp_path, play := finished())
    (tmp_path / FILE_NAME).write_bytes(b"rubbish")
    (tmp_path / f"{FILE_NAME}-journal").write_bytes(bytes(512))
    code = f"""
from cardgui.storage import files
step = files.{step}
files.{step} = lambda *given: (step(*given), os._exit(0))
Store()"""
    with start(tmp_path, code) as child:
        assert (child.stderr.read(), child.wait()) == ("", 0)
    with opened(tmp_path) as store:
        assert ids(store) == [play.id]
    [aside] = set_aside(tmp_path)
    assert aside.read_bytes() == b"rubbish"
    assert sorted(contents(tmp_path)) == [BACKUP_NAME, FILE_NAME, aside.name]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX syncs")
def test_a_rewritten_copy_is_synced_before_it_takes_its_name(tmp_path, monkeypatch):
    save_all(tmp_path, finished())
    (tmp_path / FILE_NAME).unlink()
    named_when_synced = []
    monkeypatch.setattr(
        files.os, "fsync", lambda _: named_when_synced.append((tmp_path / FILE_NAME).exists())
    )
    save_all(tmp_path)
    assert named_when_synced == [False, True]
