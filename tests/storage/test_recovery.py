"""Damage and loss: one whole source is used, and nothing is written over by what holds less."""

import errno
import json
import os
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import datetime
from pathlib import Path

import benchmark_history
import pytest
from saving import (
    PAGE,
    PATIENCE,
    PLAY_ON,
    begun,
    contents,
    finished,
    held_by_another_program,
    ids,
    no_room_beyond,
    opened,
    run,
    save_all,
    set_aside,
    sql,
    twenty_one,
)

from cardgui.model import PickACard
from cardgui.storage import files, salvage
from cardgui.storage.export import print_history
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.store import Store

pytestmark = pytest.mark.usefixtures("impatient")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits or deletions")

DAMAGE = {
    "rubbish": lambda data: b"not a database " * 500,
    "emptied": lambda data: b"",
    "cut in the header": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // PAGE // 2 * PAGE],
    "cut by a byte": lambda data: data[:-1],
    "bad schema": lambda data: data.replace(b"CREATE TABLE history", b"CREATE T\xffBLE history"),
    "renamed column": lambda data: data.replace(b"value TEXT", b"vXlue TEXT"),
    "altered index": lambda data: data.replace(b"WHERE facts IS NULL", b"WHERE decks IS NULL"),
    "zeroed pages": lambda data: data[:PAGE].ljust(len(data), b"\0"),
    "an earlier version's number": lambda data: data[:63] + b"\1" + data[64:],
    "another program's": lambda data: data[:68] + b"Else" + data[72:],
}


@pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_unchanged_and_the_player_told(tmp_path, spoil):
    save_all(tmp_path, finished())
    path = tmp_path / FILE_NAME
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    play = finished(2)
    with opened(tmp_path) as store:
        store.save(play)
        assert len(ids(store)) == 2
        [notice] = store.take_notices()
    [aside] = set_aside(tmp_path)
    assert aside.read_bytes() == spoilt
    assert aside.name in notice
    with opened(tmp_path) as store:
        assert (ids(store)[-1], store.take_notices()) == (play.id, [])


def test_a_file_set_aside_earlier_is_not_overwritten(tmp_path):
    for rubbish in b"first", b"second":
        (tmp_path / FILE_NAME).write_bytes(rubbish)
        Store(tmp_path).close()
    assert [path.read_bytes() for path in set_aside(tmp_path)] == [b"first", b"second"]


def without_backup(folder, games):
    benchmark_history.fill(folder, games)
    (folder / BACKUP_NAME).unlink()
    return [id for (id,) in sql(folder, "SELECT id FROM history ORDER BY number")]


def test_no_bad_byte_in_the_header_costs_a_game(tmp_path):
    games = without_backup(tmp_path, 30)
    whole = (tmp_path / FILE_NAME).read_bytes()
    for place in range(100):
        (folder := tmp_path / str(place)).mkdir()
        spoilt = whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :]
        (folder / FILE_NAME).write_bytes(spoilt)
        save_all(folder, play := twenty_one("win"))
        assert sql(folder, "SELECT id FROM history ORDER BY number") == [*zip([*games, play.id])], (
            place
        )


def test_a_log_without_its_file_is_not_played_into_a_new_one(tmp_path):
    (tmp_path / f"{FILE_NAME}-wal").write_bytes(b"a log")
    save_all(tmp_path, finished())
    assert [path.read_bytes() for path in tmp_path.glob("*-wal")] == [b"a log"]
    assert len(set_aside(tmp_path)) == 1


def spoil_a_page(folder):
    path = folder / FILE_NAME
    page = path.read_bytes().index(b"2020-01-04T") // PAGE * PAGE
    with path.open("r+b") as file:
        file.seek(page)
        file.write(bytes(99))
    os.utime(path, (0, 0))


def test_one_bad_page_costs_only_its_own_games_and_the_notice_counts_the_rest(tmp_path):
    before = without_backup(tmp_path, 600)
    spoil_a_page(tmp_path)
    with opened(tmp_path) as store:
        after = ids(store)
        [notice] = store.take_notices()
    assert after == [id for id in before if id in after]
    assert 550 < len(after) < 600 and f"holds {len(after)} games" in notice


