"""Kills, other programs' locks and bad disks, with real processes and files."""

import json
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from saving import (
    PATIENCE,
    PLAY_ON,
    begun,
    contents,
    finish,
    finished,
    held_by_another_program,
    ids,
    no_room_beyond,
    opened,
    run,
    save_all,
    sql,
    start,
    twenty_one,
)

from cardgui.model import PickACard, TwentyOne
from cardgui.storage import saver
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.words import faults

pytestmark = pytest.mark.usefixtures("impatient")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX rights, limits or renames")


def test_a_write_that_was_reported_outlives_a_kill(tmp_path):
    code = """
store = Store()
for deal in range(10_000):
    play = finished(deal, TwentyOne)
    store.save(play).wait()
    print(play.id, flush=True)"""
    with start(tmp_path, code) as child:
        shown = [child.stdout.readline().strip() for _ in range(50)]
        child.kill()
        shown += child.stdout.read().split()
    with opened(tmp_path) as store:
        assert ids(store)[: len(shown)] == shown
        assert store.history_count() - len(shown) in (0, 1)
        assert store.take_notices() == []


@posix_only
def test_a_folder_that_is_renamed_in_mid_run_is_followed(tmp_path):
    home = tmp_path / "home"
    play = begun()
    with opened(home) as store:
        store.save(play).wait()
        renamed = home.rename(tmp_path / "mine")
        store.save(finish(play))
    [notice] = store.take_notices()
    assert "now called mine" in notice and not home.exists()
    with opened(renamed) as store:
        assert (ids(store), store.unfinished_games()) == ([play.id], set())


def test_a_kill_during_a_lock_loses_nothing(tmp_path):
    save_all(tmp_path)
    killed = "Store().save(play := finished()).wait(); print(play.id, flush=True); os._exit(0)"
    with held_by_another_program(tmp_path):
        id = run(tmp_path, killed)
    with opened(tmp_path) as store:
        assert ids(store) == [id.strip()]


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_locked_file_is_not_damaged_and_loses_nothing(tmp_path, mode):
    old = finished(1)
    new = finished(2)
    save_all(tmp_path, old)
    with opened(tmp_path) as store:
        with held_by_another_program(tmp_path, mode):
            assert store.save(new).wait(PATIENCE)
            assert ids(store) == [old.id, new.id]
        assert store.take_notices() == []
    assert sql(tmp_path, "SELECT id FROM history ORDER BY number") == [(old.id,), (new.id,)]
    assert sorted(contents(tmp_path)) == [BACKUP_NAME, FILE_NAME]


@pytest.mark.parametrize("has_backup", [True, False])
def test_a_start_while_the_file_is_held_shows_the_whole_history(tmp_path, has_backup):
    plays = [finished(deal) for deal in range(3)]
    save_all(tmp_path, *plays)
    if not has_backup:
        (tmp_path / BACKUP_NAME).unlink()
    with held_by_another_program(tmp_path), opened(tmp_path) as store:
        store.save(late := finished(9))
        assert ids(store) == [play.id for play in (*plays, late)]


def test_a_lock_that_outlasts_two_runs_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(saver, "LONG_LOCK_SECONDS", 0)
    done = finished(1)
    playing = begun(2)
    save_all(tmp_path)
    with held_by_another_program(tmp_path):
        save_all(tmp_path, done)
        with opened(tmp_path) as store:
            store.save_settings(store.settings._replace(coach=True))
            store.save(playing)
        assert store.take_notices() == [faults.LOCKED()]
        assert json.loads(run(tmp_path, "print_history()"))["id"] == done.id
    with opened(tmp_path) as store:
        assert (ids(store), store.settings.coach) == ([done.id], True)
        assert store.unfinished(PickACard).id == playing.id
    assert sorted(contents(tmp_path)) == [BACKUP_NAME, FILE_NAME]


