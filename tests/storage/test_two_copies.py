"""One bad copy costs nothing, and no copy that holds something of its own is written over."""

import json
import os
import random
import shutil

import pytest
from saving import (
    PAGE,
    PLAY_ON,
    begun,
    contents,
    everything_in,
    fill,
    finished,
    held_by_another_program,
    ids,
    opened,
    run,
    save_all,
    set_aside,
    sql,
)

from cardgui.model import Court
from cardgui.storage import copies
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.words import faults

NAMES = FILE_NAME, BACKUP_NAME
either_copy = pytest.mark.parametrize("name", NAMES)
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows cannot delete an open file")

DAMAGE = {
    "rubbish": lambda data: b"not a database " * 500,
    "emptied": lambda data: b"",
    "cut in the header": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // PAGE // 2 * PAGE],
    "cut by a page": lambda data: data[:-PAGE],
    "bad schema": lambda data: data.replace(b"CREATE TABLE history", b"CREATE T\xffBLE history"),
    "renamed column": lambda data: data.replace(b"value TEXT", b"vXlue TEXT"),
    "altered index": lambda data: data.replace(b"has_facts = 0", b"has_facts = 1"),
    "zeroed pages": lambda data: data[:PAGE].ljust(len(data), b"\0"),
    "marked as read-only": lambda data: data[:18] + b"\3" + data[19:],
    "an earlier version's number": lambda data: data[:63] + b"\3" + data[64:],
    "another program's": lambda data: data[:68] + b"Else" + data[72:],
    "earnings": lambda data: data.replace(b"JC", b"JD"),
    "a move": lambda data: data.replace(b"pick 2", b"pick 3"),
    "a fact's name": lambda data: data.replace(b"lowest", b"lewest"),
    "text that is none": lambda data: data.replace(b"lattice", b"latt\xffce"),
}
any_damage = pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)


@pytest.fixture
def saved(tmp_path):
    """Fills this test's folder, and gives all that it holds."""
    return fill(tmp_path)


def spoilt(path, spoil):
    before = path.read_bytes()
    path.write_bytes(spoil(before))
    os.utime(path, (0, 0))  # As if time had passed since the game wrote it.
    assert path.read_bytes() != before
    return path.read_bytes()


def assert_twins(folder):
    assert (folder / FILE_NAME).read_bytes() == (folder / BACKUP_NAME).read_bytes()


@either_copy
@any_damage
def test_a_damaged_copy_costs_nothing_and_is_kept_unchanged(tmp_path, saved, name, spoil):
    damaged = spoilt(tmp_path / name, spoil)
    with opened(tmp_path) as store:
        assert everything_in(store) == saved
        [aside] = set_aside(tmp_path)
        assert store.take_notices() == [faults.DAMAGED(file=aside)]
    assert aside.read_bytes() == damaged
    assert_twins(tmp_path)


@either_copy
@any_damage
def test_damage_during_play_costs_nothing_either(tmp_path, saved, name, spoil):
    with opened(tmp_path) as store:
        damaged = spoilt(tmp_path / name, spoil)
        assert everything_in(store) == saved
        store.save(finished(9))
        assert store.is_saved and len(store.take_notices()) == 1
    assert [aside.read_bytes() for aside in set_aside(tmp_path)] == [damaged]
    assert_twins(tmp_path)


@either_copy
def test_no_changed_byte_costs_anything(tmp_path, saved, name):
    """Every byte of the header, and a sample of the others that are in use."""
    whole = (tmp_path / name).read_bytes()
    rng = random.Random(name)
    in_use = [place for place, byte in enumerate(whole) if byte or place % PAGE < 12]
    for place in [*range(100), *rng.sample(in_use, 150)]:
        changed = bytearray(whole)
        changed[place] ^= 1 << rng.randrange(8)
        for each in NAMES:
            (tmp_path / each).write_bytes(changed if each == name else whole)
        with opened(tmp_path) as store:
            assert everything_in(store) == saved, place
            store.save(finished(9))
            assert store.is_saved, place
        for aside in set_aside(tmp_path):
            aside.unlink()


@either_copy
@pytest.mark.parametrize("version", [5, 6, 12, 132])
def test_a_changed_version_number_in_one_copy_is_no_newer_version(tmp_path, saved, name, version):
    spoilt(tmp_path / name, lambda data: data[:63] + bytes([version]) + data[64:])
    with opened(tmp_path) as store:
        assert (everything_in(store), store.is_saved) == (saved, True)


@either_copy
def test_a_row_that_another_program_has_removed_is_missed(tmp_path, saved, name):
    sql(tmp_path, "DELETE FROM settings WHERE name = 'earned'", name=name)
    with opened(tmp_path) as store:
        assert everything_in(store) == saved


@either_copy
def test_a_missing_copy_is_made_again_without_a_word(tmp_path, saved, name):
    (tmp_path / name).unlink()
    (tmp_path / f"{name}-journal").write_bytes(b"left behind")
    with opened(tmp_path) as store:
        assert (everything_in(store), store.take_notices()) == (saved, [])
    assert sorted(contents(tmp_path)) == sorted(NAMES)
    assert_twins(tmp_path)


@posix_only
@pytest.mark.parametrize("mishap", [shutil.rmtree, lambda home: home.rename(f"{home}-moved")])
def test_a_folder_that_goes_during_play_is_made_again(tmp_path, mishap):
    home = tmp_path / "home"
    saved = fill(home)
    with opened(home) as store:
        mishap(home)
        store.save_facts("no such game", {})
    with opened(home) as store:
        assert everything_in(store) == saved