def test_damage_in_mid_run_costs_nothing(tmp_path):
    before = without_backup(tmp_path, 600)
    with opened(tmp_path) as store:
        store.save_settings(store.settings._replace(volume=5))
        store.save(playing := begun())
        store.catch_up().wait()
        spoil_a_page(tmp_path)
        assert ids(store) == before
        assert len(store.take_notices()) == 1
        store.save(late := finished()).wait()
    with opened(tmp_path) as store:
        assert ids(store) == [*before, late.id]
        assert (store.unfinished(PickACard).id, store.settings.volume) == (playing.id, 5)
    assert len(set_aside(tmp_path)) == 1


def cut_short(folder):
    """Returns the games, and the file as it now is."""
    games = without_backup(folder, 300)
    path = folder / FILE_NAME
    path.write_bytes(path.read_bytes()[:-100])
    return games, path.read_bytes()


def test_a_rescue_holds_nothing_up(tmp_path, monkeypatch):
    games, _ = cut_short(tmp_path)
    history = salvage.history
    is_saved = threading.Event()
    monkeypatch.setattr(salvage, "history", lambda db: is_saved.wait(PATIENCE) and history(db))
    with closing(Store(tmp_path)) as store:
        assert store.save(play := begun()).wait(PATIENCE)
        assert "waiting.json" in contents(tmp_path) and not store.has_history
        is_saved.set()
    with opened(tmp_path) as store:
        assert len(ids(store)) >= len(games) - 1 and store.unfinished(PickACard).id == play.id


@pytest.mark.parametrize("moment", ["salvage.history", "files.write", "os.link", "Path.replace"])
def test_a_rescue_that_is_killed_is_finished_by_the_next_start(tmp_path, moment):
    games, spoilt = cut_short(tmp_path)
    code = f"""
from cardgui.storage import files, salvage
import threading
real = {moment}
def die(*given, **more):
    return real(*given, **more) if threading.current_thread().name != "saving" else os._exit(0)
{moment} = die
Store().catch_up().wait()
print("lived")"""
    assert run(tmp_path, code) == ""
    assert (tmp_path / FILE_NAME).read_bytes() == spoilt
    with opened(tmp_path) as store:
        assert len(ids(store)) >= len(games) - 1
        assert "has been repaired" in store.take_notices()[0]


@posix_only
def test_with_no_room_for_a_rescue_nothing_is_touched_and_the_notice_says_so(tmp_path):
    games, spoilt = cut_short(tmp_path)
    *_, [notice] = json.loads(run(tmp_path, no_room_beyond(20_000) + PLAY_ON))
    assert "cannot be repaired yet" in notice
    assert (tmp_path / FILE_NAME).read_bytes() == spoilt and not set_aside(tmp_path)
    with opened(tmp_path) as store:
        assert len(ids(store)) >= len(games) - 1 + 2


@posix_only
@pytest.mark.parametrize("mishap", ["open(path, 'w').close()", "shutil.rmtree(path.parent)"])
def test_all_is_put_back_when_the_file_is_emptied_or_deleted_in_mid_run(tmp_path, mishap):
    play = begun()
    old = finished(2)
    save_all(tmp_path, old)
    with opened(tmp_path) as store:
        store.save(play)
        store.catch_up().wait()
        run(tmp_path, f"path = Path(os.environ['CARDGUI_HOME'], FILE_NAME); {mishap}")
        play.game.apply("pick 1")
        store.save(play).wait()
        assert len(store.take_notices()) == 1
    with opened(tmp_path) as store:
        assert (ids(store), store.unfinished(PickACard).game.moves) == ([old.id], play.game.moves)


def ten_games(folder):
    plays = [finished(deal) for deal in range(10)]
    save_all(folder, *plays)
    return [play.id for play in plays]


def flip_byte(path, place, bits=0xFF):
    data = bytearray(path.read_bytes())
    data[place] ^= bits
    path.write_bytes(data)


def files_holding(folder, id):
    return [name for name, data in contents(folder).items() if id.encode() in data]


def test_the_backup_is_the_files_twin_without_a_clean_exit(tmp_path):
    games = ten_games(tmp_path)
    code = """
store = Store()
store.save(play := finished(11))
store.catch_up().wait()
print(play.id, flush=True)
os._exit(0)"""
    games.append(run(tmp_path, code).strip())
    assert (tmp_path / BACKUP_NAME).read_bytes() == (tmp_path / FILE_NAME).read_bytes()
    (tmp_path / FILE_NAME).write_bytes(b"rubbish")
    with opened(tmp_path) as store:
        assert ids(store) == games


