"""Kills, other windows, locks, damage and bad disks, with real processes and files."""

import json
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import benchmark_history
import pytest
from saving import (
    PATIENCE,
    begun,
    contents,
    finished,
    ids,
    output_of,
    run,
    save_all,
    sql,
    start,
    twenty_one,
)

from cardgui.storage import keeper, notices
from cardgui.storage.folders import FILE_NAME
from cardgui.storage.store import Store

PAGE = 4096
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX rights, limits or renames")

PLAY_ON = """
store = Store()
play = begun(9)
for play in finished(5), finished(6), play:
    assert store.save(play).wait(PATIENCE)
store.save_settings(Settings(volume=1))
resumed = store.unfinished("pick-a-card").id == play.id
played = store.statistics("pick-a-card").played
print(json.dumps([resumed, store.history_count(), played, store.take_notices()]))
store.close()
"""
LEAVE_A_LOG = """
store = Store()
play = finished(3)
store.save(play).wait()
print(play.id, flush=True)
os._exit(0)
"""


def set_aside(folder):
    return sorted(folder.glob("damaged-*.sqlite3"))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(keeper, "LOCK_PATIENCE", 0.02)
    monkeypatch.setattr(keeper, "CLOSING_LOCK_PATIENCE", 0.02)


@pytest.fixture
def lock(tmp_path):
    """Call it to have another process lock the file; it returns a way to let go."""
    holders = []

    def hold(mode="NORMAL"):
        holder = start(
            tmp_path,
            f"""
db = sqlite3.connect(Path(os.environ["CARDGUI_HOME"], FILE_NAME))
db.execute("PRAGMA locking_mode = {mode}")
db.execute("BEGIN EXCLUSIVE")
print(flush=True)
sys.stdin.read()
db.close()""",
        )
        holders.append(holder)
        assert holder.stdout.readline() == "\n"
        return lambda: output_of(holder)

    yield hold
    for holder in holders:
        holder.kill()
        holder.wait()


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
    with closing(Store(tmp_path)) as store:
        assert ids(store)[: len(shown)] == shown
        assert store.history_count() - len(shown) in (0, 1)
        assert store.take_notices() == []


def together(folder, code, windows=3):
    children = [start(folder, "print(flush=True); input()\n" + code) for _ in range(windows)]
    for child in children:
        child.stdout.readline()
    for child in children:
        child.stdin.write("\n")
        child.stdin.flush()
    return [json.loads(output_of(child)) for child in children]


MANY_GAMES = """
store = Store()
plays = [finished(deal, TwentyOne) for deal in range(40)]
for play in *plays, finish(Play(PickACard(1), False, "shared")):
    store.save(play).wait()
store.close()
print(json.dumps([[play.id for play in plays], store.take_notices()]))
"""


@pytest.mark.parametrize("before", ["nothing", "a shared game", "damage"])
def test_windows_at_once_keep_all_their_games_and_count_a_shared_one_once(tmp_path, before):
    if before == "a shared game":
        shared = begun()
        shared.id = "shared"
        save_all(tmp_path, shared)
    elif before == "damage":
        (tmp_path / FILE_NAME).write_bytes(b"rubbish" * 999)
    reports = together(tmp_path, MANY_GAMES)
    with closing(Store(tmp_path)) as store:
        assert sorted(ids(store)) == sorted(["shared", *(id for own, _ in reports for id in own)])
        assert not store.can_continue("pick-a-card")
    told = [notice for _, told in reports for notice in told]
    assert len(told) == len(set_aside(tmp_path)) == (before == "damage")


DAMAGE = {
    "rubbish": lambda data: b"not a database " * 500,
    "emptied": lambda data: b"",
    "cut in the header": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // PAGE // 2 * PAGE],
    "cut by a byte": lambda data: data[:-1],
    "bad schema": lambda data: data.replace(b"CREATE TABLE history", b"CREATE T\xffBLE history"),
    "renamed column": lambda data: data.replace(b"value TEXT", b"vXlue TEXT"),
    "altered index": lambda data: data.replace(b"AND choices IS NULL", b"AND highest IS NULL"),
    "zeroed pages": lambda data: data[:PAGE].ljust(len(data), b"\0"),
    "another program's": lambda data: data[:68] + b"Else" + data[72:],
}


@pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_unchanged_and_the_player_told(tmp_path, spoil):
    save_all(tmp_path, finished())
    path = tmp_path / FILE_NAME
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    play = finished(2)
    with closing(Store(tmp_path)) as store:
        assert store.unreviewed(1) == []
        store.save(play)
        assert ids(store)[-1] == play.id
        [notice] = store.take_notices()
    [aside] = set_aside(tmp_path)
    assert aside.read_bytes() == spoilt
    assert aside.name in notice
    with closing(Store(tmp_path)) as store:
        assert (ids(store)[-1], store.take_notices()) == (play.id, [])


def test_a_file_set_aside_earlier_is_not_overwritten(tmp_path):
    for rubbish in b"first", b"second":
        (tmp_path / FILE_NAME).write_bytes(rubbish)
        Store(tmp_path).close()
    assert [path.read_bytes() for path in set_aside(tmp_path)] == [b"first", b"second"]


@pytest.mark.parametrize("spoil", ["emptied", "rubbish", "cut in half", "zeroed pages"])
def test_a_log_goes_aside_with_its_damaged_file(tmp_path, spoil):
    save_all(tmp_path, finished())
    run(tmp_path, LEAVE_A_LOG)
    path = tmp_path / FILE_NAME
    path.write_bytes(DAMAGE[spoil](path.read_bytes()))
    before = contents(tmp_path)
    with closing(Store(tmp_path)) as store:
        store.save(begun())
        assert store.can_continue("pick-a-card")
        assert len(store.take_notices()) == 1
    [aside] = set_aside(tmp_path)
    assert aside.read_bytes() == before[FILE_NAME]
    assert Path(f"{aside}-wal").read_bytes() == before[f"{FILE_NAME}-wal"] != b""


def test_a_log_without_its_file_is_not_played_into_a_new_one(tmp_path):
    run(tmp_path, LEAVE_A_LOG)
    (tmp_path / FILE_NAME).unlink()
    with closing(Store(tmp_path)) as store:
        assert ids(store) == []
    assert sql(tmp_path, "PRAGMA integrity_check") == [("ok",)]
    assert len(list(tmp_path.glob("damaged-*-wal"))) == 1


@posix_only
def test_one_bad_page_found_in_mid_run_costs_only_its_own_games(tmp_path):
    benchmark_history.fill(tmp_path, 600)
    path = tmp_path / FILE_NAME
    page = path.read_bytes().index(b"2020-01-04T") // PAGE * PAGE
    with closing(Store(tmp_path)) as store, closing(Store(tmp_path)) as other:
        store.save_settings(store.settings._replace(volume=5))
        store.save(playing := begun())
        before = ids(store)
        run(tmp_path, f"f = open({str(path)!r}, 'r+b'); f.seek({page}); f.write(bytes(99))")
        os.utime(path, (0, 0))
        after = ids(store)
        assert after == [id for id in before if id in after]
        assert 550 < len(after) < 600
        assert (after[0], after[-1]) == (before[0], before[-1])
        assert len(store.take_notices()) == 1
        other.save(late := finished()).wait()
    with closing(Store(tmp_path)) as store:
        assert ids(store) == [*after, late.id]
        assert (store.unfinished("pick-a-card").id, store.settings.volume) == (playing.id, 5)
    assert len(set_aside(tmp_path)) == 1


def test_the_games_before_a_cut_are_recovered(tmp_path):
    benchmark_history.fill(tmp_path, 60)
    first = sql(tmp_path, "SELECT id FROM history ORDER BY number")[0][0]
    path = tmp_path / FILE_NAME
    path.write_bytes(path.read_bytes()[:-PAGE])
    with closing(Store(tmp_path)) as store:
        assert ids(store)[0] == first
        assert len(store.take_notices()) == 1