@either_copy
@pytest.mark.parametrize("mode", ["EXCLUSIVE", "IMMEDIATE"])
def test_a_locked_copy_costs_nothing_and_catches_up(tmp_path, saved, name, mode):
    with held_by_another_program(tmp_path, name, mode=mode), opened(tmp_path) as store:
        assert everything_in(store) == saved
        store.clear_history()
        store.save(late := finished(9))
        assert (store.is_saved, store.take_notices()) == (True, [])
    with opened(tmp_path) as store:
        assert (ids(store), store.take_notices()) == ([late.id], [])
    assert sorted(contents(tmp_path)) == sorted(NAMES)
    assert_twins(tmp_path)


def test_damage_to_the_only_copy_in_step_is_not_passed_on_at_closing(tmp_path, saved):
    with opened(tmp_path) as store:
        with held_by_another_program(tmp_path, BACKUP_NAME):
            store.save(finished(9))
        spoilt(tmp_path / FILE_NAME, DAMAGE["rubbish"])
    with opened(tmp_path) as store:
        assert everything_in(store) == saved


def test_copies_that_are_locked_by_turns_lose_nothing(tmp_path):
    plays = [finished(deal) for deal in range(4)]
    with opened(tmp_path) as store:
        for play, name in zip(plays, NAMES * 2, strict=True):
            with held_by_another_program(tmp_path, name):
                store.save(play)
                assert store.is_saved
    with opened(tmp_path) as store:
        assert (ids(store), set_aside(tmp_path)) == ([play.id for play in plays], [])


@either_copy
def test_an_older_copy_is_replaced_without_a_word(tmp_path, name):
    save_all(tmp_path, finished(), begun())
    older = (tmp_path / name).read_bytes()
    with opened(tmp_path) as store:
        store.clear_history()
    saved = fill(tmp_path)
    (tmp_path / name).write_bytes(older)
    with opened(tmp_path) as store:
        assert (everything_in(store), store.take_notices()) == (saved, [])
    assert set_aside(tmp_path) == []


OWN_CHANGES = {
    "a game": lambda store: store.save(finished(8)),
    "a move": lambda store: store.save(begun(8)),
    "earnings": lambda store: store.save_settings(store.settings.with_earned(Court, {"a": 1})),
}


@either_copy
@pytest.mark.parametrize("change", OWN_CHANGES.values(), ids=OWN_CHANGES)
def test_a_copy_that_went_its_own_way_is_kept_though_its_number_is_lower(tmp_path, name, change):
    home = tmp_path / "home"
    save_all(home, finished())
    elsewhere = shutil.copytree(home, tmp_path / "elsewhere")
    with opened(elsewhere) as store:
        change(store)
    saved = fill(home)
    shutil.copyfile(elsewhere / name, home / name)
    with opened(home) as store:
        assert everything_in(store) == saved
        [aside] = set_aside(home)
        assert store.take_notices() == [faults.KEPT(file=aside)]
    assert aside.name.startswith("kept-") and aside.read_bytes() == (elsewhere / name).read_bytes()


@any_damage
def test_if_neither_is_usable_both_are_kept_and_play_starts_afresh(tmp_path, saved, spoil):
    damaged = [spoilt(tmp_path / name, spoil) for name in NAMES]
    resumed, games, _, [notice] = json.loads(run(tmp_path, PLAY_ON))
    assert (resumed, games) == (True, 2)
    kept = set_aside(tmp_path)
    assert [aside.read_bytes() for aside in kept] == damaged
    assert all(part in notice for part in ["afresh", str(tmp_path), *(it.name for it in kept)])
    with opened(tmp_path) as store:
        assert (store.history_count(), store.take_notices()) == (2, [])


def test_long_twins_that_share_their_damage_are_found_out_when_it_is_met(
    tmp_path, saved, monkeypatch
):
    monkeypatch.setattr(copies, "LONG_BYTES", 0)
    [(page,)] = sql(tmp_path, "SELECT rootpage FROM sqlite_master WHERE name = 'history'")
    start = (page - 1) * PAGE
    for name in NAMES:
        spoilt(tmp_path / name, lambda data: data[:start] + bytes(PAGE) + data[start + PAGE :])
    with opened(tmp_path) as store:
        assert store.take_notices() == []
        assert ids(store) == []
        assert "afresh" in store.take_notices()[0] and store.is_saved
    assert len(set_aside(tmp_path)) == 2


def test_a_file_set_aside_earlier_is_not_overwritten(tmp_path, saved):
    for rubbish in b"first", b"second":
        (tmp_path / FILE_NAME).write_bytes(rubbish)
        save_all(tmp_path)
    assert [aside.read_bytes() for aside in set_aside(tmp_path)] == [b"first", b"second"]


@pytest.mark.parametrize("has_backup", [True, False])
def test_files_from_a_newer_version_are_left_untouched(tmp_path, saved, has_backup):
    for name in NAMES:
        sql(tmp_path, "PRAGMA user_version = 5", name=name)
    if not has_backup:
        (tmp_path / BACKUP_NAME).unlink()
    before = contents(tmp_path)
    assert json.loads(run(tmp_path, PLAY_ON)) == [True, 2, 2, [faults.NEWER()]]
    assert contents(tmp_path) == before


def test_clearing_leaves_no_trace_of_the_games_in_either_copy(tmp_path):
    plays = [finished(deal) for deal in range(60)]
    save_all(tmp_path, *plays)
    with opened(tmp_path) as store:
        store.clear_history()
    left = b"".join(contents(tmp_path).values())
    assert [play.id for play in plays if play.id.encode() in left] == []