def test_a_kill_as_the_backup_commits_does_not_leave_it_behind(tmp_path):
    save_all(tmp_path, finished())
    journal = tmp_path / f"{BACKUP_NAME}-journal"
    with closing(sqlite3.connect(tmp_path / BACKUP_NAME)) as db, db:
        db.execute("PRAGMA synchronous = OFF")  # So that the journal is complete at once.
        db.execute("UPDATE history SET facts = '{}'")
        undoing = journal.read_bytes()
    shutil.copyfile(tmp_path / BACKUP_NAME, tmp_path / FILE_NAME)
    journal.write_bytes(undoing)
    save_all(tmp_path, finished(2))
    assert (tmp_path / BACKUP_NAME).read_bytes() == (tmp_path / FILE_NAME).read_bytes()


@pytest.mark.parametrize(("place", "bits"), [(0, 0xFF), (16, 0xFF), (63, 4), (68, 0xFF)])
def test_with_the_file_gone_a_bad_byte_in_the_backups_header_costs_nothing(tmp_path, place, bits):
    games = ten_games(tmp_path)
    (tmp_path / FILE_NAME).unlink()
    flip_byte(tmp_path / BACKUP_NAME, place, bits)
    spoilt = (tmp_path / BACKUP_NAME).read_bytes()
    with opened(tmp_path) as store:
        assert ids(store) == games
    assert [path.read_bytes() for path in set_aside(tmp_path)] == [spoilt]


def test_a_backup_that_holds_more_than_the_file_is_kept(tmp_path):
    save_all(tmp_path, first := finished())
    earlier = (tmp_path / FILE_NAME).read_bytes()
    ten_games(tmp_path)
    fuller = (tmp_path / BACKUP_NAME).read_bytes()
    (tmp_path / FILE_NAME).write_bytes(earlier)
    with opened(tmp_path) as store:
        assert ids(store) == [first.id]
        [notice] = store.take_notices()
    [kept] = set_aside(tmp_path)
    assert kept.read_bytes() == fuller and kept.name in notice


def test_a_backup_that_holds_less_is_replaced_without_a_word(tmp_path):
    save_all(tmp_path, finished(), begun())
    earlier = (tmp_path / BACKUP_NAME).read_bytes()
    ten_games(tmp_path)
    (tmp_path / BACKUP_NAME).write_bytes(earlier)
    with opened(tmp_path) as store:
        assert store.take_notices() == set_aside(tmp_path) == []
    assert (tmp_path / BACKUP_NAME).read_bytes() == (tmp_path / FILE_NAME).read_bytes()


def test_a_file_with_other_games_that_is_put_in_place_in_mid_run_is_kept(tmp_path):
    ten_games(tmp_path / "other")
    home = tmp_path / "home"
    save_all(home, ours := finished())
    with opened(home) as store:
        shutil.copyfile(tmp_path / "other" / FILE_NAME, home / FILE_NAME)
        assert ids(store) == [ours.id]
        [notice] = store.take_notices()
    [kept] = set_aside(home)
    assert kept.read_bytes() == (tmp_path / "other" / FILE_NAME).read_bytes()
    assert kept.name in notice


@pytest.mark.parametrize("find", [bytes.index, bytes.rindex], ids=["in the row", "in the index"])
def test_a_spoilt_id_neither_adds_a_game_nor_loses_one(tmp_path, find):
    games = ten_games(tmp_path)
    path = tmp_path / FILE_NAME
    flip_byte(path, find(path.read_bytes(), games[4].encode()), 0x40)
    with opened(tmp_path) as store:
        assert ids(store) == games
        assert "holds 10 games" in store.take_notices()[0]


def test_a_forgotten_game_does_not_return_after_damage(tmp_path):
    save_all(tmp_path, begun())
    code = "s = Store(); s.forget(s.unfinished(PickACard)); s.catch_up().wait(); os._exit(0)"
    run(tmp_path, code)
    flip_byte(tmp_path / FILE_NAME, 0)
    with opened(tmp_path) as store:
        assert store.unfinished_games() == set()


