"""While nothing can be written, play goes on. The changes are written once they can be."""

import json
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from saving import (
    PLAY_ON,
    begun,
    contents,
    everything_in,
    fill,
    finish,
    finished,
    held_by_another_program,
    ids,
    no_room_beyond,
    opened,
    run,
    save_all,
    set_aside,
    twenty_one,
)

from cardgui.model import PickACard, TwentyOne
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.words import faults

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX rights or limits")
AS_A_USER = "if os.getuid() == 0: os.setuid(65534)"


@pytest.fixture
def open_folder():
    """pytest's own folders are closed to the user that a child of root becomes."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def test_a_start_with_both_copies_locked_shows_everything_and_saves_later(tmp_path):
    saved = fill(tmp_path)
    hold = held_by_another_program(tmp_path, FILE_NAME, BACKUP_NAME)
    with hold as let_go, opened(tmp_path) as store:
        assert everything_in(store) == saved
        store.save(play := finish(store.unfinished(PickACard)))
        assert (store.is_saved, store.take_notices()) == (False, [faults.LOCKED()])
        assert (ids(store)[-1], store.unfinished(PickACard)) == (play.id, None)
        played_on = everything_in(store)
        let_go()
    with opened(tmp_path) as store:
        assert (everything_in(store), set_aside(tmp_path)) == (played_on, [])


def test_every_lock_on_both_is_told_once_and_ends_at_the_next_change(tmp_path):
    with opened(tmp_path) as store:
        for _ in range(2):
            with held_by_another_program(tmp_path, FILE_NAME, BACKUP_NAME):
                store.save(finished(1))
                store.save(finished(2))
                assert (store.is_saved, store.take_notices()) == (False, [faults.LOCKED()])
            store.save(begun())
            assert (store.is_saved, store.take_notices()) == (True, [])
        assert len(run(tmp_path, "print_history()").splitlines()) == 4


@posix_only
def test_a_disk_that_fills_again_is_told_of_again_and_loses_nothing(tmp_path):
    code = """
store = Store()
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
for ending in lambda: store.save(begun()), store.close:
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    for deal in range(10):
        store.save(finished(deal))
        assert not store.is_saved
    [notice] = store.take_notices()
    assert "not being saved" in notice
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    ending()"""
    run(tmp_path, code)
    with opened(tmp_path) as store:
        assert (store.history_count(), store.take_notices()) == (20, [])
    assert sorted(contents(tmp_path)) == [BACKUP_NAME, FILE_NAME]


@posix_only
@pytest.mark.parametrize(("earlier_games", "room"), [(0, 0), (0, 9000), (1, 0), (1, 40_000)])
def test_play_goes_on_when_the_disk_is_full(tmp_path, earlier_games, room):
    if earlier_games:
        save_all(tmp_path, finished())
    resumed, recorded, played, [notice] = json.loads(run(tmp_path, no_room_beyond(room) + PLAY_ON))
    assert (resumed, recorded, played) == (True, earlier_games + 2, earlier_games + 2)
    assert "not being saved" in notice
    with opened(tmp_path) as store:
        assert (store.history_count(), store.take_notices()) == (earlier_games, [])


@posix_only
@pytest.mark.parametrize("earlier_games", [0, 1])
def test_play_goes_on_in_a_read_only_folder(open_folder, earlier_games):
    if earlier_games:
        save_all(open_folder, finished())
    open_folder.chmod(0o555)
    before = contents(open_folder)
    resumed, recorded, played, [notice] = json.loads(run(open_folder, AS_A_USER + PLAY_ON))
    assert contents(open_folder) == before
    assert (resumed, recorded, played) == (True, earlier_games + 2, earlier_games + 2)
    assert "not being saved" in notice


@posix_only
def test_a_folder_that_was_read_only_at_the_start_is_written_once_it_can_be(open_folder):
    if os.getuid() == 0:
        os.chown(open_folder, 65534, -1)
    open_folder.chmod(0o555)
    code = """
store = Store()
store.save(finished())
assert not store.is_saved
store.folder.chmod(0o755)
store.close()"""
    run(open_folder, AS_A_USER + code)
    with opened(open_folder) as store:
        assert store.history_count() == 1


@posix_only
def test_saved_games_that_cannot_be_read_are_never_buried(open_folder):
    saved = fill(open_folder)
    open_folder.chmod(0o777)
    for path in open_folder.iterdir():
        path.chmod(0o666 if path.name == "lock" else 0)
    *_, [notice] = json.loads(run(open_folder, AS_A_USER + PLAY_ON))
    assert "cannot be read (Permission denied)" in notice
    for path in open_folder.iterdir():
        path.chmod(0o666)
    with opened(open_folder) as store:
        assert (everything_in(store), set_aside(open_folder)) == (saved, [])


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
        store.save(twenty_one("win"))
        assert store.statistics(TwentyOne).won == 1
        assert (store.is_saved, len(store.take_notices())) == (False, 1)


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