@pytest.mark.parametrize("ending", ["db.close()", "os._exit(0)"])
def test_a_file_from_a_newer_version_is_left_untouched(tmp_path, ending):
    save_all(tmp_path, finished())
    code = f"""
db = sqlite3.connect(Path(os.environ["CARDGUI_HOME"], FILE_NAME))
db.execute("PRAGMA user_version = 99")
{ending}"""
    run(tmp_path, code)
    before = contents(tmp_path)
    assert json.loads(run(tmp_path, PLAY_ON)) == [True, 2, 2, [faults.NEWER()]]
    assert contents(tmp_path) == before


def test_nothing_more_is_written_once_a_newer_version_has_upgraded_the_file(tmp_path):
    with opened(tmp_path) as store:
        sql(tmp_path, "PRAGMA user_version = 99")
        store.save(finished())
        assert store.catch_up().wait(PATIENCE)
        assert store.take_notices() == [faults.NEWER()]
    assert sql(tmp_path, "SELECT count(*) FROM history") == [(0,)]


@posix_only
@pytest.mark.parametrize("earlier_games", [0, 1])
def test_play_goes_on_in_a_read_only_folder(earlier_games):
    # pytest's own folders are closed to the user that a child of root becomes.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if earlier_games:
            save_all(folder, finished())
            (folder / FILE_NAME).chmod(0o444)
        folder.chmod(0o555)
        before = contents(folder)
        output = run(folder, "if os.getuid() == 0: os.setuid(65534)" + PLAY_ON)
        assert contents(folder) == before
    resumed, recorded, played, [notice] = json.loads(output)
    assert (resumed, recorded, played) == (True, earlier_games + 2, earlier_games + 2)
    assert "not being saved" in notice


@posix_only
@pytest.mark.parametrize(("earlier_games", "room"), [(0, 0), (0, 9000), (1, 0), (1, 40_000)])
def test_play_goes_on_when_the_disk_is_full(tmp_path, earlier_games, room):
    if earlier_games:
        save_all(tmp_path, finished())
    resumed, recorded, played, [notice] = json.loads(run(tmp_path, no_room_beyond(room) + PLAY_ON))
    assert (resumed, recorded, played) == (True, earlier_games + 2, earlier_games + 2)
    assert "not being saved" in notice
    with opened(tmp_path) as store:
        assert store.history_count() >= earlier_games
        assert store.take_notices() == []


@posix_only
def test_what_a_full_disk_refused_is_written_once_there_is_room(tmp_path):
    code = """
store = Store()
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
store.save(finished()).wait()
assert len(store.take_notices()) == 1
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
store.close()"""
    run(tmp_path, code)
    assert sql(tmp_path, "SELECT count(*) FROM history") == [(1,)]


@pytest.mark.parametrize(
    "obstacle", ["a file for a folder", pytest.param("a folder for a file", marks=posix_only)]
)
def test_play_goes_on_with_something_in_the_way(tmp_path, obstacle):
    folder = tmp_path / "home"
    if obstacle == "a file for a folder":
        folder.touch()
    else:
        (folder / FILE_NAME).mkdir(parents=True)
    with opened(folder) as store:
        assert store.save(twenty_one("win")).wait(PATIENCE)
        assert store.statistics(TwentyOne).won == 1
        assert len(store.take_notices()) == 1


@pytest.mark.parametrize("name", ["山田 太郎 の ホーム", "100%41 #1 d'é"])
def test_a_home_folder_may_have_any_name(tmp_path, name):
    home = tmp_path / name
    code = f"""
del os.environ["CARDGUI_HOME"]
os.environ.pop("XDG_DATA_HOME", None)
os.environ["HOME" if os.name == "posix" else "CARDGUI_HOME"] = {str(home)!a}"""
    assert json.loads(run(tmp_path, code + PLAY_ON)) == [True, 2, 2, []]
    [path] = home.rglob(FILE_NAME)
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT count(*) FROM history").fetchall() == [(2,)]