@pytest.mark.parametrize("can_remove", [True, False])
def test_cleared_games_do_not_return_though_the_backup_could_not_be_written(
    tmp_path, monkeypatch, can_remove
):
    ten_games(tmp_path)
    connect = files.connect
    unlink = Path.unlink

    def refuse(path, *_, **__):
        if path and path.stem == "backup":
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch, opened(tmp_path) as store:
        patch.setattr(files, "connect", lambda *given: refuse(*given) or connect(*given))
        patch.setattr(files, "copy", lambda path, target: refuse(target))
        if not can_remove:
            patch.setattr(Path, "unlink", lambda path, **how: refuse(path) or unlink(path, **how))
            patch.setattr(Path, "rename", refuse)
        store.clear_history()
    assert "their backup cannot be written" in store.take_notices()[0]
    (tmp_path / FILE_NAME).write_bytes(b"rubbish")
    with opened(tmp_path) as store:
        assert ids(store) == []


def test_clearing_leaves_no_trace_of_the_games_in_any_file(tmp_path):
    games = ten_games(tmp_path)
    flip_byte(tmp_path / FILE_NAME, 0)
    with opened(tmp_path) as store:
        assert len(files_holding(tmp_path, games[0])) == 3
        store.clear_history()
    assert [files_holding(tmp_path, id) for id in games] == [[]] * len(games)


def test_a_clearing_that_is_killed_halfway_is_finished_by_the_next_start(tmp_path):
    games = ten_games(tmp_path)
    code = """
from cardgui.storage.disk import Disk
store = Store()
store.catch_up().wait()
Disk.write_backup = lambda *_: os._exit(0)
store.clear_history()
store.close()
print("lived")"""
    assert run(tmp_path, code) == ""
    with opened(tmp_path) as store:
        assert store.take_notices() == files_holding(tmp_path, games[0]) == []


def test_clearing_removes_only_the_games_that_were_counted(tmp_path):
    save_all(tmp_path, finished())
    one_game = (tmp_path / BACKUP_NAME).read_bytes()
    games = ten_games(tmp_path)
    (tmp_path / BACKUP_NAME).write_bytes(one_game)
    # A file that cannot be read for a while, here because a folder stands in its place.
    (tmp_path / FILE_NAME).rename(tmp_path / "away")
    (tmp_path / FILE_NAME).mkdir()
    with opened(tmp_path) as store:
        store.save(finished(11))
        assert store.history_count() == 2
        store.clear_history()
    (tmp_path / FILE_NAME).rmdir()
    (tmp_path / "away").rename(tmp_path / FILE_NAME)
    with opened(tmp_path) as store:
        assert ids(store) == games


def test_a_history_cleared_while_the_file_is_held_stays_cleared(tmp_path):
    games = ten_games(tmp_path)
    with held_by_another_program(tmp_path), opened(tmp_path) as store:
        store.clear_history()
    with opened(tmp_path) as store:
        assert ids(store) == files_holding(tmp_path, games[0]) == []


@pytest.mark.parametrize(
    "bad",
    [
        ["game", ["x", "trick", 10**30, "[]", False, "", "{}", None, None, None]],
        ["game", ["x", "trick", 1, [], False, "", "{}", None, None, None]],
        ["game", ["x"]],
        ["facts", "\ud800", "x"],
        ["setting", "volume", 10**30],
        ["clear games", [[]]],
        ["clear", 10**30],
        ["dance"],
        7,
    ],
    ids=ascii,
)
def test_a_bad_change_in_a_waiting_file_costs_only_itself(tmp_path, monkeypatch, capsys, bad):
    play = finished()
    written = json.dumps([bad, ["game", play.row(datetime.now().astimezone())]])
    (tmp_path / "waiting-1-1.json").write_text(written)
    monkeypatch.setenv("CARDGUI_HOME", str(tmp_path))
    assert print_history() == 0 and play.id in capsys.readouterr().out
    with opened(tmp_path) as store:
        assert ids(store) == [play.id]
        [notice] = store.take_notices()
    [aside] = set_aside(tmp_path)
    assert aside.read_text() == written and aside.name in notice


@pytest.mark.parametrize("name", ["waiting.json", "waiting-1-1.sqlite3"])
def test_a_waiting_file_that_cannot_be_read_is_kept(tmp_path, name):
    (tmp_path / name).write_bytes(b"[[\xff")
    save_all(tmp_path, finished())
    assert [path.read_bytes() for path in set_aside(tmp_path)] == [b"[[\xff"]