@posix_only
@pytest.mark.parametrize("mishap", ["open(path, 'w').close()", "shutil.rmtree(path.parent)"])
def test_saving_goes_on_when_the_file_is_emptied_or_deleted_in_mid_run(tmp_path, mishap):
    play = begun()
    with closing(Store(tmp_path)) as store:
        store.save(play).wait()
        run(tmp_path, f"path = Path(os.environ['CARDGUI_HOME'], FILE_NAME); {mishap}")
        play.game.apply("pick 1")
        store.save(play)
    with closing(Store(tmp_path)) as store:
        assert store.unfinished("pick-a-card").game.moves == play.game.moves


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_locked_file_is_not_damaged_and_loses_nothing(tmp_path, lock, impatient, mode):
    old, new = finished(1), finished(2)
    save_all(tmp_path, old)
    let_go = lock(mode)
    with closing(Store(tmp_path)) as store:
        assert store.save(new).wait(PATIENCE)
        assert ids(store) == [old.id, new.id]
        store.save(begun())
        assert store.can_continue("pick-a-card")
        let_go()
        assert store.take_notices() == []
    assert sql(tmp_path, "SELECT id FROM history ORDER BY number") == [(old.id,), (new.id,)]
    assert list(contents(tmp_path)) == [FILE_NAME]


def test_a_lock_that_outlasts_the_run_loses_nothing(tmp_path, lock, impatient, monkeypatch):
    monkeypatch.setattr(keeper, "LONG_LOCK", 0.01)
    done, playing = finished(1), begun(2)
    save_all(tmp_path)
    let_go = lock()
    with closing(Store(tmp_path)) as store:
        store.save_settings(store.settings._replace(coach=True))
        store.save(done)
        store.save(playing).wait()
    assert store.take_notices() == [notices.LOCKED]
    assert json.loads(run(tmp_path, "print_history()"))["id"] == done.id
    let_go()
    with closing(Store(tmp_path)) as store:
        assert (ids(store), store.settings.coach) == ([done.id], True)
        assert store.unfinished("pick-a-card").id == playing.id
    assert list(contents(tmp_path)) == [FILE_NAME]


@pytest.mark.parametrize("ending", ["db.close()", "os._exit(0)"])
def test_a_file_from_a_newer_version_is_left_untouched(tmp_path, ending):
    save_all(tmp_path, finished())
    code = f"""
db = sqlite3.connect(Path(os.environ["CARDGUI_HOME"], FILE_NAME))
db.execute("PRAGMA user_version = 99")
{ending}"""
    run(tmp_path, code)
    before = contents(tmp_path)
    assert json.loads(run(tmp_path, PLAY_ON)) == [True, 2, 2, [notices.NEWER]]
    after = contents(tmp_path)
    for files in before, after:
        files.pop(f"{FILE_NAME}-shm", None)  # SQLite's scratch space, which holds no data.
    assert after == before


def test_nothing_more_is_written_once_a_newer_version_has_upgraded_the_file(tmp_path):
    with closing(Store(tmp_path)) as store:
        sql(tmp_path, "PRAGMA user_version = 99")
        store.save(finished()).wait()
        assert store.take_notices() == [notices.NEWER]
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
    limit = f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    resumed, recorded, played, [notice] = json.loads(run(tmp_path, limit + PLAY_ON))
    assert (resumed, recorded, played) == (True, earlier_games + 2, earlier_games + 2)
    assert "not being saved" in notice
    with closing(Store(tmp_path)) as store:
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


@pytest.mark.parametrize("obstacle", ["a file for a folder", "a folder for a file"])
def test_play_goes_on_with_something_in_the_way(tmp_path, obstacle):
    folder = tmp_path / "home"
    if obstacle == "a file for a folder":
        folder.touch()
    else:
        (folder / FILE_NAME).mkdir(parents=True)
    with closing(Store(folder)) as store:
        assert store.save(twenty_one("win")).wait(PATIENCE)
        assert store.statistics("twenty-one").won == 1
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
